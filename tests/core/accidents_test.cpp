// Nothing is lost, changed or miscounted by a slip.

#include <gmock/gmock.h>

#include "tests/support/app/deck.hpp"
#include "tests/support/app/rig.hpp"

namespace clamshell::shell {
namespace {

using master::Code;
using testing::HasSubstr;
using testing::Not;

/// A classic game whose secret is 6565.
class Accidents : public testing::Test {
protected:
    Accidents() { rig.start(test::master_game); }

    const master::Deal& game() const { return rig.master(); }
    Code row() const { return rig.master().row.balls(); }
    const Tally& classic(bool assisted = false) const { return rig.game("master").tallies.of(0, assisted); }

    void deal_pairs(pairs::Opponent opponent) {
        rig.disk = {};
        rig.start(test::pairs_on({{2, 2}, opponent}, Seed{1}));
    }
    /// On the 2×2 board.
    void flip(int face, int copy) {
        const pairs::Cell cell = test::cell_of(test::deck_of({2, 2}, Seed{1}), face, copy);
        rig.type(Text("{},{}\n", {cell / 2 + 1, cell % 2 + 1}));
    }
    Point card(int face, int copy) const {
        return rig.spot(test::cell_of(test::deck_of({2, 2}, Seed{1}), face, copy));
    }

    test::Rig rig;
};

TEST_F(Accidents, TheIdOfTheGameInProgressResumesIt) {
    rig.type("1122\n");
    rig.restart(Launch::of(rig.master().id()));
    EXPECT_EQ(game().played(), 1);
    rig.ctrl('d');
    rig.type("MCR9V-Q5945\n");
    EXPECT_EQ(rig.dialog(), "");
    EXPECT_EQ(game().played(), 1);
    EXPECT_EQ(classic().played, 0);
}

TEST_F(Accidents, ALaunchThatWouldReplaceAGameAsksOrElseSetsItAside) {
    rig.type("1122\n");
    test::Start super = test::master_on(master::presets[1]);
    super.ask_first = true;
    rig.restart(super);
    EXPECT_EQ(rig.dialog(), "Start a new game?");
    rig.restart();
    EXPECT_EQ(rig.dialog(), "Start a new game?");
    rig.type("n");
    rig.restart();
    EXPECT_EQ(rig.dialog(), "");
    EXPECT_EQ(game().played(), 1);

    rig.restart(super);
    rig.type("y11223\n");
    EXPECT_EQ(game().setup(), master::presets[1]);
    rig.restart(test::master_on({}));
    EXPECT_EQ(total_of(rig.app().games()).played, 1);
    rig.ctrl('w');
    rig.type("u");
    EXPECT_EQ(game().setup(), master::presets[1]);
    EXPECT_EQ(game().played(), 1);
}

TEST_F(Accidents, ALinkToAFinishedGameKeepsItsResult) {
    rig.type("6565\n");
    Launch link = Launch::of(rig.master().id());
    link.keep_result = true;
    rig.restart(link);
    EXPECT_EQ(game().status(), Status::won);
    rig.restart(Launch::of(rig.master().id()));
    EXPECT_EQ(game().played(), 0);
}

TEST_F(Accidents, RepliesThatCannotAllBeTrueDoNotEndTheGame) {
    for (const char* replies : {"10\n10\n10\n04\n", "00\n00\n00\n04\n"}) {
        rig.disk = {};
        rig.start(test::codemaker_on({{}, 4}));
        rig.type(replies);
        const int played = rig.codemaker().played();
        ASSERT_GT(played, 0);
        rig.ctrl('w');
        rig.restart();
        rig.type("y");
        EXPECT_EQ(rig.codemaker().played(), played);
        rig.ctrl('n');
        EXPECT_EQ(rig.dialog(), "Start a new game?");
    }
}

TEST_F(Accidents, AClaimThatAProbeWasTheCodeDoesNotEndTheGame) {
    rig.start(test::codemaker_game);
    rig.type("00\n30\n");
    EXPECT_TRUE(rig.shows("This guess cannot be the code: it is a probe. Score it all the same."));
    rig.type("40\n");
    EXPECT_EQ(rig.codemaker().progress(), Progress::under_way);
}

TEST_F(Accidents, OneEnterTooManyKeepsTheResult) {
    deal_pairs(pairs::Opponent::nobody);
    for (const int face : {0, 1}) {
        flip(face, 0);
        flip(face, 1);
    }
    rig.press(Key::enter, 2);
    rig.wait(1000);
    rig.press(Key::button1);
    EXPECT_TRUE(rig.shows("YOU WIN"));
    rig.wait(500);
    rig.press(Key::enter);
    EXPECT_EQ(rig.pairs().moves(), 0);
}

TEST_F(Accidents, ADoubleClickOnAMissIsOneClick) {
    for (const pairs::Opponent opponent : {pairs::Opponent::person, pairs::Opponent::nobody}) {
        deal_pairs(opponent);
        rig.tap(card(0, 0));
        rig.tap(card(1, 0));
        rig.tap_again(card(1, 0));
        EXPECT_TRUE(rig.pairs().miss_showing());
        EXPECT_FALSE(rig.pairs().open_card());
        rig.tap(card(1, 0));
        EXPECT_TRUE(rig.pairs().open_card());
    }
}

TEST_F(Accidents, UndoBringsBackTheRowThatAHintOrACopyReplaced) {
    rig.type("1122\n");
    for (const char* key : {"h", "c"}) {
        rig.type("65");
        rig.type(key);
        const Code filled = row();
        rig.ctrl('z');
        EXPECT_EQ(row(), Code(0x650000));
        rig.ctrl('z');
        EXPECT_EQ(row(), Code{});
        rig.ctrl('y');
        EXPECT_EQ(row(), Code(0x650000));
        rig.ctrl('y');
        EXPECT_EQ(row(), filled);
        rig.ctrl('z');
        rig.ctrl('z');
    }
    EXPECT_EQ(game().played(), 1);
}

TEST_F(Accidents, UndoWarnsBeforeItWouldTakeBackAGuess) {
    rig.type("1122\n123");
    rig.press(Key::button3);
    EXPECT_EQ(rig.message(), "Row emptied. Another undo counts as assistance");
    rig.press(Key::button3);
    rig.ctrl('y');
    rig.ctrl('y');
    EXPECT_EQ(game().played(), 1);
    EXPECT_EQ(row(), Code(0x123000));
}

TEST_F(Accidents, AChordThatIsNotBoundDoesNothing) {
    rig.type("1234");
    const sim::Bytes before = rig.save_bytes();
    for (const Modifiers held : {Modifiers::alt, Modifiers::chr, Modifiers::ctrl}) {
        for (const Key key :
             {Key::enter, Key::backspace, Key::space, Key::up, Key::button1, key_for('5'), key_for('h')}) {
            rig.send(Event::press(strike(key, held)));
        }
    }
    EXPECT_EQ(rig.save_bytes(), before);
    rig.send(Event::press(strike(key_for('?'), Modifiers::chr)));
    EXPECT_EQ(rig.dialog(), "Master: rules");
}

TEST_F(Accidents, TypingPastAHeldBallSaysSo) {
    rig.type("1114 \n12");
    EXPECT_EQ(rig.message(), "");
    rig.type("34");
    EXPECT_EQ(row(), Code(0x124400));
    EXPECT_EQ(rig.message(), "Held ball 4 was skipped");

    rig.ctrl('n');
    rig.type("y1111");
    rig.press(Key::left, 3);
    rig.type(" \n1234");
    EXPECT_EQ(rig.message(), "Held ball 1 was skipped");
}

TEST_F(Accidents, LateHelpSparesNoStreakAndHidesNoLoss) {
    rig.type("6565\n");
    rig.ctrl('n');
    rig.type("1111\nh");
    rig.restart();
    rig.ctrl('g');
    rig.type("y");
    EXPECT_EQ(classic().played, 2);
    EXPECT_EQ(classic().streak, 0);
    EXPECT_EQ(classic(true).played, 0);
}

TEST_F(Accidents, AWinWithLateHelpEndsTheUnaidedStreakButOneWithHelpThroughoutDoesNot) {
    rig.type("6565\n");
    for (const auto& [opening, streak] : {std::pair{"", 1}, {"1111\n", 0}}) {
        rig.ctrl('n');
        rig.type(opening);
        while (game().status() == Status::playing) {
            rig.type("h\n");
        }
        EXPECT_EQ(classic().streak, streak);
    }
    EXPECT_EQ(classic().played, 1);
    EXPECT_EQ(classic(true).won, 2);
}

TEST_F(Accidents, AReplayIsShownAsOne) {
    EXPECT_FALSE(rig.shows("Practice"));
    rig.ctrl('g');
    rig.type("y");
    rig.ctrl('d');
    rig.press(Key::button2);
    rig.type("6565\n");
    rig.restart();
    EXPECT_TRUE(rig.shows("Practice"));
    EXPECT_TRUE(rig.shows("1 turn, in practice that is not counted."));
    EXPECT_THAT(rig.state_line(), HasSubstr(R"("replay":true)"));
}

TEST_F(Accidents, ACardThatWasPeekedAtIsStillUpWhenItsDealIsOpenedAgain) {
    deal_pairs(pairs::Opponent::nobody);
    flip(0, 0);
    const GameId id = rig.pairs().id();
    rig.ctrl('n');
    rig.restart(Launch::of(id));
    EXPECT_TRUE(rig.pairs().open_card());
}

TEST_F(Accidents, ADoubleTapOnUndoTakesBackNoGuess) {
    rig.type("1122\n123");
    rig.tap(rig.button("Undo"));
    rig.tap_again(rig.button("Undo"));
    EXPECT_EQ(row(), Code{});
    EXPECT_EQ(game().played(), 1);
    EXPECT_FALSE(game().assisted());
}

TEST_F(Accidents, ATapOnHintAsksFirstInAnUnaidedDailyGameAndAKeyDoesNot) {
    rig.restart({.daily = true});
    rig.tap("Hint");
    EXPECT_EQ(rig.dialog(), "Take a hint?");
    rig.tap("No");
    EXPECT_FALSE(game().assisted());
    rig.tap("Hint");
    rig.tap("Yes");
    EXPECT_EQ(row(), game().hint());
    EXPECT_NE(row(), Code{});
    rig.tap("Hint");
    EXPECT_EQ(rig.dialog(), "");

    rig.change_date({rig.date.days + 1});
    rig.restart({.daily = true});
    rig.type("h");
    EXPECT_TRUE(game().assisted());
}

TEST_F(Accidents, StatisticsOpenAtTheTallyThatHasTheGame) {
    rig.type("1122\n6565\nrt");
    rig.ctrl('s');
    EXPECT_THAT(rig.state_line(), testing::AllOf(HasSubstr(R"("played":1)"), HasSubstr("Wins in a row")));
    rig.press(Key::escape);
    rig.ctrl('w');
    rig.press(Key::right);
    rig.ctrl('s');
    EXPECT_TRUE(rig.shows("Master, Classic"));
}

TEST_F(Accidents, StatisticsOpenAtPairsInAGameForTwo) {
    deal_pairs(pairs::Opponent::person);
    rig.ctrl('s');
    EXPECT_TRUE(rig.shows("Pairs, Custom"));
}

TEST_F(Accidents, TheCoachNeverWarnsAgainstItsOwnHint) {
    rig.disk = {};
    rig.start(test::master_game, 4);
    rig.type("h\nh");
    ASSERT_TRUE(master::contradicted_turn(row(), 4, game().turns()));
    rig.ctrl('w');
    rig.restart();
    rig.type("m");
    EXPECT_TRUE(rig.shows("This hint is a probe: it cannot be the code, but its reply tells the most."));
    EXPECT_THAT(rig.state_line(), Not(HasSubstr("contradicts")));
}

}  // namespace
}  // namespace clamshell::shell
