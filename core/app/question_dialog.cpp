#include "core/app/question_dialog.hpp"

#include "core/app/application.hpp"
#include "core/ui/paragraph.hpp"

namespace clamshell::app {

void QuestionDialog::draw(ui::Scene& scene, const ui::Layout& layout) const {
    const int room = layout.room().width;
    const Size size = ui::paragraph_size(question_.text, ui::fonts::body, room - 16);
    const int width = std::max(size.width + 16, std::min(ui::fonts::bold.width(title()), room));
    const Rect area = ui::draw_dialog(scene, layout, title(), {width, size.height + 30});
    ui::draw_paragraph(scene, area, question_.text, ui::fonts::body, ui::theme::ink, ui::Align::centre);
}

Actions QuestionDialog::actions() const {
    if (question_.on_yes == nullptr) {
        return {.primary = {"OK", &commands::dismiss}};
    }
    return {.primary = {"Yes", &commands::accept}, .cancel = {"No", &commands::dismiss}};
}

void QuestionDialog::run(const Command& /*accept*/) {
    app().run(commands::dismiss);
    app().run(*question_.on_yes);
}

void QuestionDialog::handle_key(Key key) {
    if (question_.on_yes != nullptr && (letter_of(key) == 'Y' || letter_of(key) == 'N')) {
        app().run(letter_of(key) == 'Y' ? commands::accept : commands::dismiss);
    }
}

}  // namespace clamshell::app
