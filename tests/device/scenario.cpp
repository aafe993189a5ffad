#include "tests/device/scenario.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

#include "simulator/options.hpp"
#include "tests/support/host/scratch_folder.hpp"

namespace clamshell::test {

Scenario read_scenario(const std::filesystem::path& script) {
    constexpr std::string_view mark = "# args:";
    const std::string text = read_file(script);
    std::istringstream words(text.starts_with(mark) ? text.substr(mark.size(), text.find('\n') - mark.size())
                                                    : "");
    const sim::Options options = sim::parse_options({std::istream_iterator<std::string>(words), {}});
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
