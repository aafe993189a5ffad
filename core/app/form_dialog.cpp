#include "core/app/form_dialog.hpp"

#include "core/ui/paragraph.hpp"

namespace clamshell::app {

using namespace ui;

Actions FormDialog::actions() const {
    return {.primary = {accept_label(), &commands::accept},
            .secondary = typing() ? Action{} : Action{"Change", &commands::next, Audience::keyboard},
            .cancel = {"Cancel", &commands::dismiss}};
}

void FormDialog::run(const Command& command) {
    if (command == commands::accept) {
        accept();
    } else {
        handle_key(Key::right);
    }
}

void FormDialog::handle_key(Key key) {
    if (form_.handle_key(key)) {
        changed();
    }
}

void FormDialog::handle_tap(int spot) {
    if (form_.handle_tap(spot)) {
        changed();
    }
}

void FormDialog::draw(Scene& scene, const Layout& layout) const {
    const int note_height = layout.room().width < 324 ? 2 * line_pitch(fonts::small) + 4 : 16;
    const Size size = form_.size(layout, layout.room().height - note_height);
    Rect area = draw_dialog(scene, layout, title(), {size.width, size.height + note_height});
    const Refusal problem = refusal(commands::accept);
    draw_paragraph(scene, area.cut_bottom(note_height).moved(0, 1), problem != nullptr ? problem : note(),
                   fonts::small, problem != nullptr ? theme::warning : theme::quiet_ink);
    form_.draw(scene, layout, area);
}

void FormDialog::speak(Speech& speech) const {
    const Refusal problem = refusal(commands::accept);
    speech.say(form_.focus_text());
    speech.say(problem != nullptr ? problem : note());
}

}  // namespace clamshell::app
