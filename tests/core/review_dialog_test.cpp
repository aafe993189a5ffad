#include <gmock/gmock.h>

#include "tests/support/app/rig.hpp"

namespace clamshell::shell {
namespace {

using testing::HasSubstr;

/// A classic game whose secret is 6565.
class ReviewDialog : public testing::Test {
protected:
    ReviewDialog() { rig.start(test::master_game); }

    const master::Deal& game() const { return rig.master(); }
    std::size_t counted() const {
        return static_cast<const master::LatestGames*>(rig.game("master").screen().journal())
            ->entries()
            .size();
    }

    test::Rig rig;
};

TEST_F(ReviewDialog, SumsUpTheGameOnScreenInSpeechAndInTheStateLine) {
    rig.type("1122\n6565\n");
    EXPECT_THAT(rig.state_line(), testing::Not(HasSubstr("\"review\"")));
    rig.type("r");
    EXPECT_TRUE(rig.shows("2 guesses: par 4.3, choices cost 0.1, luck saved 2.4"));
    EXPECT_THAT(rig.state_line(), HasSubstr(R"("review":{"par":4.340,"turns":[{"left":1296,"cost":0.059,)"));
    EXPECT_THAT(rig.state_line(), HasSubstr(R"("best":[1,1,2,3],"mark":"good")"));
    EXPECT_THAT(rig.speech(), HasSubstr("Turns lost 0.06, luck cost 0.14"));
    rig.press(Key::escape);
    EXPECT_THAT(rig.state_line(), testing::Not(HasSubstr("\"review\"")));
}

TEST_F(ReviewDialog, ShowsItsFirstPageBeforeAnyWorkAndJudgesALostGame) {
    for (int turn = 0; turn < 10; ++turn) {
        rig.type("1111\n");
    }
    rig.send(Event::press(strike(key_for('r'), Modifiers::none)), 0);
    EXPECT_TRUE(rig.shows("Judging your guesses..."));
    rig.press(Key::page_down, 2);
    EXPECT_TRUE(rig.shows("10"));
    EXPECT_TRUE(rig.shows("Lost in 10, 3.9 to go: par 4.3, choices cost 9.5, luck cost 0.1"));
}

TEST_F(ReviewDialog, TriesAgainFromATappedTurnOutsideTheStatistics) {
    rig.type("1122\n3344\n5566\n6565\nr");
    rig.tap(rig.spot(2));
    rig.tap("T: Try again");
    EXPECT_EQ(rig.dialog(), "");
    EXPECT_EQ(game().played(), 2);
    rig.restart();
    rig.type("6565\n");
    EXPECT_EQ(game().status(), Status::won);
    EXPECT_TRUE(rig.master().replay());
    EXPECT_EQ(counted(), 1U);
}

TEST_F(ReviewDialog, OpensOnTheTurnThatCostMostAndSaysWhy) {
    rig.type("1123\n4456\n5546\n1566\n4565\n6555\n5565\n5565\n6565\nr");
    EXPECT_TRUE(rig.shows("Only one code still fitted, and playing it would have won."));
    EXPECT_THAT(rig.state_line(), HasSubstr(R"("why":"This repeats turn 7, so it told you nothing.")"));
    rig.press(Key::up, 9);
    EXPECT_TRUE(rig.shows("This was a good guess. A lucky reply left 81 of 1296 codes."));
}

TEST_F(ReviewDialog, TriesAPastGameAgain) {
    rig.type("1122\n6565\n");
    const GameId past = rig.master().id();
    rig.ctrl('n');
    rig.type("1111\n");
    rig.ctrl('g');
    rig.tap("Yes");
    rig.ctrl('s');
    rig.type("l");
    rig.press(Key::left);
    rig.type("\n");
    rig.press(Key::down);
    rig.type("t");
    EXPECT_EQ(rig.master().id(), past);
    EXPECT_EQ(game().played(), 1);
}

TEST_F(ReviewDialog, KnowsWhichGuessesWereHintsAfterARestart) {
    rig.type("h\nh");
    rig.restart();
    rig.type("\nh");
    rig.ctrl('z');
    rig.type("1111\n");
    rig.restart();
    EXPECT_EQ(game().played(), 3);
    EXPECT_EQ(game().hinted(), 0b011);
}

TEST_F(ReviewDialog, ShowsEachTurnAsItIsJudged) {
    rig.type("1111\n2234\n5555\n6565\n");
    rig.send(Event::press(strike(key_for('r'))), 0);
    for (int slice = 0; slice < 1000 && !rig.shows("625 left"); ++slice) {
        rig.send(Event::press(strike(Key::left)), 1);
    }
    EXPECT_TRUE(rig.shows("625 left") && rig.shows("blunder"));
    EXPECT_TRUE(rig.shows("Judging your guesses..."));
}

TEST_F(ReviewDialog, StartsAgainIfAHintHasUsedItsSearchMeanwhile) {
    const auto review_after = [](int slices) {
        test::Rig played;
        played.start(test::master_on(master::presets[1]));
        played.type("11223\n34455\n" + test::typed(played.master().secret(), 5));
        played.send(Event::press(strike(key_for('r'))), slices);
        played.ctrl('n');
        played.type("12345\nh");
        played.ctrl('s');
        played.type("l\n");
        return played.speech();
    };
    const std::string whole = review_after(test::Rig::all_slices);
    EXPECT_THAT(whole, HasSubstr("3 guesses"));
    for (const int slices : {3, 10, 30}) {
        EXPECT_EQ(review_after(slices), whole);
    }
}

TEST(ReviewWithoutMarks, GivesOnlyFactsOnEveryScreen) {
    for (const sim::DeviceProfile& device : sim::device_profiles) {
        test::Rig rig(device);
        rig.start(test::master_on({{5, 5, true}, 10}));
        rig.type("11223\n11223\n" + test::typed(rig.master().secret(), 5) + "r");
        EXPECT_THAT(rig.speech(), HasSubstr("This repeats turn 1, so it told you nothing."));
        EXPECT_THAT(rig.speech(), HasSubstr("3 guesses. This board has no marks."));
        rig.press(Key::up);
        EXPECT_THAT(rig.speech(),
                    testing::ContainsRegex("This could have won. Its reply left [0-9]+ of 3125 codes."));
        rig.ctrl('c');
        EXPECT_THAT(*rig.clipboard, HasSubstr("⚫⚫⚫⚫⚫\nWon in 3 guesses, coach on\n"));
        const std::string state = rig.state_line();
        EXPECT_THAT(state, HasSubstr(R"("turns":[{"left":3125,"cost":)"));
        EXPECT_THAT(state, testing::Not(HasSubstr("\"mark\"")));
        EXPECT_THAT(rig.speech() + state.substr(state.find("\"dialog\"")),
                    testing::Not(testing::ContainsRegex("[Bb]est|good|slip|blunder|cost|Luck|par ")));
    }
}

}  // namespace
}  // namespace clamshell::shell
