// Plays each script on each screen, and compares what it prints and photographs with tests/golden.
// To accept a change, run with CLAMSHELL_UPDATE_GOLDEN=1 and look at every picture that git reports.

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <iterator>
#include <set>
#include <sstream>

#include "simulator/command_line.hpp"
#include "simulator/image.hpp"
#include "tests/support/host/scratch_folder.hpp"

namespace clamshell {
namespace {

namespace fs = std::filesystem;

const fs::path tests_folder = fs::path(CLAMSHELL_SOURCE_DIR) / "tests";

std::set<std::string> names_in(const fs::path& folder, const fs::path& extension) {
    std::set<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (entry.path().extension() == extension) {
            names.insert(entry.path().stem().string());
        }
    }
    return names;
}

std::vector<std::string> options_in_first_line(const fs::path& script) {
    const std::string text = test::read_file(script);
    std::istringstream words(text.substr(0, text.find('\n')).substr(std::string_view("# args:").size()));
    return {std::istream_iterator<std::string>(words), {}};
}

/// Leaves in `folder` each screenshot as NAME-DEVICE.png, and what was printed as state.jsonl.
void play(const fs::path& script, const std::string& device, const fs::path& folder) {
    const test::ScratchFolder shots;
    std::vector<std::string> args = options_in_first_line(script);
    args.insert(args.end(), {"--headless", "--device", device, "--script", script.string()});
    std::ostringstream out;
    std::ostringstream err;
    fs::current_path(shots.path());
    ASSERT_EQ(sim::run_command_line(args, out, err), 0) << err.str();
    fs::current_path(folder);

    for (const std::string& name : names_in(shots.path(), ".png")) {
        fs::copy_file(shots / (name + ".png"),
                      folder / fs::path(name).concat("-").concat(device).concat(".png"));
    }
    if (fs::exists(folder / "state.jsonl")) {
        EXPECT_EQ(out.str(), test::read_file(folder / "state.jsonl")) << "The state depends on the screen";
    }
    test::write_file(folder / "state.jsonl", out.str());
}

class Script : public testing::TestWithParam<std::string> {};

TEST_P(Script, MatchesItsGoldenFiles) {
    const fs::path golden = tests_folder / "golden" / GetParam();
    const fs::path start = fs::current_path();
    // Kept, so that a failure can be looked at.
    const fs::path actual = fs::path(CLAMSHELL_ACTUAL_DIR) / GetParam();
    fs::remove_all(actual);
    fs::create_directories(actual);
    for (const char* device : {"series80", "9210"}) {
        play(tests_folder / "scripts" / (GetParam() + ".script"), device, actual);
    }
    fs::current_path(start);
    if (std::getenv("CLAMSHELL_UPDATE_GOLDEN") != nullptr) {
        fs::remove_all(golden);
        fs::copy(actual, golden);
        FAIL() << "Rewrote " << golden << ": look at it, then run again";
    }

    EXPECT_EQ(test::read_file(actual / "state.jsonl"), test::read_file(golden / "state.jsonl"));
    ASSERT_EQ(names_in(actual, ".png"), names_in(golden, ".png"));
    for (const std::string& name : names_in(actual, ".png")) {
        const std::string file = name + ".png";
        EXPECT_TRUE(sim::read_png(actual / file) == sim::read_png(golden / file))
            << actual / file << " differs from " << golden / file;
    }
}

INSTANTIATE_TEST_SUITE_P(Every, Script, testing::ValuesIn(names_in(tests_folder / "scripts", ".script")),
                         [](const testing::TestParamInfo<std::string>& script) {
                             std::string name = script.param;
                             std::replace(name.begin(), name.end(), '-', '_');
                             return name;
                         });

}  // namespace
}  // namespace clamshell
