#include <gmock/gmock.h>

#include "epoc/formats/e32.hpp"
#include "epoc/formats/sis.hpp"
#include "tests/device/budget.hpp"
#include "tests/simulator/headless.hpp"

namespace clamshell::test {
namespace {

using testing::HasSubstr;

const std::string hello_for_psion = CLAMSHELL_PACKAGE_DIR "/hello-psion.sis";

class Hello : public testing::Test {
protected:
    Outcome play(const std::string& package, const Words& more, const std::string& script) {
        return play_headless(Words{"--run", package, "--state-dir", folder.path().string()} + more, script);
    }

    ScratchFolder folder;
};

TEST_F(Hello, CountsOnEveryDeviceInASaveOfItsOwn) {
    write_file(folder / "Clamshell.sav", "not Hello's");
    const std::map<std::string, std::string> packages{
        {"9210", "9210"}, {"9300", "9300"}, {"5mx", "psion"}, {"revo", "psion"}, {"series7", "psion"}};
    for (const auto& [device, model] : packages) {
        const Outcome outcome = play(CLAMSHELL_PACKAGE_DIR "/hello-" + model + ".sis", {"--device", device},
                                     "key Enter\nclick 9 9\nkey Esc\n");
        EXPECT_EQ(outcome.status, 0) << outcome.err;
    }
    EXPECT_EQ(read_file(folder / "Hello.sav"), std::string("\12\0\0\0", 4));
    EXPECT_EQ(read_file(folder / "Clamshell.sav"), "not Hello's");
}

TEST_F(Hello, HasItsSaveKeptFromTheGamesAndFromARecording) {
    EXPECT_THAT(play(hello_for_psion, {"master"}, "").err, HasSubstr("the package holds Hello"));
    EXPECT_THAT(play(hello_for_psion, {"--record", (folder / "Hello.sav").string()}, "").err,
                HasSubstr("kept for the save"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(Hello, IsSmallAndHoldsNothingOfTheGames) {
    const std::string bytes = read_file(hello_for_psion);
    EXPECT_LT(bytes.size(), 48U << 10);
    for (const char* word : {"Clamshell", "Master", "Pairs", "apple"}) {
        EXPECT_EQ(bytes.find(word), std::string::npos) << word;
    }
}

TEST_F(Hello, StopsOnAProcessorThatMisreadsALongMultiply) {
    epoc::SisPackage package = epoc::read_sis(epoc::read_file(hello_for_psion, epoc::max_sis_size));
    epoc::E32Image program = epoc::read_e32(package.files.front().data);
    for (std::size_t at = 0; at < program.text_size; at += 4) {
        if (const std::uint32_t word = epoc::word_at(program.code, at); (word & 0xFFF000F0) == 0xE0800090) {
            epoc::set_word_at(program.code, at, word & 0xFF7F0FFF);  // UMULL becomes MUL.
        }
    }
    package.files.front().data = epoc::write_e32(program);
    epoc::write_file(folder / "misread.sis", epoc::write_sis(package));
    EXPECT_THAT(play((folder / "misread.sis").string(), {}, "").err, HasSubstr("Hello 1600"));
}

TEST(LongWork, SetsNoTimerBetweenItsSlices) {
    const auto timers_after = [](const char* script) {
        return Trial({"slices", script}, model_5mx).arm.play.report.calls.at("RTimer::After");
    };
    EXPECT_LE(timers_after("type m1111\nkey Enter\nkey h\n"), timers_after("type m1111\nkey Enter\nkey 1\n"));
}

}  // namespace
}  // namespace clamshell::test
