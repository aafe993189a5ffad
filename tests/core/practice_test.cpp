// Practice displaces nothing, and nothing changes before the player has confirmed it.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/app/deck.hpp"
#include "tests/support/app/rig.hpp"

namespace clamshell::shell::practice {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// A classic game whose secret is 6565.
class Practice : public testing::Test {
protected:
    Practice() { rig.start(test::master_game); }

    void review_the_latest_game() {
        rig.ctrl('s');
        while (!rig.shows("Master, Classic")) {
            rig.press(Key::left);
        }
        rig.type("l\n");
    }
    void win_a_game_for_two() {
        rig.restart(test::pairs_on({{2, 2}, pairs::Opponent::person}, Seed{1}));
        for (const int card : {0, 1, 2, 3}) {
            rig.tap(rig.spot(test::cell_of(test::deck_of({2, 2}, Seed{1}), card / 2, card % 2)));
        }
    }
    void choose_pictures() {
        rig.ctrl('b');
        rig.press(Key::down, 3);
        rig.press(Key::right, 2);
        rig.press(Key::enter);
    }
    int faces() const { return rig.game("pairs").settings[pairs::faces_setting]; }

    test::Rig rig;
};

TEST_F(Practice, OfAnOlderGameLeavesAFriendsSecretAndAGameInProgress) {
    rig.type("1122\n6565\ns1234\n");
    for (const char* guesses : {"", "5555\n"}) {
        rig.type(guesses);
        const master::Deal friends = rig.master();
        review_the_latest_game();
        rig.type("t6565\n");
        EXPECT_THAT(rig.state_line(), AllOf(HasSubstr(R"("replay":true)"), HasSubstr(R"("status":"won")")));
        rig.restart(Launch::of(friends.id()));
        EXPECT_EQ(rig.master(), friends);
    }
    EXPECT_EQ(total_of(rig.app().games()).played, 1);
}

TEST_F(Practice, IsWhatUndoOpensAfterTheEndAndTheResultStands) {
    rig.restart(test::master_on({{}, 4}));
    const master::Code secret = rig.master().secret();
    rig.type("1111\n1111\n1111\n1111\n");
    rig.ctrl('z');
    EXPECT_EQ(rig.master().played(), 3);
    rig.type(test::typed(secret));
    rig.ctrl('c');
    EXPECT_THAT(*rig.clipboard, HasSubstr("(replay)"));
    rig.tap("Back");
    EXPECT_EQ(rig.master().status(), Status::lost);
    EXPECT_EQ(total_of(rig.app().games()), (Tally{.played = 1}));
}

TEST_F(Practice, LeavesASeries) {
    win_a_game_for_two();
    const pairs::Deal finished = rig.pairs();
    rig.ctrl('d');
    rig.tap("Replay");
    EXPECT_EQ(rig.pairs().moves(), 0);
    rig.tap("Back");
    EXPECT_EQ(rig.pairs(), finished);
}

TEST_F(Practice, IsWhatTheIdOfACountedGameOpens) {
    const GameId first = rig.master().id();
    rig.type("6565\n");
    rig.ctrl('n');
    rig.type("1122\n");
    rig.restart(Launch::of(first));
    EXPECT_TRUE(rig.shows("Practice"));
    rig.ctrl('w');
    rig.ctrl('n');
    EXPECT_TRUE(rig.shows("Your unfinished game of Master (Turn 2 of 10) will count as lost."));
}

TEST_F(Practice, TheFacesChangeOnlyWithTheNewGame) {
    rig.restart(test::pairs_game);
    rig.type("1,1 1,2\n");
    choose_pictures();
    rig.type("n");
    EXPECT_EQ(faces(), 0);
    choose_pictures();
    rig.type("y");
    EXPECT_EQ(faces(), 2);
}

TEST_F(Practice, ASeriesOutlastsASetUpUnlessTheBoardChanges) {
    win_a_game_for_two();
    choose_pictures();
    EXPECT_EQ(rig.pairs().series().wins, (std::array{1, 0}));
    rig.ctrl('b');
    rig.press(Key::enter);
    EXPECT_EQ(rig.pairs().series().wins, (std::array{1, 0}));
    rig.ctrl('b');
    rig.press(Key::right);
    rig.press(Key::enter);
    EXPECT_EQ(rig.pairs().series().wins, (std::array{0, 0}));
}

TEST_F(Practice, AReviewOverAnotherGameCopiesAndDealsItsOwn) {
    rig.type("1122\n6565\n");
    rig.restart(test::pairs_game);
    rig.type("1,1 1,2\n");
    review_the_latest_game();
    rig.ctrl('c');
    EXPECT_THAT(*rig.clipboard, HasSubstr("MCR9V-Q5945"));
    rig.tap("New game");
    EXPECT_EQ(rig.screen(), "master");
    EXPECT_EQ(rig.pairs().moves(), 1);
}

TEST_F(Practice, TheMeanCostOfALossWithLateHelpIsInTheUnaidedTally) {
    rig.type("1111\nh");
    rig.ctrl('g');
    rig.type("y");
    rig.restart();
    rig.ctrl('s');
    EXPECT_THAT(rig.state_line(),
                AllOf(HasSubstr(R"("played":1)"), HasSubstr("Unaided games"), HasSubstr("turns lost")));
}

}  // namespace
}  // namespace clamshell::shell::practice
