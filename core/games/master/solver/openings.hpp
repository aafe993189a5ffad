#pragma once

#include <cstdint>
#include <span>

#include "core/games/master/setup.hpp"

namespace clamshell::master {

/// A first guess, and the least total over all secrets that can follow from it. Super's are the least found.
struct Opening {
    std::uint32_t board_and_guess = 0;  ///< In hexadecimal: 1 for repeats, the colours, and six places.
    std::uint32_t total = 0;

    constexpr Code guess() const { return Code(board_and_guess & 0xFF'FFFF); }
};

/// Whether the tables have the board.
constexpr bool has_openings(CodeSpace space) {
    return space.size() <= presets[0].space.size() || space == presets[1].space || space == presets[2].space;
}

/// The lowest guess of each pattern of repeats, best first.
std::span<const Opening> openings_of(CodeSpace space);

}  // namespace clamshell::master
