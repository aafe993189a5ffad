#pragma once

namespace clamshell::sim {

/// `clamshell solve`, with `argv[0]` being "solve". Returns the exit status. A wrong option throws
/// `UsageError`, for the caller to report.
int run_solve_command(int argc, const char* const* argv);

}  // namespace clamshell::sim
