#include <gmock/gmock.h>

#include "tests/support/app/rig.hpp"

namespace clamshell::shell {
namespace {

/// A classic game whose secret is 6565.
class Sharing : public testing::Test {
protected:
    Sharing() { rig.start(test::master_game); }

    void win() { rig.type("1111\n2234\n5555\n6565\n"); }
    void copy_with(int slices) { rig.send(Event::press(strike(key_for('c'), Modifiers::ctrl)), slices); }

    test::Rig rig;
};

TEST_F(Sharing, CopiesTheIdDuringAGameEvenUnderADialog) {
    rig.press(Key::help);
    rig.ctrl('c');
    EXPECT_EQ(rig.clipboard, "MCR9V-Q5945");
    EXPECT_THAT(rig.state_line(), testing::HasSubstr(R"("clipboard":"MCR9V-Q5945")"));
}

TEST_F(Sharing, SaysThatTheCoachWasOffOnlyIfItWasOffThroughout) {
    for (const bool peeks : {false, true}) {
        rig.game("master").settings[master::coach_setting] = 0;
        rig.ctrl('n');
        rig.type("1122\n");
        for (int change = 0; peeks && change < 2; ++change) {
            rig.ctrl('k');
            rig.type(" \n");
        }
        rig.type(test::typed(rig.master().secret()));
        rig.restart();
        rig.ctrl('c');
        EXPECT_THAT(*rig.clipboard, testing::HasSubstr(peeks ? "coach on" : "coach off"));
    }
}

TEST_F(Sharing, CopiesAResultThatAFriendCanPaste) {
    rig.link = "https://example.org/games-night/#id=";
    rig.type("5661\n6565\n");
    rig.ctrl('c');
    EXPECT_EQ(rig.clipboard,
              "Clamshell Master\n⚫⚪⚪➖ best\n⚫⚫⚫⚫ slip\nWon in 2 guesses, par 4.3, coach on\nMCR9V-Q5945\n"
              "https://example.org/games-night/#id=MCR9V-Q5945");
    rig.ctrl('v');
    EXPECT_EQ(rig.master().status(), Status::won);

    test::Rig other;
    other.start(test::master_game, 2);
    other.type("1111\n");
    other.clipboard = rig.clipboard;
    other.ctrl('v');
    EXPECT_EQ(other.dialog(), "");
    EXPECT_EQ(other.master().id(), rig.master().id());
}

TEST_F(Sharing, DoesNotCallGivingUpALossInNoGuesses) {
    rig.ctrl('g');
    rig.tap("Yes");
    rig.ctrl('c');
    EXPECT_EQ(rig.clipboard, "Clamshell Master\nGave up before the first guess\nMCR9V-Q5945");
}

TEST_F(Sharing, AnswersKeysWhileItWorksAndCopiesOnceHoweverOftenItIsAsked) {
    win();
    copy_with(1);
    copy_with(1);
    rig.send(Event::press(strike(Key::help)), 0);
    EXPECT_NE(rig.dialog(), "");
    EXPECT_EQ(rig.copies, 0);
    rig.press(Key::escape);
    EXPECT_EQ(rig.copies, 1);
    EXPECT_THAT(*rig.clipboard, testing::HasSubstr("➖➖➖➖ blunder\n"));
    EXPECT_EQ(rig.message(), "Result copied, ready to share");
}

TEST_F(Sharing, SaysThatItIsWorkingOnlyAfterAMoment) {
    rig.type("1111\n1112\n2222\n2223\n3333\n3334\n4444\n4445\n5555\n6565\n");
    copy_with(1);
    EXPECT_EQ(rig.message(), "");
    while (rig.message().empty() && rig.time_until_due() == 0) {
        rig.send({EventCode::switch_on}, 1);
    }
    EXPECT_EQ(rig.message(), "Working out the result...");
}

TEST_F(Sharing, CopiesNothingOnceAnotherGameIsInView) {
    win();
    copy_with(1);
    rig.ctrl('n');
    EXPECT_EQ(rig.copies, 0);
    EXPECT_EQ(rig.message(), "You left the game before its result was copied");
}

TEST_F(Sharing, UsesTheReviewThatHasBeenSeen) {
    win();
    rig.type("r");
    rig.press(Key::escape);
    copy_with(0);
    EXPECT_EQ(rig.copies, 1);
}

TEST_F(Sharing, HasTheResultReadyBeforehandOnlyInABrowser) {
    for (const bool is_browser : {false, true}) {
        rig.is_browser = is_browser;
        rig.copies = 0;
        rig.ctrl('n');
        rig.type("1111\n" + test::typed(rig.master().secret()));
        EXPECT_NE(rig.time_until_due(), 0);
        copy_with(0);
        EXPECT_EQ(rig.copies, is_browser ? 1 : 0);
    }
    rig.send(Event::press(strike(key_for('r'))), 0);
    EXPECT_TRUE(rig.shows("blunder"));
}

TEST_F(Sharing, SaysWhyNot) {
    const auto after = [this](char letter) {
        rig.ctrl(letter);
        return rig.message();
    };
    EXPECT_EQ(after('v'), "There is nothing to paste");
    rig.clipboard = "See you at eight, and bring the dog";
    EXPECT_EQ(after('v'), "There is no game ID in that text");
    rig.clipboard.reset();
    EXPECT_EQ(after('v'), "There is no clipboard here");
    EXPECT_EQ(after('c'), "There is no clipboard here. The ID is MCR9V-Q5945");
    rig.restart(test::codemaker_game);
    EXPECT_EQ(after('c'), "There is no game ID to copy");
}

}  // namespace
}  // namespace clamshell::shell
