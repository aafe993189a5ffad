#pragma once

#include <cstdint>

namespace clamshell::epoc {

/// Ends the program with a panic such as "Assert 401a2c", which gives the call that returns to `caller` by
/// its address in the ELF file. The model knows these reasons by name.
[[noreturn]] void stop_at(const void* caller, const char* reason, std::int32_t number);

}  // namespace clamshell::epoc
