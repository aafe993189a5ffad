#pragma once

#include <vector>

#include "solver/guess_slices.hpp"
#include "solver/strategy.hpp"

namespace clamshell::solve {

/// One bit, in the fixed point of `entropy_terms`.
inline constexpr Rating one_bit = Rating{1} << 36;

/// n log2 n, for n up to `largest`. The guess whose parts have the least sum of these tells the most.
std::vector<Rating> entropy_terms(int largest);

/// A strategy that looks one guess ahead, for positions of up to `codes` codes. Threads share it.
class HeuristicSearch {
public:
    HeuristicSearch(const Board& board, Strategy strategy, int codes);

    /// The guess that rates best. Among equals, one that could be the secret, and then the lowest.
    master::Code guess(Codes codes) const;
    /// The `count` best in that order, one of each class of symmetry.
    std::vector<RatedGuess> best_guesses(Codes codes, int count) const;

private:
    /// Adds `count` parts of one size to a rating. Lower is better.
    Rating with_parts(Rating rating, int count, int size) const;
    Rating shared_evenly(int codes, int parts) const;
    bool tighten(PartLimits& limits, int codes, int most_parts, Rating to_beat) const;
    /// Brings guesses into `best`, which is in order, in place of its last.
    void improve(std::span<RatedGuess> best, const GuessSlices& guesses, Codes codes, bool probes) const;

    const Board& board_;
    Strategy strategy_;
    std::vector<Rating> terms_;  ///< what a part of each size counts for
    GuessSlices all_guesses_;
};

}  // namespace clamshell::solve
