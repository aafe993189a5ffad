#pragma once

#include "core/games/board/row_input.hpp"
#include "core/games/master/deal.hpp"

namespace clamshell::master {

/// Asks the player for a whole code.
class SecretDialog final : public shell::View {
public:
    struct Purpose {
        const char* title;
        const char* prompt;
        shell::Action outcome;  ///< Its owner runs it once the dialog has closed.
        bool offers_id = false;
    };

    SecretDialog(shell::Shell& shell, app::View& owner) : View(shell), owner_(owner) {}

    View& asking(const Purpose& purpose, const Setup& setup);
    const Setup& setup() const { return setup_; }
    Code code() const { return row_.balls(); }

    shell::Actions actions() const override;
    shell::Refusal refusal(const shell::Command& command) const override;
    void run(const shell::Command& command) override;
    void handle_key(Key key) override { input_.handle_key(row_, key); }
    void handle_tap(int spot) override { input_.handle_tap(row_, spot); }
    bool handle_gesture(const ui::Gesture& gesture) override { return input_.handle_gesture(row_, gesture); }

    const char* title() const override { return purpose_->title; }
    void draw(ui::Scene& scene, const ui::Layout& layout) const override;
    void speak(shell::Speech& speech) const override;
    Text spot_name(int spot) const override { return name_of_spot(row_, spot); }
    const shell::Deal* deal_in_view() const override;

private:
    app::View& owner_;
    const Purpose* purpose_ = nullptr;
    Setup setup_;
    OpenRow row_;
    RowInput input_{shell()};
    mutable Deal offered_;
};

}  // namespace clamshell::master
