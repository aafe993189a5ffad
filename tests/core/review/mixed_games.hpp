#pragma once

#include <random>
#include <vector>

#include "core/games/master/review/review.hpp"
#include "solver/solve.hpp"
#include "tests/core/solver/brute_force.hpp"

namespace clamshell::master {

inline Code hint_after(HintSearch& hints, const Setup& setup, std::span<const Turn> turns) {
    for (hints.start(setup.space, turns, setup.turns - static_cast<int>(turns.size())); !hints.step();) {
    }
    return hints.result().value().guess;
}

/// A game by a player of random skill. Each guess is a hint, a code that fits, any code, or the last guess
/// with one ball changed.
inline std::vector<Turn> mixed_game(HintSearch& hints, const Setup& setup, std::mt19937& random) {
    const CodeSpace space = setup.space;
    const Code secret = random_code(space, random);
    const auto skill = random() % 4;
    std::vector<Code> left = all_codes(space);
    std::vector<Turn> turns;
    while (std::ssize(turns) < setup.turns && (turns.empty() || turns.back().guess != secret)) {
        const auto care = skill + random() % 4;
        Code guess = random_code(space, random);
        if (care >= 5) {
            guess = hint_after(hints, setup, turns);
        } else if (care >= 3) {
            guess = left[random() % left.size()];
        } else if (care <= 1 && !turns.empty()) {
            Code changed = turns.back().guess;
            changed.set(static_cast<int>(random() % space.pegs), guess[0]);
            guess = belongs(space, changed) ? changed : guess;
        }
        turns.push_back({guess, score(guess, secret)});
        left = fitting(left, turns);
    }
    return turns;
}

/// By the desktop solver: the least total over the codes that fit `after`, if `first` must come next.
inline int least_total(CodeSpace space, std::span<const Turn> after, std::optional<Code> first = {},
                       solve::Strategy judge = solve::Strategy::optimal) {
    return solve::total_of(solve::solve({.space = space,
                                         .strategy = judge,
                                         .after = {after.begin(), after.end()},
                                         .first = first,
                                         .any_size = true}));
}

/// What the last of `turns` cost, by the desktop solver.
inline double true_cost(CodeSpace space, std::span<const Turn> turns,
                        solve::Strategy judge = solve::Strategy::optimal) {
    const std::span<const Turn> before = turns.first(turns.size() - 1);
    const auto left = static_cast<double>(fitting(all_codes(space), before).size());
    return std::max(
               least_total(space, before, turns.back().guess, judge) - least_total(space, before, {}, judge),
               0) /
           left;
}

}  // namespace clamshell::master
