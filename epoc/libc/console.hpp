#pragma once

#include <span>
#include <string_view>

#include "platform/clock.hpp"

/// What stands behind `stdin`, `stdout` and `sleep`: console_main.cpp for `int main()`, or else
/// no_console.cpp.
namespace clamshell::epoc::libc {

void write_output(std::string_view text);
void flush_output();
std::size_t read_input(std::span<char> into);
void pause_for(Milliseconds duration);

}  // namespace clamshell::epoc::libc
