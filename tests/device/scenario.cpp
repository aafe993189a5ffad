#include "tests/device/scenario.hpp"

#include <algorithm>

#include "simulator/cli/game_options.hpp"
#include "tests/support/host/scratch_folder.hpp"
#include "tests/support/host/words.hpp"

namespace clamshell::test {

Scenario read_scenario(const std::filesystem::path& script) {
    const std::string text = read_file(script);
    const sim::GameOptions options = sim::parse_game_options(args_of(text));
    return {script.stem().string(), text + "\nwait 7200000\n", options.launch, options.seed.value_or(1)};
}

std::vector<Scenario> scripts_in(const std::filesystem::path& folder) {
    std::vector<Scenario> scenarios;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().extension() == ".script") {
            scenarios.push_back(read_scenario(entry.path()));
        }
    }
    std::ranges::sort(scenarios, {}, &Scenario::name);
    return scenarios;
}

}  // namespace clamshell::test
