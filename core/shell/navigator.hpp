#pragma once

#include "core/shell/game.hpp"
#include "core/shell/home_screen.hpp"

namespace clamshell::shell {

/// Knows which game is showing, and which deal is in view.
class Navigator {
public:
    explicit Navigator(Shell& shell) : shell_(shell), home_(shell) {}

    /// Null at home.
    Game* open_game() const { return game_; }
    const Deal& deal_in_view() const {
        const Deal* offered =
            dialog_ != nullptr && shell_.overlay() == dialog_ ? dialog_->deal_in_view() : nullptr;
        return offered != nullptr ? *offered : game_ != nullptr ? game_->deal() : *home_.deal_in_view();
    }
    void note_dialog(const View& dialog) { dialog_ = &dialog; }

    void go_home() {
        game_ = nullptr;
        shell_.show(home_);
    }
    void show(Game& game) {
        home_.select(game);
        game_ = &game;
        shell_.show(game.screen());
    }
    /// Another copy has changed the deal. A dialog stays.
    void enter_again() {
        app::View* const overlay = shell_.overlay();
        shell_.show(shell_.screen());
        if (overlay != nullptr) {
            shell_.Application::open(*overlay);
        }
    }

private:
    Shell& shell_;
    HomeScreen home_;
    Game* game_ = nullptr;
    const View* dialog_ = nullptr;
};

}  // namespace clamshell::shell
