#pragma once

#include "simulator/options/options.hpp"
#include "terminal/given_options.hpp"

// The part of a command line that every program has.
namespace clamshell::sim {

inline constexpr unsigned help_width = 80;

boost::program_options::options_description simulator_options();
boost::program_options::options_description script_options(const std::string& title);

/// Reads those two groups. Throws UsageError.
Options to_options(const GivenOptions& given);

std::optional<std::filesystem::path> path_in(const GivenOptions& given, const std::string& option);

/// What the help says after the options. `own_keys` and `examples` go in their places.
std::string help_notes(const std::string& own_keys, const std::string& examples);

}  // namespace clamshell::sim
