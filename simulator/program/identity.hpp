#pragma once

namespace clamshell::sim {

// `clamshell_add_program` defines these.
extern const char* const program_name;
extern const char* const program_version;

/// Whether it has `int main()`.
bool is_console_program();

}  // namespace clamshell::sim
