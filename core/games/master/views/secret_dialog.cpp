#include "core/games/master/views/secret_dialog.hpp"

#include "core/games/board/board.hpp"
#include "core/games/board/words.hpp"
#include "core/ui/paragraph.hpp"

namespace clamshell::master {

using namespace shell;
using namespace ui;

View& SecretDialog::asking(const Purpose& purpose, const Setup& setup) {
    purpose_ = &purpose;
    setup_ = setup;
    row_ = OpenRow(setup.space);
    input_.let_go();
    return *this;
}

Actions SecretDialog::actions() const {
    return {.primary = {purpose_->outcome.label, &commands::accept},
            .secondary = purpose_->offers_id ? Action{"Share", &commands::share} : Action{},
            .cancel = {"Cancel", &commands::dismiss}};
}

Refusal SecretDialog::refusal(const Command& command) const {
    const bool needs_code =
        command == commands::accept ||
        ((command == commands::copy || command == commands::share) && purpose_->offers_id);
    return needs_code ? complaint_about(code(), setup_.space) : nullptr;
}

void SecretDialog::run(const Command& /*accept*/) {
    shell().run(commands::dismiss);
    owner_.run(*purpose_->outcome.command);
}

const shell::Deal* SecretDialog::deal_in_view() const {
    if (!purpose_->offers_id || flaw_in(code(), setup_.space) != Flaw::none) {
        return nullptr;
    }
    offered_.start(id_carrying(code(), setup_), false);
    return &offered_;
}

void SecretDialog::draw(Scene& scene, const Layout& layout) const {
    constexpr int pitch = finger_size;
    constexpr int strip_key = 24;
    const bool grid = layout.sizes().target > strip_key;
    const int width = layout.room().width;
    const int tray = palette_grid_height(width, row_.colours());
    const int prompt = paragraph_size(purpose_->prompt, fonts::body, width).height;
    const Rect inside = draw_dialog(scene, layout, title(), {360, grid ? prompt + pitch + 16 + tray : 92});
    Rect area = inside;
    if (grid) {
        flow_paragraph(scene, area, purpose_->prompt, fonts::body);
        draw_palette_grid(scene, area.cut_bottom(tray), row_);
        area = area.centred({row_.pegs() * pitch + 4, area.height()});
    } else {
        draw_fitted(scene, area.cut_top(18), purpose_->prompt, fonts::body);
        draw_palette(scene, area.cut_bottom(strip_key + 6).inset(0, 3), row_);
    }
    Rect line = area.centred({area.width(), pitch});
    scene.box(line.cut_left(row_.pegs() * pitch + 4).inset(0, -2), theme::highlight, theme::quiet_ink);
    Board::draw_places(scene, Rect::at({area.left + 2, line.top}, {pitch, pitch}), Board::Row::open(row_),
                       row_.pegs(), theme::highlight);
    if (const shell::Deal* offered = deal_in_view(); offered != nullptr && !grid) {
        scene.text(line, Text("ID {}", {offered->id().text()}), fonts::bold, theme::main, Align::right);
    }
    input_.draw(scene, inside, pitch - 4);
}

void SecretDialog::speak(Speech& speech) const {
    speech.say(purpose_->prompt);
    speak_row(speech, row_);
    if (const shell::Deal* offered = deal_in_view()) {
        speech.say(Text("ID {}", {offered->id().text()}));
    }
}

}  // namespace clamshell::master
