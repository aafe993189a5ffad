#pragma once

#include "core/app/view.hpp"

namespace clamshell::app {

/// A tile for each game.
class HomeScreen final : public Screen {
public:
    HomeScreen(Shell& shell, const GameScreens& games) : Screen(shell), games_(games) {}

    GameKind selected() const { return selected_; }
    void select(GameKind kind) { selected_ = kind; }

    Buttons buttons() const override;
    std::span<const Command> commands() const override;
    void handle_key(Key key) override;
    void handle_tap(int index) override;

    const char* title() const override { return "Home"; }
    Text detail() const override { return "Choose a game"; }
    void draw(ui::Scene& scene, const ui::FrameLayout& layout) const override;
    void draw_side(ui::Scene& scene, ui::SidePanel& side) const override;

private:
    void draw_tile(ui::Scene& scene, Rect area, GameKind kind) const;

    const GameScreens& games_;
    GameKind selected_ = GameKind::master;
};

}  // namespace clamshell::app
