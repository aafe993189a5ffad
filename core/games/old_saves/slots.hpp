#pragma once

#include "core/shell/saved_state.hpp"

// Versions 2 and 3 had no store of deals. Each game had a section for its own deal, one for practice and one
// for its days.
namespace clamshell::games {

/// In each of those sections. It holds the practice flag, and is there if a deal is.
inline constexpr save::Tag dealt_part = 32;
/// In the shell's section. It holds the tag of the open deal's section, or 0 at home.
inline constexpr save::Tag open_section_part = 0;

void read_slots(save::SaveReader& in, shell::SavedState& state);

}  // namespace clamshell::games
