#pragma once

#include "solver/solve.hpp"

namespace clamshell::solve {

/// Throws `UsageError` if it would take one core more than a few minutes to work out the strategy for
/// `codes` codes, once for each of `openings` next guesses.
void require_tractable(const Request& request, int codes, int openings = 1);

/// The best strategy that takes no more than some seconds for `codes` codes. It goes by size, never by a
/// clock.
Strategy best_quick_strategy(master::CodeSpace space, int codes);

}  // namespace clamshell::solve
