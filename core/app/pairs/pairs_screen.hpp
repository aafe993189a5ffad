#pragma once

#include "core/app/pairs/table.hpp"
#include "core/app/view.hpp"

namespace clamshell::app {

class PairsScreen final : public GameScreen {
public:
    explicit PairsScreen(Shell& shell) : GameScreen(shell), slot_(shell.state().pairs) {}

    const Text& typed() const { return typed_; }
    save::Faces faces() const { return faces_for(slot_.game.setup().board, shell().state().settings.faces); }

    Progress progress() const override;
    GameId id() const override;
    void deal(const GameId& id) override;
    std::optional<stats::Result> result() const override { return stats::result_of(slot_.game); }

    void enter() override;
    void before_input() override { slot_.game.hide_miss(); }
    Buttons buttons() const override;
    Refusal refusal(Command command) const override;
    void run(Command command) override;
    void handle_key(Key key) override;
    void handle_tap(int index) override;
    std::optional<Milliseconds> delay() const override;
    void tick() override;

    // pairs_screen_drawing.cpp
    const char* title() const override { return "Pairs"; }
    const char* tagline() const override { return "Find matching cards"; }
    Text detail() const override;
    Text summary() const override;
    void draw(ui::Scene& scene, const ui::FrameLayout& layout) const override;
    void draw_side(ui::Scene& scene, ui::SidePanel& side) const override;
    void draw_emblem(ui::Scene& scene, const Rect& area, Colour ground) const override;

private:
    /// Every other hotspot is a cell.
    static constexpr int outcome_spot = -1;

    bool playing() const { return slot_.game.status() == Status::playing; }
    Text name_of_cell(pairs::Cell cell) const;

    void move_cursor(Point step);
    void flip_typed_cells();
    /// Says why not, if not.
    bool may_flip(pairs::Cell cell);
    void flip(pairs::Cell cell);

    void draw_typing(ui::Scene& scene, const Rect& area) const;
    void draw_outcome(ui::Scene& scene, const Rect& view) const;

    save::PairsSlot& slot_;
    Text typed_;
    bool outcome_hidden_ = false;
};

}  // namespace clamshell::app
