#pragma once

#include "core/app/view.hpp"

namespace clamshell::app {

/// Asked before something that cannot be taken back.
struct Question {
    const char* title = "";
    Text text;
    const Command* on_yes = nullptr;  ///< With none it is an alert, and has only OK.
};

class QuestionDialog final : public View {
public:
    using View::View;

    View& asking(const Question& question) {
        question_ = question;
        return *this;
    }

    const char* title() const override { return question_.title; }
    void draw(ui::Scene& scene, const ui::Layout& layout) const override;
    Actions actions() const override;
    void run(const Command& command) override;
    void handle_key(Key key) override;

private:
    Question question_;
};

}  // namespace clamshell::app
