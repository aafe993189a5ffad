#pragma once

#include "core/app/master/board.hpp"
#include "core/app/view.hpp"

namespace clamshell::app {

/// The player breaks the code.
class MasterScreen final : public GameScreen {
public:
    explicit MasterScreen(Shell& shell)
        : GameScreen(shell), slot_(shell.state().master), solver_(shell.solver()) {}

    /// The codes that fit every reply, once they have been counted.
    std::optional<int> remaining() const { return remaining_after(slot_.game.played()); }
    /// The turn that the coach says the open row contradicts, from 0.
    std::optional<int> contradicted_turn() const;

    Progress progress() const override;
    GameId id() const override;
    void deal(const GameId& id) override;
    std::optional<stats::Result> result() const override { return stats::result_of(slot_.game); }

    void enter() override;
    Buttons buttons() const override;
    std::span<const Command> commands() const override;
    Refusal refusal(Command command) const override;
    void run(Command command) override;
    void handle_key(Key key) override;
    void handle_tap(int index) override;
    bool busy() const override { return counting_ || hinting_; }
    void work() override;

    // master_screen_drawing.cpp
    const char* title() const override { return "Master"; }
    const char* tagline() const override { return "Break the code"; }
    Text detail() const override { return describe(slot_.game.setup()); }
    Text summary() const override;
    void draw(ui::Scene& scene, const ui::FrameLayout& layout) const override;
    void draw_side(ui::Scene& scene, ui::SidePanel& side) const override;
    void draw_emblem(ui::Scene& scene, const Rect& area, Colour ground) const override;

private:
    // Hotspots: the places of the open row count from 0, and the palette's colours from here.
    static constexpr int palette_spot = 100;

    bool playing() const { return slot_.game.status() == Status::playing; }
    std::optional<int> remaining_after(int turns) const;

    void place(int colour);
    void guess();
    void undo();
    void take_hint();
    void after_move();

    void draw_rows(ui::Scene& scene, const Board& board) const;
    void draw_tray(ui::Scene& scene, const Board& board) const;
    void draw_advice(ui::Scene& scene, const Board& board) const;
    void draw_outcome(ui::Scene& scene, const Board& board) const;

    save::MasterSlot& slot_;
    Solver& solver_;
    bool counting_ = false;
    bool hinting_ = false;
    int counted_turns_ = 0;              ///< While counting, the counts up to here still hold.
    std::optional<master::Code> probe_;  ///< The last hint, if it was meant to contradict a reply.
};

}  // namespace clamshell::app
