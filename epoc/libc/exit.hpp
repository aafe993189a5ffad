#pragma once

namespace clamshell::epoc::libc {

// The steps of ending a program, as priorities of `[[gnu::destructor]]`. The highest comes first, and the log
// is closed last. A step is linked only with the code that needs it.
inline constexpr int exit_functions_priority = 400;
inline constexpr int files_priority = 300;
inline constexpr int console_priority = 200;

/// What was given to `exit`.
extern int exit_status;

}  // namespace clamshell::epoc::libc
