#pragma once

#include "core/app/view.hpp"

namespace clamshell::app {

/// Asks before something that cannot be taken back.
class QuestionDialog final : public View {
public:
    struct Question {
        const char* title = "";
        const char* text = "";
        Command on_yes = Command::none;
    };

    using View::View;

    void open(const Question& question) { question_ = question; }

    Buttons buttons() const override {
        return {{{{"Yes", Command::accept}, {}, {}, {"No", Command::dismiss}}}};
    }

    void run(Command /*accept*/) override {
        shell().run(Command::dismiss);
        shell().run(question_.on_yes);
    }

    void handle_key(Key key) override {
        if (letter_of(key) == 'Y' || letter_of(key) == 'N') {
            shell().run(letter_of(key) == 'Y' ? Command::accept : Command::dismiss);
        }
    }

    const char* title() const override { return question_.title; }

    void draw(ui::Scene& scene, const ui::FrameLayout& layout) const override {
        const Rect area =
            ui::draw_dialog(scene, layout, title(), {ui::fonts::body.width(question_.text) + 16, 44});
        scene.text(area, question_.text, ui::fonts::body, ui::theme::ink, ui::Align::centre);
    }

private:
    Question question_;
};

}  // namespace clamshell::app
