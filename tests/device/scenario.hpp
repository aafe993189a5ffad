#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/app/launch.hpp"
#include "simulator/storage/memory_storage.hpp"

namespace clamshell::test {

struct Scenario {
    std::string name;
    std::string script;
    app::Launch launch{};
    std::uint32_t seed = 1;
    std::optional<sim::Bytes> save{};  ///< What a trial starts from.
};

/// Obeys the `# args:` line, but for `--device`. At the end the program is left alone for two hours.
Scenario read_scenario(const std::filesystem::path& script);

/// The scripts of tests/scripts and tests/device/scripts, and the end of the longest game.
std::vector<Scenario> all_scenarios();

}  // namespace clamshell::test
