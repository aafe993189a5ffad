#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/shell/launch.hpp"
#include "simulator/eka1/call_failure.hpp"
#include "simulator/options/options.hpp"

namespace clamshell::sim {

/// What Clamshell's own command line asks for.
struct GameOptions : Options {
    shell::Launch launch{};
    std::string launch_words{};  ///< A command line that asks for it.
    std::optional<eka1::CallFailure> fail_call{};
};

/// `args` leaves out the program's name. Throws UsageError.
GameOptions parse_game_options(const std::vector<std::string>& args);

/// Reads only the words that choose a game, such as "pairs --board 4x13". Throws UsageError.
shell::Launch parse_launch(const std::string& line, std::string& words);

std::string help_text();

}  // namespace clamshell::sim
