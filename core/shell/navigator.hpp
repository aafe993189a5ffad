#pragma once

#include "core/shell/game.hpp"
#include "core/shell/home_screen.hpp"

namespace clamshell::shell {

/// Knows which screen is showing, and what lies over it.
class Navigator {
public:
    explicit Navigator(Shell& shell) : home_(shell) {}

    /// Null at home.
    Game* open_game() const { return game_; }
    Screen& screen() const { return *screen_; }
    /// The dialog or menu, or null.
    View* overlay() const { return overlay_; }
    View& top() const { return overlay_ != nullptr ? *overlay_ : *screen_; }
    const Deal& deal_in_view() const {
        const Deal* offered = top().deal_in_view();
        return offered != nullptr ? *offered : *screen_->deal_in_view();
    }
    /// Goes up whenever a screen is entered.
    int visits() const { return visits_; }

    void cover(View* overlay) { overlay_ = overlay; }
    void go_home() { enter(nullptr, home_); }

    void show(Game& game) {
        home_.select(game);
        enter(&game, game.screen());
    }
    /// Another copy has changed the deal. A dialog stays.
    void enter_again() {
        View* const overlay = overlay_;
        enter(game_, *screen_);
        overlay_ = overlay;
    }

private:
    void enter(Game* game, Screen& screen) {
        game_ = game;
        screen_ = &screen;
        overlay_ = nullptr;
        ++visits_;
        screen.enter();
    }

    HomeScreen home_;
    Game* game_ = nullptr;
    Screen* screen_ = &home_;
    View* overlay_ = nullptr;
    int visits_ = 0;
};

}  // namespace clamshell::shell
