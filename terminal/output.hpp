#pragma once

#include <iosfwd>
#include <span>
#include <string>
#include <string_view>

namespace clamshell {

/// Writes to standard output and flushes it. Throws std::runtime_error if nobody is reading.
void print(std::ostream& out, std::string_view text);

/// What each complaint begins with.
inline std::string_view command_name = "clamshell";

/// Writes one line, whatever `problem` quotes, and an indented line for each of `details`.
void complain(std::ostream& err, std::string problem, std::span<const std::string> details = {});

}  // namespace clamshell
