#include <gmock/gmock.h>

#include "tests/simulator/headless.hpp"

namespace clamshell::test {
namespace {

using testing::HasSubstr;

class Probe : public testing::TestWithParam<std::string> {
protected:
    Outcome play(const std::string& script, const Words& more = {}) {
        const std::string package = CLAMSHELL_PROBE "-" + GetParam() + ".sis";
        return play_headless(Words{"--run", package, "--state-dir", folder.path().string()} + more, script);
    }
    std::string notes_after(const std::string& script) {
        const Outcome outcome = play(script);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return read_file(folder / "Probe.sav");
    }

    ScratchFolder folder;
};

TEST_P(Probe, SeesKeysGoDownAndComeUpInTime) {
    EXPECT_EQ(notes_after("hold Left\nwait 30\nhold Shift\nwait 5\nrelease Left\nwait 5\nfocus lost"),
              "+14@0 63495 +18@30 -14@35 -18@40 ");
}

TEST_P(Probe, GetsAccentsAsUnicode) {
    EXPECT_THAT(notes_after("type é£€"), testing::ContainsRegex(" 233 .* 163 .* 8364 "));
}

TEST_P(Probe, LetsAWaitEndDuringAMotionThatNeverDoes) {
    EXPECT_EQ(notes_after("key Enter\nwait 70"), "+3@0 13 -3@0 ring ring ring ");
}

TEST_P(Probe, HasItsBeepTracedWhereItCanSound) {
    EXPECT_EQ(play("wait 2\nkey Tab", {"--trace"}).err.find("\nbeep time=2000 hertz=440 ms=50\n") !=
                  std::string::npos,
              GetParam() != "psion");
}

TEST_P(Probe, StopsAtALimitAndKeepsItsSave) {
    const std::string largest = notes_after("key F4");
    EXPECT_EQ(largest.size(), 65536U);
    for (const auto& [key, limit] :
         {std::pair{"F1", "3 menu panes"}, {"F2", "160 bytes in a Text"}, {"F3", "65536 bytes in a save"}}) {
        const Outcome outcome = play(std::string("key ") + key);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr(std::string("it went past the limit of ") + limit + " ["));
        EXPECT_TRUE(read_file(folder / "Probe.sav") == largest);
    }
}

INSTANTIATE_TEST_SUITE_P(Device, Probe, testing::Values("9210", "psion"),
                         [](const auto& info) { return info.param; });

}  // namespace
}  // namespace clamshell::test
