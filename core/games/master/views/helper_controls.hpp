#pragma once

#include "core/games/master/reply_deal.hpp"
#include "core/games/master/views/code_list_dialog.hpp"
#include "core/games/master/views/secret_dialog.hpp"
#include "core/games/master/views/setup_dialog.hpp"
#include "core/games/master/views/solver.hpp"
#include "core/shell/game.hpp"

namespace clamshell::master {

/// Takes each guess and its reply, and has the solver check them. `HelperScreen` shows it all.
class HelperControls : public shell::ScreenFor<ReplyDeal> {
public:
    /// It is not saved, but worked out afresh after each change to the turns.
    enum class Phase : std::uint8_t { counting, guessing, blaming, asking, contradiction, cracked, survived };

    Phase phase() const { return phase_; }
    /// The turn that is being entered, from 0.
    int turn() const { return turn_; }
    /// The turns that are marked: those that could be wrong or, once the code has been told, those that are.
    TurnSet suspects() const;
    /// Whether an earlier turn has been changed and not yet saved.
    bool has_correction() const {
        return correcting() && deal().turns()[turn_] != Turn{row().balls(), reply_};
    }

    View& setup_form() override { return setup_.filled(deal().setup()); }
    void enter() override;
    shell::Actions actions() const override;
    shell::Commands commands() const override;
    shell::Refusal refusal(const shell::Command& command) const override;
    void run(const shell::Command& command) override;
    void before_input() override { input_.before_input(); }
    void handle_key(Key key) override;
    void handle_tap(int spot) override;
    bool handle_gesture(const ui::Gesture& gesture) override;
    bool busy() const override { return phase_ < Phase::asking; }
    void work() override;

protected:
    HelperControls(shell::Shell& shell, shell::Game& game, Solver& solver, bool automatic)
        : ScreenFor(shell, game, solver),
          automatic_(automatic),
          solver_(solver),
          setup_(shell, game, automatic ? "Set up You set the code" : "Set up the board helper") {}

    ~HelperControls() = default;

    enum class Field : std::uint8_t { guess, right, wrong };

    // Hotspots, after those of pieces.hpp. A turn or a count is added to the first three.
    static constexpr int turn_spot = 300;
    static constexpr int right_spot = 400;
    static constexpr int wrong_spot = 500;
    static constexpr int advice_spot = 600;

    /// A player's own guess can be typed while the codes are being counted.
    bool editing() const;
    bool correcting() const { return turn_ < deal().played(); }
    /// While the phase is `contradiction`, the turn most likely at fault.
    int turn_at_fault() const;
    bool suspect(int turn) const { return (suspects() >> turn & 1) != 0; }
    /// No code fits, and the player has not told the true one.
    bool unexplained() const { return phase_ == Phase::contradiction && !secret_; }
    int last_turn() const {
        return deal().played() - (phase_ == Phase::contradiction || deal().over() ? 1 : 0);
    }
    int pegs() const { return deal().setup().space.pegs; }
    Status status() const;
    OpenRow& row() { return correcting() ? earlier_row_ : deal().next_row; }
    const OpenRow& row() const { return correcting() ? earlier_row_ : deal().next_row; }
    /// What a turn's reply should have been, if the secret has been told and it was not.
    std::optional<Reply> true_reply(int turn) const;
    /// The reply that is lit, and the only one that is ever saved. The true one is lit until the turn is
    /// edited.
    Reply reply() const;

    bool automatic_;  ///< Each guess is the hint, and cannot be edited.
    Solver& solver_;
    Phase phase_ = Phase::counting;
    bool hint_waits_ = false;     ///< For the count to end.
    std::optional<Code> secret_;  ///< Kept only while some reply is at odds with it.
    std::optional<Code> probe_;
    // Copied from the search, since other screens share the solver.
    int blamed_ = 0;
    TurnSet suspects_ = 0;
    bool one_slip_ = false;

    int turn_ = 0;
    OpenRow earlier_row_;
    Reply reply_;
    bool reply_touched_ = false;
    std::optional<Turn> unsent_;  ///< The next turn, if it was left with a reply for an earlier one.
    int digits_owed_ = 0;         ///< After a digit is refused, the whole reply must be typed again.
    Field field_ = Field::right;
    RowInput input_{shell()};

private:
    void recount();
    void after_count();
    void start_guess();
    void take_guess();
    void edit(int turn);
    /// Where long work ends, unless the player has gone to an earlier turn meanwhile.
    void offer(int turn);
    /// As `edit`, but keeps what was entered in the turn that is left.
    void go_to(int turn);
    void pass_over();
    /// Says why not, if not.
    bool send_turn();
    void undo();
    std::uint8_t& count_to_change();
    void set_count(int count);
    void ask_again(const Text& why);
    void edit_reply(Key key);
    void go_back();

    SetupDialog setup_;
    SecretDialog secret_dialog_{shell(), *this};
    CodeListDialog list_{shell(), solver_.counter};
};

}  // namespace clamshell::master
