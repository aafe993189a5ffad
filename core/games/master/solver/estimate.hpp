#pragma once

#include "core/games/master/code.hpp"

namespace clamshell::master {

/// Guesses, counted in thousandths.
using Milliguesses = int;
inline constexpr Milliguesses one_guess = 1000;

/// `total` whole guesses shared among `codes`, to the nearest thousandth.
constexpr Milliguesses mean_of(int total, int codes) {
    return (total * one_guess + codes / 2) / codes;
}

/// Roughly how many guesses it takes on average to find one of `codes` that good guesses have left.
Milliguesses estimated_mean(CodeSpace space, int codes);
/// The same for a whole board, whose codes are harder to tell apart.
Milliguesses estimated_par(CodeSpace space);

}  // namespace clamshell::master
