#pragma once

#include <string>

#include "core/shell/launch.hpp"
#include "terminal/given_options.hpp"

// The part of a command line that chooses a game. Each game declares its own options.
namespace clamshell::sim {

boost::program_options::options_description game_options(unsigned help_width);

/// Such as "master|pairs".
std::string game_names(const std::string& separator);

/// Null if there is none.
const shell::GameInfo* game_named(std::string_view word);

/// An option or an ID implies its game. Leaves in `words` a command line that asks for the same. Throws
/// UsageError.
shell::Launch to_launch(const GivenOptions& given, std::string& words);

}  // namespace clamshell::sim
