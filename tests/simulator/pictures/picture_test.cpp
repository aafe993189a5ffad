#include <gtest/gtest.h>

#include <set>

#include "simulator/screen/image.hpp"
#include "tests/support/host/process.hpp"
#include "tests/support/host/scratch_folder.hpp"

namespace clamshell::sim {
namespace {

namespace fs = std::filesystem;

void make_frames(const char* kind, const std::string& name, const fs::path& folder) {
    const std::string script = CLAMSHELL_SOURCE_DIR "/docs/images/" + name + ".script";
    const test::Outcome outcome = test::run({{CLAMSHELL_PICTURE_PROGRAM, kind, script, folder}});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
}

fs::path readme_picture(const std::string& name) {
    return CLAMSHELL_SOURCE_DIR "/docs/images/" + name + ".png";
}

std::vector<fs::path> frames_in(const fs::path& folder) {
    std::set<fs::path> frames;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const fs::path& file = entry.path();
        if (file.extension() == ".png" && file.filename().string().starts_with("frame")) {
            frames.insert(file);
        }
    }
    return {frames.begin(), frames.end()};
}

std::string delay_of(fs::path frame) {
    const std::string text = test::read_file(frame.replace_extension(".txt"));
    return text.substr(0, text.find_first_of("\r\n"));
}

constexpr const char* advice = "after a visible change, build the target readme-pictures and look at them";

// Pixels and timing are compared, since another encoder may pack the same picture differently.
TEST(ReadmePictures, TheStillsAreWhatTheirScriptsGiveToday) {
    for (const char* name : {"master", "pairs"}) {
        const test::ScratchFolder made;
        make_frames("still", name, made.path());
        EXPECT_TRUE(read_png(made / "frame001.png") == read_png(readme_picture(name)))
            << name << ": " << advice;
    }
}

TEST(ReadmePictures, TheAnimationIsWhatItsScriptGivesToday) {
    SCOPED_TRACE(advice);
    const test::ScratchFolder made;
    const test::ScratchFolder shown;
    make_frames("animation", "tour", made.path());
    fs::copy_file(readme_picture("tour"), shown / "tour.png");
    ASSERT_EQ(test::run({{CLAMSHELL_APNGDIS, "tour.png", "frame"}, shown.path()}).status, 0);

    const std::vector<fs::path> wanted = frames_in(made.path());
    const std::vector<fs::path> found = frames_in(shown.path());
    ASSERT_GT(wanted.size(), 1U);
    ASSERT_EQ(found.size(), wanted.size());
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        ASSERT_TRUE(read_png(found[index]) == read_png(wanted[index])) << found[index];
        ASSERT_EQ(delay_of(found[index]), delay_of(wanted[index])) << found[index];
    }
}

}  // namespace
}  // namespace clamshell::sim
