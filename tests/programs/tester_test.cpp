#include "simulator/tester/tester.hpp"

#include <gmock/gmock.h>

namespace clamshell {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Tester, SendsKeysOnAClockThatOnlyWaitingMoves) {
    Tester probe({.device = "revo"});
    probe.type("aé");
    probe.hold("Left");
    EXPECT_THAT(probe.state(), HasSubstr(R"("held":1,"width":480,"now":0,"typed":[97,233,63495])"));
    probe.release("Left");
    probe.wait(3'600'000);
    EXPECT_THAT(probe.state(), HasSubstr(R"("held":0,"width":480,"now":3600000)"));
}

TEST(Tester, SeesPixelsAndHearsBeeps) {
    Tester probe;
    EXPECT_EQ(probe.pixel({5, 7}), Colour{0});
    probe.tap({5, 7});
    EXPECT_EQ(probe.pixel({5, 7}), Colour{0xFFF});
    EXPECT_THROW(probe.pixel({640, 0}), std::out_of_range);
    EXPECT_FALSE(probe.shows("Probe"));
    probe.press("Enter");
    EXPECT_THAT(probe.beeps(), ElementsAre(Tone{440, 20}));
}

TEST(Tester, RestartsWithTheSaveAndNothingElse) {
    Tester probe({.save = sim::Bytes{41}});
    probe.press("Enter");
    probe.restart();
    EXPECT_EQ(probe.save(), sim::Bytes{42});
    EXPECT_THAT(probe.state(), AllOf(HasSubstr(R"("starts":1,"count":42)"), HasSubstr(R"("typed":[])")));
}

TEST(Tester, SaysWhatIsWrong) {
    Tester probe;
    EXPECT_THAT([] { Tester(); }, ThrowsMessage<std::runtime_error>(HasSubstr("one Tester at a time")));
    probe.press("Esc");
    EXPECT_TRUE(probe.closed());
    EXPECT_THAT([&] { probe.press("a"); }, ThrowsMessage<std::runtime_error>(HasSubstr("has closed")));
    probe.restart();
    EXPECT_THAT([&] { probe.press("Entre"); }, ThrowsMessage<std::runtime_error>(HasSubstr("Entre")));
}

}  // namespace
}  // namespace clamshell
