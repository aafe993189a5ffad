#include <gmock/gmock.h>

#include "tests/support/app/rig.hpp"

namespace clamshell::shell {
namespace {

/// A classic game whose secret is 6565.
class Sharing : public testing::Test {
protected:
    Sharing() { rig.start(test::master_game); }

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
