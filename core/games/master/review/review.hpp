#pragma once

#include <cstdint>
#include <span>

#include "core/base/fixed_vector.hpp"
#include "core/games/master/review/relabelling.hpp"
#include "core/games/master/setup.hpp"
#include "core/games/master/solver/code_counter.hpp"
#include "core/games/master/solver/hint.hpp"
#include "core/games/master/solver/openings.hpp"

namespace clamshell::master {

enum class Mark : std::uint8_t { best, good, slip, blunder };
inline constexpr std::array<const char*, 4> mark_names{"best", "good", "slip", "blunder"};

/// What the review says of one turn.
struct Verdict {
    int left = 0;           ///< The codes that fitted before it,
    int left_after = 0;     ///< and after it.
    Milliguesses cost = 0;  ///< What the guess added to the guesses expected, against the best one.
    Milliguesses luck = 0;  ///< What the reply saved, against the average one.
    Code best;              ///< The guess itself, if it is marked `best`.
    Mark mark = Mark::best;
    bool exact = false;  ///< Whether the cost is proved.
    /// The most codes that any reply to the guess could leave, and the same for `best`. Both are 0 where the
    /// codes were too many to count them.
    std::array<int, 2> at_worst{};

    friend constexpr bool operator==(const Verdict&, const Verdict&) = default;
};

/// The mean number of guesses that best play takes. It is estimated on a board with no table of openings.
Milliguesses par_of(CodeSpace space);

/// Whether the figures are known to be close enough for marks to be shown.
constexpr bool has_marks(CodeSpace space) {
    return has_openings(space);
}

/// Tells skill from luck in a game, turn by turn: turns played + `to_go` = `par` + `cost` - `luck`.
class Review {
public:
    /// It has the use of `hints` for as long as a review lasts.
    explicit Review(HintSearch& hints) : search_(hints.search()) {}

    /// The turns are copied. A guess in `hinted` is never marked below `good`.
    void start(const Setup& setup, std::span<const Turn> turns, TurnSet hinted = 0);

    /// Does one slice of the work. True when it is all done.
    bool step();
    bool done() const { return phase_ == nullptr; }

    /// Whether par is an estimate, and not proved.
    bool rough() const { return !marks() || setup_.space == presets[1].space; }
    bool marks() const { return has_marks(setup_.space); }
    Milliguesses par() const { return par_; }

    /// Those of the turns that are judged so far, and their sums.
    std::span<const Verdict> verdicts() const { return verdicts_.all(); }
    Milliguesses cost() const;
    Milliguesses luck() const;
    /// The guesses still expected after them: 0 once the game is won.
    Milliguesses to_go() const { return to_go_; }

private:
    /// Each does a little work, and names its successor in `phase_` once it has finished.
    using Phase = void (Review::*)(Work&);
    void count(Work& work);
    void relabel(Work& work);
    void search(Work& work);
    void compare(Work& work);  ///< Finds whether the best guess is the player's, by symmetry.
    void check_last_turn(Work& work);
    void find_winner(Work& work);  ///< On the last turn, replaces a best guess that could not win.

    /// The turn in hand. After a game that was not won, there is one more, which has no guess.
    bool has_guess() const { return turn_ < turns_.size(); }
    int left() const { return counter_.remaining(turn_); }
    bool wins() const { return turns_[turn_].reply.right == setup_.space.pegs; }
    bool tells_nothing() const { return !wins() && counter_.remaining(turn_ + 1) == left(); }
    bool last_turn() const { return turn_ + 1 == setup_.turns; }
    bool could_win(Code guess) const;

    void begin_turn();
    /// Of the position before the turn in hand, and `guess` after it.
    void start_relabelling(std::optional<Code> guess);
    void take_figures();
    /// Gives the verdict on the turn before, now that it is known how its reply left the game.
    void close_verdict(Milliguesses to_go);
    void end_turn();
    Mark mark_for(const Verdict& verdict) const;

    Setup setup_;
    FixedVector<Turn, max_turns> turns_;
    TurnSet hinted_ = 0;
    Milliguesses par_ = 0;
    Phase phase_ = nullptr;
    int turn_ = 0;
    Work budget_ = 0;  ///< What is left of it.

    CodeCounter counter_;
    Relabelling position_;
    Code played_pattern_;
    Search& search_;
    FixedVector<Verdict, max_turns> verdicts_;
    Verdict open_;            ///< The latest, which has yet to get its luck.
    Milliguesses to_go_ = 0;  ///< With best play, after the turns that are judged.
};

}  // namespace clamshell::master
