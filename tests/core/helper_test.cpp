#include <gmock/gmock.h>

#include "core/base/random.hpp"
#include "tests/support/app/rig.hpp"

namespace clamshell::master {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string keys_for(Reply reply) {
    return std::to_string(reply.right) + std::to_string(reply.wrong) + "\n";
}

std::vector<Reply> replies_of(const ReplyDeal& deal) {
    std::vector<Reply> replies;
    for (const Turn& turn : deal.turns()) {
        replies.push_back(turn.reply);
    }
    return replies;
}

class Helper : public testing::Test {
protected:
    Helper() { rig.start(test::helper_game); }

    std::span<const Turn> turns() const { return rig.helper().turns(); }

    test::Rig rig;
};

TEST_F(Helper, TakesAGuessAndItsReplyAndCounts) {
    rig.ctrl('w');
    rig.type("b112210\n33");
    rig.restart();
    EXPECT_THAT(rig.state_line(),
                HasSubstr(R"("rows":[{"guess":[1,1,2,2],"right":1,"wrong":0}],"remaining":256,)"
                          R"("entry":[3,3,0,0])"));
    rig.type("4401\n");
    EXPECT_EQ(turns().back(), (Turn{Code(0x334400), {0, 1}}));
}

TEST_F(Helper, AddsNoTurnThatIsHalfEntered) {
    rig.type("112\n");
    EXPECT_EQ(rig.message(), "Not all spaces filled...");
    rig.type("2\n");
    EXPECT_EQ(rig.message(), "Now enter its reply: right, then wrong");
    rig.type("31\n");
    EXPECT_EQ(rig.message(), "With all others right, one ball cannot be misplaced");
    EXPECT_TRUE(turns().empty());
}

TEST_F(Helper, BackspaceGoesBackFromTheReplyIntoTheGuess) {
    rig.type("112210");
    rig.press(Key::backspace, 2);
    rig.type("302\n");
    EXPECT_EQ(turns().back(), (Turn{Code(0x112300), {0, 2}}));
}

TEST_F(Helper, CorrectsAnEarlierGuessOrReplyAndKeepsTheNextGuess) {
    rig.type("112210\n334400\n55\t\t01\n\t");
    rig.press(Key::left);
    rig.type("5\n");
    EXPECT_THAT(std::vector(turns().begin(), turns().end()),
                testing::ElementsAre(Turn{Code(0x112200), {0, 1}}, Turn{Code(0x334500), {0, 0}}));
    EXPECT_EQ(rig.helper().next_row.balls(), Code(0x550000));
}

TEST_F(Helper, KeysTypedDuringALongCountAreKept) {
    rig.start({test::helper_game.game, number_of({{6, 10, true}, 12})});
    rig.type("12345612\n78901212");
    rig.send(Event::press(strike(Key::enter)), 0);
    ASSERT_TRUE(rig.screen_of<master::HelperScreen>().busy());
    rig.type("34");
    EXPECT_EQ(rig.helper().next_row.balls(), Code(0x340000));
}

TEST_F(Helper, HintsBreakACodeAndNothingIsCounted) {
    for (int turn = 0; turn < 5 && rig.helper().progress() != shell::Progress::over; ++turn) {
        rig.type("h");
        const Reply reply = score(rig.helper().next_row.balls(), Code(0x365200));
        rig.type(keys_for(reply));
    }
    EXPECT_EQ(turns().back().guess, Code(0x365200));
    EXPECT_THAT(rig.state_line(), HasSubstr(R"("status":"won")"));
    EXPECT_EQ(rig.game("helper").tallies, shell::Tallies{});
}

TEST_F(Helper, UndoRubsOutAHalfTypedGuessBeforeItTakesBackATurn) {
    rig.type("112210\n33");
    rig.ctrl('z');
    EXPECT_EQ(turns().size(), 1U);
    EXPECT_EQ(rig.helper().next_row.balls(), Code{});
    rig.ctrl('z');
    EXPECT_TRUE(turns().empty());
}

TEST_F(Helper, AHintOrTheListTakesInTheCorrectionThatIsShowing) {
    rig.type("112210\n\t00h");
    EXPECT_EQ(turns()[0].reply, Reply{});
    EXPECT_EQ(score(Code(0x112200), rig.helper().next_row.balls()), Reply{});
    EXPECT_EQ(flaw_in(rig.helper().next_row.balls(), {}), Flaw::none);
    rig.type("\t04l");
    EXPECT_THAT(rig.state_line(), HasSubstr(R"("codes":[[2,2,1,1]])"));
}

TEST_F(Helper, UndoBringsBackTheTurnsThatACorrectionToAWinDropped) {
    rig.type("112210\n334401\n\t\t40\n");
    ASSERT_EQ(turns().size(), 1U);
    rig.restart();
    rig.ctrl('z');
    EXPECT_THAT(std::vector(turns().begin(), turns().end()),
                testing::ElementsAre(Turn{Code(0x112200), {1, 0}}, Turn{Code(0x334400), {0, 1}}));
}

TEST_F(Helper, AReplyWithARefusedDigitMustBeTypedAgain) {
    rig.type("1122 5 0\n");
    EXPECT_TRUE(turns().empty());
    rig.type("21\n3344 5 1 0\n");
    EXPECT_THAT(std::vector(turns().begin(), turns().end()),
                testing::ElementsAre(Turn{Code(0x112200), {2, 1}}, Turn{Code(0x334400), {1, 0}}));
}

TEST_F(Helper, WorksByPenAlone) {
    for (const int colour : {1, 1, 2}) {
        rig.tap(rig.spot(palette_spot + colour));
    }
    rig.drag(rig.spot(palette_spot + 5), rig.spot(3));
    rig.tap("2");  // The last that is drawn, which counts the wrong places.
    rig.tap("Add");
    EXPECT_EQ(turns().back(), (Turn{Code(0x112500), {0, 2}}));
}

TEST_F(Helper, TheTrueCodeShowsExactlyTheWrongRepliesAndEnterMendsEach) {
    rig.type("112200\n334400\n556600\n");
    EXPECT_THAT(rig.state_line(), HasSubstr(R"("remaining":0)"));
    rig.type("s1565\n");
    EXPECT_THAT(rig.state_line(), HasSubstr(R"("fault":1,"misjudged":[1,3])"));
    EXPECT_TRUE(rig.shows("is 1,0") && rig.shows("is 2,1"));
    rig.type("\n");
    EXPECT_THAT(rig.state_line(), HasSubstr(R"("fault":3,"misjudged":[3])"));
    rig.type("\n");
    EXPECT_EQ(rig.message(), "Every reply agrees with that code");
    EXPECT_EQ(rig.helper().misjudged(Code(0x156500)), 0);
}

TEST_F(Helper, TheCheckFindsASlipThatOtherCodesStillFitAndEscLeavesIt) {
    rig.start(test::codemaker_game);
    rig.type("10\ns6666\n");
    EXPECT_THAT(rig.state_line(), HasSubstr(R"("misjudged":[1])"));
    rig.press(Key::escape);
    EXPECT_THAT(rig.state_line(), Not(HasSubstr("misjudged")));
    EXPECT_EQ(rig.screen_of<master::CodemakerScreen>().phase(), HelperScreen::Phase::asking);
    EXPECT_EQ(rig.codemaker().turns()[0].reply, (Reply{1, 0}));
}

TEST_F(Helper, EnterChangesNoReplyAndVisitsEachMarkedTurn) {
    rig.type("111130\n556600\n222230\n");
    EXPECT_THAT(rig.state_line(), HasSubstr(R"("fault":3,"suspects":[1,3])"));
    EXPECT_THAT(rig.speech(), HasSubstr("Turn 1 may be wrong"));
    for (const int turn : {0, 2}) {
        rig.type("\n");
        EXPECT_EQ(rig.screen_of<HelperScreen>().turn(), turn);
    }
    EXPECT_THAT(replies_of(rig.helper()), ElementsAre(Reply{3, 0}, Reply{0, 0}, Reply{3, 0}));
}

TEST_F(Helper, TheCheckLightsTheReplyThatEnterSavesAndLeavingSavesNothing) {
    rig.type("112200\n334400\ns1565\n");
    EXPECT_THAT(rig.state_line(), HasSubstr(R"("reply":{"turn":1,"right":1,"wrong":0})"));
    rig.type("\t\t");
    EXPECT_EQ(turns()[0].reply, Reply{});
    rig.press(Key::right);
    rig.press(Key::up);
    rig.type("\n");
    EXPECT_EQ(turns()[0].reply, (Reply{1, 1}));
}

TEST_F(Helper, ATapOnAnotherRowKeepsAChangedReply) {
    rig.type("112210\n334401\n556602");
    rig.tap(rig.button("Turn 1"));
    rig.type("01");
    rig.tap(rig.button("Turn 1"));
    rig.tap(rig.button("Turn 2"));
    EXPECT_THAT(rig.state_line(), HasSubstr(R"("reply":{"turn":2,)"));
    rig.type("31");
    rig.tap(rig.button("Turn 3"));
    EXPECT_EQ(rig.message(), "With all others right, one ball cannot be misplaced");
    rig.type("10");
    rig.tap(rig.button("Turn 3"));
    rig.type("\n");
    EXPECT_THAT(replies_of(rig.helper()), ElementsAre(Reply{0, 1}, Reply{1, 0}, Reply{0, 2}));
}

class SettingTheCode : public testing::Test {
protected:
    SettingTheCode() { rig.start(test::codemaker_game); }

    const HelperScreen& screen() const { return rig.screen_of<CodemakerScreen>(); }

    /// Slips on one turn, and takes the main action whenever no code fits. Gives the code that is broken.
    Code play(Code secret, int slip_turn, Random& random) {
        for (int step = 0; step < 30 && screen().phase() < HelperScreen::Phase::cracked; ++step) {
            if (screen().phase() == HelperScreen::Phase::contradiction) {
                EXPECT_EQ(rig.codemaker().misjudged(secret), 1 << slip_turn);
                EXPECT_NE(screen().suspects() & 1 << slip_turn, 0);
                rig.type("\n");
                rig.type(rig.dialog().empty() ? "" : test::typed(secret));
                continue;
            }
            const Reply truth = score(rig.codemaker().next_row.balls(), secret);
            Reply given = truth;
            while (screen().turn() == slip_turn && (given == truth || !reply_possible(given, 4))) {
                given = {static_cast<std::uint8_t>(random.below(4)),
                         static_cast<std::uint8_t>(random.below(5))};
            }
            rig.type(keys_for(given));
        }
        return rig.codemaker().cracked() ? rig.codemaker().turns().back().guess : Code{};
    }

    test::Rig rig;
};

TEST_F(SettingTheCode, WhenNoCodeFitsTheMainActionAsksForTheCodeAndMendsOnlyTheSlip) {
    rig.type("01\n11\n20\n20\n");
    EXPECT_THAT(rig.state_line(), HasSubstr(R"("suspects":[2,3,4]},"buttons":["Check",)"));
    rig.type("\n");
    EXPECT_THAT(replies_of(rig.codemaker()), ElementsAre(Reply{0, 1}, Reply{1, 1}, Reply{2, 0}, Reply{2, 0}));
    rig.type("2554\n\n");
    EXPECT_THAT(replies_of(rig.codemaker()), ElementsAre(Reply{0, 1}, Reply{1, 2}, Reply{2, 0}, Reply{2, 0}));
    EXPECT_EQ(rig.codemaker().next_row.balls(), Code(0x255400));
}

TEST_F(SettingTheCode, ACorrectionIsKeptWhenAnotherRowIsTapped) {
    rig.type("01\n11\n20\n20\n");
    rig.tap(rig.button("Turn 2"));
    rig.type("12");
    EXPECT_TRUE(rig.shows("Correct"));
    rig.tap(rig.button("Turn 1"));
    EXPECT_EQ(rig.codemaker().turns()[1].reply, (Reply{1, 2}));
    EXPECT_EQ(screen().turn(), 0);
}

TEST_F(SettingTheCode, AGameWithOneSlipEndsOnThePlayersCode) {
    Random random(Seed{1});
    for (int game = 0; game < 200; ++game) {
        Code secret;
        for (int place = 0; place < 4; ++place) {
            secret.set(place, 1 + random.below(6));
        }
        rig.disk.save.reset();
        rig.start(test::codemaker_game);
        Random slips(Seed{static_cast<std::uint32_t>(game)});
        EXPECT_EQ(play(secret, random.below(3), slips), secret) << "game " << game;
    }
}

}  // namespace
}  // namespace clamshell::master
