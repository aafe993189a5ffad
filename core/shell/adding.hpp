#pragma once

#include "core/shell/saved_state.hpp"

namespace clamshell::shell {

/// Gives `ours` the days, deals and results that only `theirs` has. Settings stay as they are, and adding the
/// same play again changes nothing. `theirs` is used up.
void add_play(SavedState& ours, SavedState& theirs, Date today);

}  // namespace clamshell::shell
