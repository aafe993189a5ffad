#pragma once

#include <string>
#include <string_view>

namespace clamshell::sim {

/// What a recording keeps of a paste: a text that the program reads in the same way, and that holds nothing
/// of the clipboard but the choice of a game.
std::string kept_paste(std::string_view text);

}  // namespace clamshell::sim
