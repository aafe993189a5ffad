#pragma once

#include <string>

#include "solver/report.hpp"

namespace clamshell::solve {

/// Reads a strategy from a file, or for "-" from standard input, and plays it against each of the question's
/// codes. Throws a `UsageError` that says what is wrong, and which guesses and replies lead there.
Tree checked_tree(const std::string& file, const Question& question);

}  // namespace clamshell::solve
