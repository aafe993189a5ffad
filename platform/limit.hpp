#pragma once

#include <cstddef>

namespace clamshell {

/// A device shows no more letters of a limit's name.
inline constexpr std::size_t longest_limit_name = 16;

/// Ends a program that needs more of something than there can be, and tells its user what and how many. Each
/// target defines it. `what` is a plural that starts with a small letter, such as "menu panes".
[[noreturn]] void stop_at_limit(const char* what, int limit);

}  // namespace clamshell
