#pragma once

namespace clamshell {

/// Ends a program that needs more of something than there can be, and tells its user what and how many. Each
/// target defines it. A device shows only 16 letters of `what`, which is a plural such as "menu panes".
[[noreturn]] void stop_at_limit(const char* what, int limit);

}  // namespace clamshell
