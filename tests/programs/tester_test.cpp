#include "simulator/tester/tester.hpp"

#include <gmock/gmock.h>

namespace clamshell {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Tester, SendsKeysOnAClockThatOnlyWaitingMoves) {
    Tester witness({.device = "revo"});
    witness.type("aé");
    witness.hold("Left");
    EXPECT_THAT(witness.state(), HasSubstr(R"("held":1,"width":480,"now":0,"typed":[97,233,63495])"));
    witness.release("Left");
    witness.wait(3'600'000);
    EXPECT_THAT(witness.state(), HasSubstr(R"("held":0,"width":480,"now":3600000)"));
}

TEST(Tester, SeesPixelsAndHearsBeeps) {
    Tester witness;
    EXPECT_EQ(witness.pixel({5, 7}), Colour{0});
    witness.tap({5, 7});
    EXPECT_EQ(witness.pixel({5, 7}), Colour{0xFFF});
    EXPECT_THROW(witness.pixel({640, 0}), std::out_of_range);
    EXPECT_FALSE(witness.shows("Witness"));
    witness.press("Enter");
    EXPECT_THAT(witness.beeps(), ElementsAre(Tone{440, 20}));
}

TEST(Tester, RestartsWithTheSaveAndNothingElse) {
    Tester witness({.save = sim::Bytes{41}});
    witness.press("Enter");
    witness.restart();
    EXPECT_EQ(witness.save(), sim::Bytes{42});
    EXPECT_THAT(witness.state(), AllOf(HasSubstr(R"("starts":1,"count":42)"), HasSubstr(R"("typed":[])")));
}

TEST(Tester, SaysWhatIsWrong) {
    Tester witness;
    EXPECT_THAT([] { Tester(); }, ThrowsMessage<std::runtime_error>(HasSubstr("one Tester at a time")));
    witness.press("Esc");
    EXPECT_TRUE(witness.closed());
    EXPECT_THAT([&] { witness.press("a"); }, ThrowsMessage<std::runtime_error>(HasSubstr("has closed")));
    witness.restart();
    EXPECT_THAT([&] { witness.press("Entre"); }, ThrowsMessage<std::runtime_error>(HasSubstr("Entre")));
}

}  // namespace
}  // namespace clamshell
