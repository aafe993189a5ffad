#pragma once

#include "core/app/master/board.hpp"
#include "core/app/view.hpp"

namespace clamshell::app {

/// "You set the code": the computer guesses and the player replies.
class CodemakerScreen final : public GameScreen {
public:
    /// Only the replies are saved. The phase is worked out afresh after each change to them.
    enum class Phase : std::uint8_t { counting, guessing, blaming, asking, contradiction, cracked, survived };

    explicit CodemakerScreen(Shell& shell)
        : GameScreen(shell), slot_(shell.state().codemaker), solver_(shell.solver()) {}

    Phase phase() const { return phase_; }
    /// The computer's new guess, while the phase is `asking`.
    master::Code guess() const { return guess_; }
    /// The turn whose reply is being entered, from 0, and that reply.
    int turn() const { return turn_; }
    master::Reply reply() const { return reply_; }
    /// While the phase is `contradiction`, the turn most likely at fault.
    int turn_at_fault() const { return solver_.fault.turn(); }
    std::optional<int> remaining() const;

    Progress progress() const override;
    GameId id() const override { return {.game = GameKind::codemaker, .master = slot_.game.setup()}; }
    void deal(const GameId& id) override { slot_ = {true, master::CodemakerGame(id.master)}; }

    void enter() override;
    Buttons buttons() const override;
    std::span<const Command> commands() const override;
    Refusal refusal(Command command) const override;
    void run(Command command) override;
    void handle_key(Key key) override;
    void handle_tap(int index) override;
    bool busy() const override { return phase_ < Phase::asking; }
    void work() override;

    // codemaker_screen_drawing.cpp
    const char* title() const override { return "You set the code"; }
    const char* tagline() const override { return "The computer guesses"; }
    Text detail() const override { return describe(slot_.game.setup()); }
    Text summary() const override;
    void draw(ui::Scene& scene, const ui::FrameLayout& layout) const override;
    void draw_side(ui::Scene& scene, ui::SidePanel& side) const override;
    void draw_emblem(ui::Scene& scene, const Rect& area, Colour ground) const override;

private:
    enum class Field : std::uint8_t { right, wrong };

    // Hotspots: the turns count from 0, and each field's numbers from here.
    static constexpr int right_spot = 100;
    static constexpr int wrong_spot = 200;

    bool editing() const { return phase_ == Phase::asking || phase_ == Phase::contradiction; }
    int last_turn() const { return slot_.game.played() - (phase_ == Phase::asking ? 0 : 1); }
    int pegs() const { return slot_.game.setup().space.pegs; }
    std::uint8_t& count_in(Field field) { return field == Field::right ? reply_.right : reply_.wrong; }

    void after_count();
    void edit(int turn);
    void set_count(int count);
    void send_reply();

    void draw_rows(ui::Scene& scene, const Board& board) const;
    void draw_field(ui::Scene& scene, Rect area, Field field) const;
    void draw_advice(ui::Scene& scene, const Board& board) const;

    save::CodemakerSlot& slot_;
    Solver& solver_;
    Phase phase_ = Phase::counting;
    master::Code guess_;
    int turn_ = 0;
    master::Reply reply_;
    Field field_ = Field::right;
};

}  // namespace clamshell::app
