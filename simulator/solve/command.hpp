#pragma once

namespace clamshell::sim {

/// `clamshell solve`, with `argv[0]` being "solve". Returns the exit status.
int run_solve_command(int argc, const char* const* argv);

}  // namespace clamshell::sim
