#pragma once

#include <cstdint>

#include "core/games/master/code.hpp"

namespace clamshell::solve {

/// The strategies that look one guess ahead.
enum class Heuristic : std::uint8_t {
    first,     ///< Any code that fits will do.
    knuth,     ///< The smallest largest part.
    expected,  ///< The smallest expected part.
    parts,     ///< The most parts.
};

/// A guess splits the remaining codes into parts, one for each reply. Its rating starts at 0 and takes in
/// the size of each part; lower is better. `Count` is a number, or a vector of them for many guesses.
template <class Count>
[[gnu::always_inline]] constexpr Count rate_part(Heuristic heuristic, Count rating, Count size) {
    switch (heuristic) {
    case Heuristic::first:
        break;
    case Heuristic::knuth:
        return size > rating ? size : rating;
    case Heuristic::expected:
        return rating + size * size;
    case Heuristic::parts:
        return rating + (size > 0 ? size - 1 : size);
    }
    return rating;
}

using Rating = std::int64_t;

struct RatedGuess {
    Rating rating = 0;
    bool probe = false;  ///< It cannot be the secret.
    master::Code guess;

    /// Better first. Among equals, one that could be the secret, and then the lowest.
    friend constexpr bool operator<(const RatedGuess& a, const RatedGuess& b) {
        if (a.rating != b.rating) {
            return a.rating < b.rating;
        }
        return a.probe != b.probe ? b.probe : a.guess < b.guess;
    }
};

}  // namespace clamshell::solve
