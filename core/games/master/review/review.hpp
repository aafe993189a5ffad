#pragma once

#include <cstdint>
#include <span>

#include "core/base/fixed_vector.hpp"
#include "core/games/master/review/estimate.hpp"
#include "core/games/master/review/openings.hpp"
#include "core/games/master/review/playout.hpp"
#include "core/games/master/review/relabelling.hpp"
#include "core/games/master/setup.hpp"
#include "core/games/master/solver/code_counter.hpp"
#include "core/games/master/solver/hint.hpp"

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
    /// The most codes that any reply to the guess could leave, and the same for `best`. They are counted only
    /// for a costly guess that could have won.
    std::array<int, 2> at_worst{};

    friend constexpr bool operator==(const Verdict&, const Verdict&) = default;
};

/// The mean number of guesses that best play takes. It is exact on a small board, and estimated on others.
Milliguesses par_of(CodeSpace space);

/// Tells skill from luck in a game, turn by turn: turns played + `to_go` = `par` + `cost` - `luck`.
class Review {
public:
    /// It has the use of `hints` for as long as a review lasts.
    explicit Review(HintSearch& hints) : hints_(hints) {}

    /// The turns are copied. A guess in `hinted` is never marked below `good`.
    void start(const Setup& setup, std::span<const Turn> turns, TurnSet hinted = 0);

    /// Does one slice of the work. True when it is all done.
    bool step();
    bool done() const { return phase_ == nullptr; }

    /// Whether the board is so large that every figure is a rough estimate.
    bool rough() const { return !SmallBoard::holds(setup_.space); }
    /// Whether the figures are known to be close enough for a mark to be shown.
    bool marks() const { return !openings_of(setup_.space).empty(); }
    Milliguesses par() const { return par_; }

    /// Those of the turns that are judged so far, and their sums.
    std::span<const Verdict> verdicts() const { return verdicts_.all(); }
    Milliguesses cost() const;
    Milliguesses luck() const;
    /// The guesses still expected after them: 0 once the game is won.
    Milliguesses to_go() const { return now_.mean; }

private:
    /// Each does a little work, and names its successor in `phase_` once it has finished.
    using Phase = void (Review::*)(Work&);
    void relabel(Work& work);
    void count(Work& work);
    void lay_out(Work& work);  ///< Only a small board.
    void begin_turn(Work& work);
    void play_guess(Work& work);   ///< On a small board: plays out the guess,
    void play_rest(Work& work);    ///< and then what its reply left.
    void rate_guess(Work& work);   ///< On a large one: compares the guess with the hint,
    void rate_rest(Work& work);    ///< and finds the hint for what the reply left.
    void find_winner(Work& work);  ///< On the last turn, replaces a best guess that could not win.
    void compare(Work& work);      ///< Finds `at_worst`.

    /// How a position stands with best play.
    struct Outlook {
        Milliguesses mean = 0;
        int total = 0;  ///< On a small board, over all the codes that fit.
        Code best;
    };

    int turn() const { return verdicts_.size(); }
    const Turn& played() const { return game_.turns()[turn()]; }
    int left() const { return counter_.remaining(turn()); }
    bool wins() const { return played().reply.right == setup_.space.pegs; }
    bool tells_nothing() const { return !wins() && counter_.remaining(turn() + 1) == left(); }
    bool last_turn() const { return turn() + 1 == setup_.turns; }
    bool could_win(Code guess) const;

    void start_rest(int total, Work& work);
    void start_hint(int turns, int turns_left = max_turns);
    Milliguesses rough_mean(Code guess, int codes) const;
    void end_turn(Outlook next);
    void start_comparing();
    void judge();
    Mark mark_for(bool exact) const;

    Setup setup_;
    TurnSet hinted_ = 0;
    Milliguesses par_ = 0;
    Phase phase_ = nullptr;

    Relabelling game_;
    CodeCounter counter_;
    Playout playout_;
    HintSearch& hints_;
    CodeWalk walk_;
    std::array<PartSizes, 2> parts_{};
    FixedVector<Verdict, max_turns> verdicts_;

    Outlook now_;            ///< before the turn in hand
    Outlook next_;           ///< after it, once that is known
    Milliguesses cost_ = 0;  ///< of the guess in hand, once it is known
};

}  // namespace clamshell::master
