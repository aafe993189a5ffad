#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/shell/launch.hpp"
#include "simulator/storage/memory_storage.hpp"

namespace clamshell::test {

struct Scenario {
    std::string name;
    std::string script;
    shell::Launch launch{};
    std::uint32_t seed = 1;
    std::optional<sim::Bytes> save{};  ///< What a trial starts from.
};

/// Obeys the `# args:` line, but for `--device`. At the end the program is left alone for two hours.
Scenario read_scenario(const std::filesystem::path& script);

inline constexpr const char* game_scripts = CLAMSHELL_SOURCE_DIR "/tests/scripts";
inline constexpr const char* budget_scripts = CLAMSHELL_SOURCE_DIR "/tests/device/scripts";

std::vector<Scenario> scripts_in(const std::filesystem::path& folder);

/// Walks about Home, the calendar and the unfinished games, after ten years of days won, lost and missed.
Scenario ten_years();

/// The fullest save, and the boards that cost the most to draw.
std::vector<Scenario> heaviest_scenarios();

/// Random keys and clicks, in a game of random setup that is already under way.
Scenario random_scenario(std::uint32_t seed);

}  // namespace clamshell::test
