#include <gtest/gtest.h>

#include "tests/support/app/rig.hpp"

namespace clamshell::shell {
namespace {

using master::Code;

/// A classic game whose secret is 6565.
class Master : public testing::Test {
protected:
    Master() { rig.start(test::master_game); }

    const master::Deal& game() const { return rig.master(); }
    Code row() const { return rig.master().row.balls(); }
    const master::MasterScreen& screen() const { return rig.screen_of<master::MasterScreen>(); }

    test::Rig rig;
};

TEST_F(Master, SpendsNoTurnOnARowWithAGap) {
    rig.type("123\n");
    EXPECT_EQ(rig.message(), "Not all spaces filled...");
    EXPECT_EQ(game().played(), 0);
    EXPECT_EQ(row(), Code(0x123000));
}

TEST_F(Master, RepliesInWordsAndEmptiesTheRow) {
    rig.type("5661\n");
    EXPECT_EQ(rig.message(), "1 in the right place, 2 in the wrong place");
    EXPECT_EQ(row(), Code{});
}

TEST_F(Master, RefusesAColourThatTheGameLacks) {
    rig.type("70");
    EXPECT_EQ(rig.message(), "This game has colours 1 to 6");
    EXPECT_EQ(row(), Code{});
}

TEST_F(Master, RefusesARepeatInBullsAndCows) {
    rig.start(test::master_on(master::presets[2]));
    rig.type("1201\n");
    EXPECT_EQ(rig.message(), "No colour may be used twice in this game");
    EXPECT_EQ(game().played(), 0);
    EXPECT_EQ(row(), Code(0x12A100));
}

TEST_F(Master, HoldsAndCopies) {
    rig.type("1234 \n");
    EXPECT_EQ(row(), Code(0x000400));
    rig.type("c");
    EXPECT_EQ(row(), Code(0x123400));
    EXPECT_FALSE(game().assisted());
}

TEST_F(Master, UndoIsFreeUntilItTakesBackAReply) {
    rig.type("1111\n22");
    rig.ctrl('z');
    EXPECT_EQ(row(), Code{});
    EXPECT_FALSE(game().assisted());
    rig.ctrl('z');
    EXPECT_EQ(game().played(), 0);
    EXPECT_TRUE(rig.shows("Assisted"));
    rig.ctrl('y');
    EXPECT_EQ(game().played(), 1);
    EXPECT_TRUE(game().assisted());
}

TEST_F(Master, AsksBeforeGivingUp) {
    rig.ctrl('g');
    rig.press(Key::escape);
    EXPECT_EQ(game().status(), Status::playing);
    rig.ctrl('g');
    rig.press(Key::enter);
    EXPECT_EQ(game().status(), Status::lost);
    EXPECT_TRUE(rig.shows("YOU GAVE UP"));
}

TEST_F(Master, DoesNotTakeCtrlHOrCtrlMForBackspaceOrEnter) {
    rig.type("1234");
    rig.ctrl('h');
    rig.ctrl('m');
    EXPECT_EQ(row(), Code(0x123400));
    EXPECT_EQ(game().played(), 0);
}

TEST_F(Master, IsWonByHintsAloneAndIsThenAssisted) {
    while (game().status() == Status::playing) {
        rig.type("h");
        const bool could_win = !master::contradicted_turn(row(), 4, game().turns());
        EXPECT_EQ(rig.message(), could_win ? "Hint: this could be the code"
                                           : "Hint: a probe that cannot win, but tells the most");
        rig.press(Key::enter);
    }
    EXPECT_EQ(game().status(), Status::won);
    EXPECT_LE(game().played(), 5);
    EXPECT_EQ(rig.game("master").tallies.of(0, true).won, 1);
    EXPECT_EQ(rig.game("master").tallies.of(0, false).played, 0);
}

TEST_F(Master, ShowsALongSearchAndEscCancelsIt) {
    rig.start(test::master_on(master::Setup{{6, 10, true}, 12}));
    rig.type("123456\n");
    rig.send(Event::press(strike(key_for('h'))), 3);
    EXPECT_TRUE(rig.shows("Looking for a hint. Esc cancels."));
    rig.press(Key::escape);
    EXPECT_EQ(rig.message(), "Hint cancelled");
    EXPECT_EQ(row(), Code{});
    EXPECT_FALSE(game().assisted());
}

TEST_F(Master, CoachSaysWhyARowCannotBeTheCode) {
    rig.type("5661\n566");
    EXPECT_TRUE(rig.shows("This cannot be the code: turn 1 would have had more black pegs."));
    rig.press(Key::backspace, 3);
    rig.type("5222");
    EXPECT_TRUE(rig.shows("This cannot be the code: turn 1 would have had fewer pegs."));
}

TEST_F(Master, CoachCountsAndNamesTheTurnThatARowContradicts) {
    rig.type("1122\n3344\n");
    EXPECT_EQ(screen().remaining(), 16);
    EXPECT_TRUE(rig.shows("Codes left"));
    rig.type("53");
    EXPECT_TRUE(rig.shows("This cannot be the code: turn 2 ruled out colour 3."));

    rig.ctrl('k');
    rig.press(Key::right);
    rig.press(Key::enter);
    rig.restart();
    EXPECT_EQ(screen().contradicted_turn(), std::nullopt);
    EXPECT_FALSE(rig.shows("Codes left"));
}

TEST_F(Master, ReviewComesAfterTheGameAndCountsEachTurn) {
    rig.type("1122\nr");
    EXPECT_EQ(rig.message(), "The review comes after the game");
    rig.type("3344\n6565\nr");
    EXPECT_EQ(rig.dialog(), "Review");
    for (const char* codes : {"256 left", "16 left"}) {
        EXPECT_TRUE(rig.shows(codes)) << codes;
    }
}

TEST_F(Master, PlaysByPointer) {
    for (const char* colour : {"6", "5", "6", "5"}) {
        rig.tap(colour);
    }
    EXPECT_EQ(row(), Code(0x656500));
    rig.tap("Guess");
    EXPECT_EQ(game().status(), Status::won);
}

class Codemaker : public testing::Test {
protected:
    using Phase = master::CodemakerScreen::Phase;

    Codemaker() { rig.start(test::codemaker_game); }

    const master::CodemakerScreen& screen() const { return rig.screen_of<master::CodemakerScreen>(); }
    const master::ReplyDeal& game() const { return rig.codemaker(); }
    void send(master::Reply reply) { rig.type(Text("{}{}\n", {reply.right, reply.wrong})); }
    void answer_truly(Code secret) {
        while (screen().phase() == Phase::asking) {
            send(master::score(secret, rig.codemaker().next_row.balls()));
        }
    }

    test::Rig rig;
};

TEST_F(Codemaker, BreaksTheCodeWithinFive) {
    answer_truly(Code(0x362100));
    EXPECT_EQ(screen().phase(), Phase::cracked);
    EXPECT_EQ(game().turns().back().guess, Code(0x362100));
    EXPECT_LE(game().played(), 5);
}

TEST_F(Codemaker, RefusesAReplyThatNoGuessCanEarn) {
    rig.type("31\n");
    EXPECT_EQ(rig.message(), "With all others right, one ball cannot be misplaced");
    rig.type("23\n");
    EXPECT_EQ(rig.message(), "A reply cannot count more than 4 balls");
    EXPECT_EQ(game().played(), 0);
}

TEST_F(Codemaker, ReportsASlipAndGoesOnOnceItIsCorrected) {
    const Code secret(0x656500);
    const master::Reply truth = master::score(secret, rig.codemaker().next_row.balls());
    send({1, 0});
    ASSERT_NE(game().turns()[0].reply, truth);
    answer_truly(secret);
    ASSERT_EQ(screen().phase(), Phase::contradiction);
    EXPECT_EQ(rig.message(), "These replies cannot all be true");

    rig.restart();
    ASSERT_EQ(screen().phase(), Phase::contradiction);
    rig.press(Key::tab, screen().turn());
    send(truth);
    answer_truly(secret);
    EXPECT_EQ(screen().phase(), Phase::cracked);
    EXPECT_EQ(game().turns().back().guess, secret);
}

}  // namespace
}  // namespace clamshell::shell
