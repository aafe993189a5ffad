#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "core/master/code.hpp"

namespace clamshell::master {

/// The strategies that look one guess ahead.
enum class Heuristic : std::uint8_t {
    first,     ///< Any code that fits will do.
    knuth,     ///< The smallest largest part.
    expected,  ///< The smallest expected part.
    parts,     ///< The most parts.
};

/// Lower is better.
using Rating = std::int64_t;

/// Rates a guess by how many of the remaining codes would give each reply.
constexpr Rating rate(Heuristic heuristic, std::span<const int> part_sizes) {
    Rating rating = 0;
    for (const int size : part_sizes) {
        switch (heuristic) {
        case Heuristic::first:
            break;
        case Heuristic::knuth:
            rating = std::max<Rating>(rating, size);
            break;
        case Heuristic::expected:
            rating += Rating{size} * size;
            break;
        case Heuristic::parts:
            rating += std::max(size - 1, 0);
            break;
        }
    }
    return rating;
}

struct RatedGuess {
    Rating rating = 0;
    bool probe = false;  ///< It cannot be the secret.
    Code guess;

    /// Better first. Among equals, one that could be the secret, and then the lowest.
    friend constexpr bool operator<(const RatedGuess& a, const RatedGuess& b) {
        if (a.rating != b.rating) {
            return a.rating < b.rating;
        }
        return a.probe != b.probe ? b.probe : a.guess < b.guess;
    }
};

}  // namespace clamshell::master
