#include <gmock/gmock.h>

#include "tests/simulator/eka1/bench.hpp"

namespace clamshell::eka1::test {
namespace {

class LongWork : public testing::Test {
protected:
    LongWork() {
        bench.adjust = make_console_program;
        bench.options.longest_step = 100'000;
        bench.options.files = &files;
    }

    Files files;
    Bench bench;
};

TEST_F(LongWork, IsNoEndlessLoopAndMovesTheClock) {
    bench.run("time_26_million_instructions");
    EXPECT_NEAR(bench.reported().at(0), 1'000'000, 100);
    EXPECT_THAT(bench.timeouts, testing::AllOf(testing::SizeIs(26), testing::Each(0)));
}

TEST_F(LongWork, TakesAFrameProgramNoTime) {
    Bench frames;
    frames.run("time_26_million_instructions");
    EXPECT_EQ(frames.reported().at(0), 0);
}

TEST_F(LongWork, ALoopOnTheClockEndsAndAlwaysAtTheSameCount) {
    bench.run("watch_the_clock");
    const int looks = bench.reported().at(0);
    EXPECT_GT(looks, 100'000);
    bench.run("watch_the_clock");
    EXPECT_EQ(bench.reported().at(0), looks);
}

TEST_F(LongWork, LetsATimerRunOut) {
    bench.run("calculate_past_a_timer");
    EXPECT_THAT(bench.reported(), testing::ElementsAre(1, 0));
}

TEST_F(LongWork, KeepsEveryKey) {
    bench.events.assign(500, Event::press(strike(Key::space)));
    bench.run("calculate_then_read_keys");
    EXPECT_EQ(bench.reported().at(0), 500);
}

TEST_F(LongWork, ShowsWhatWasDrawnThoughTheFocusReturns) {
    bench.events = {{.code = EventCode::focus_gained}, Event::system(SystemCommand::close)};
    EXPECT_THAT(bench.failure_of("draw_then_spin"), testing::StartsWith("not-responding: "));
    EXPECT_EQ(bench.screen.surface().row(0)[0], 0xFFF);
}

}  // namespace
}  // namespace clamshell::eka1::test
