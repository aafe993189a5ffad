// The exact rules of Pairs with an opponent, and what each kind of game adds to the statistics.

#include <gtest/gtest.h>

#include "core/games/pairs/facts.hpp"
#include "tests/support/app/deck.hpp"
#include "tests/support/app/rig.hpp"

namespace clamshell::pairs::duels {
namespace {

/// A game whose cards are named by their faces.
struct KnownGame {
    explicit KnownGame(const Setup& setup, Seed seed = Seed{1})
        : game(setup, seed), deck(test::deck_of(setup.board, seed)) {}

    Cell card(int face, int copy = 0) const { return test::cell_of(deck, face, copy); }
    void miss(int face, int other) { ASSERT_TRUE(game.flip(card(face)) && game.flip(card(other))); }
    void match(int face) { ASSERT_TRUE(game.flip(card(face)) && game.flip(card(face, 1))); }
    Move misses(int times) const {
        return {static_cast<std::uint8_t>(card(0)), static_cast<std::uint8_t>(card(1)), times};
    }

    Deal game;
    std::vector<Face> deck;
};

TEST(Stalemate, TakesExactlyFourPassesInARow) {
    KnownGame known({{4, 5}, Opponent::person});
    const auto pass_three_times = [&known] {
        for (const int passes : {1, 2, 3}) {
            known.miss(0, 1);
            ASSERT_EQ(known.game.passes(), passes);
            ASSERT_EQ(known.game.status(), Status::playing);
        }
    };
    known.miss(0, 1);
    pass_three_times();
    known.miss(2, 3);
    pass_three_times();
    known.match(4);
    pass_three_times();
    known.miss(0, 1);
    EXPECT_TRUE(known.game.stalemate());
}

TEST(Stalemate, ARunOfPassesReplaysAsItWasPlayedAndNoFurther) {
    for (int times = 1; times <= 5; ++times) {
        KnownGame known({{4, 5}, Opponent::person});
        known.miss(0, 1);
        Deal replayed = known.game;
        ASSERT_EQ(replayed.make(known.misses(times)), times <= 4);
        for (int pass = 0; pass < std::min(times, 4); ++pass) {
            known.miss(0, 1);
        }
        EXPECT_TRUE(times > 4 || replayed == known.game) << times;
    }
}

TEST(ForgetfulComputer, RecallsTheLastThreeMovesAndNoMore) {
    const auto recalled = [](int moves_ago) {
        int games = 0;
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            KnownGame known({{4, 13}, Opponent::forgetful}, Seed{seed});
            for (int move = 0; move < moves_ago; ++move) {
                known.miss(2 * move, 2 * move + 1);
            }
            known.game.flip(known.card(0, 1));
            games += known.game.computer_choice() == known.card(0) ? 1 : 0;
        }
        return games;
    };
    EXPECT_EQ(recalled(3), 20);
    EXPECT_LE(recalled(4), 2) << "one in 45 is a lucky guess";
}

// Scripts and recordings rely on it.
TEST(PerfectComputer, ChoosesTheCardsThatItDidInTheFirstRelease) {
    Deal game({{4, 5}, Opponent::perfect}, Seed{7});
    ASSERT_TRUE(game.flip(0) && game.flip(1));
    const Cell first = game.computer_choice();
    game.flip(first);
    EXPECT_EQ(std::pair(first, game.computer_choice()), std::pair(9, 15));
}

class PairsTable : public testing::Test {
protected:
    const Deal& game() const { return rig.pairs(); }
    void deal(const pairs::Setup& setup, std::uint32_t seed = 1) {
        rig.restart(test::pairs_on(setup, Seed{seed}));
        deck = test::deck_of(setup.board, Seed{seed});
    }
    void turn(int face, int copy) {
        const Cell cell = test::cell_of(deck, face, copy);
        const int cols = game().setup().board.cols;
        rig.type(Text("{},{}\n", {cell / cols + 1, cell % cols + 1}).view());
    }
    void match(int first_face, int last_face) {
        for (int face = first_face; face <= last_face; ++face) {
            turn(face, 0);
            turn(face, 1);
        }
    }
    void miss(int face = 0) {
        turn(face, 0);
        turn(face + 1, 0);
    }
    /// Takes all the pairs but two, and shows the computer those.
    void leave_two_pairs(Board board) {
        deal({board, Opponent::perfect});
        match(2, board.pairs() - 1);
        miss();
        rig.wait(20'000);
        ASSERT_EQ(game().score(1), 2);
    }
    const shell::Tally& tally(bool assisted = false) const {
        return rig.game("pairs").tallies.of(rig.pairs().result().category, assisted);
    }

    void SetUp() override { rig.start(); }

    test::Rig rig;
    std::vector<Face> deck;
};

TEST_F(PairsTable, KeepsTheLargestLeadOverTheComputerAndADrawIsNoWin) {
    leave_two_pairs({2, 5});
    EXPECT_EQ(tally().best, 1);
    leave_two_pairs({4, 4});
    EXPECT_EQ(tally().best, 4);
    leave_two_pairs({3, 4});
    leave_two_pairs({2, 4});
    EXPECT_EQ(game().status(), Status::lost);
    // The shares were 60, 75, 66 and 50 per cent.
    EXPECT_EQ(
        tally(),
        (shell::Tally{
            .played = 4, .won = 3, .best_streak = 3, .best = 4, .histogram = {0, 0, 0, 0, 0, 1, 2, 1}}));
}

TEST_F(PairsTable, KeepsTheFewestMovesAloneAndBinsOneMoveOverParApartFromPar) {
    for (std::uint32_t over_par = 0; over_par <= 1; ++over_par) {
        deal({{4, 5}}, over_par);
        for (int moves = 10; moves < game().par() + static_cast<int>(over_par); ++moves) {
            miss();
        }
        match(0, 9);
        EXPECT_EQ(tally().histogram[over_par], 1);
    }
    deal({{4, 5}}, 2);
    match(0, 9);
    EXPECT_EQ(tally().best, 10);
}

TEST_F(PairsTable, CountsKimsGameAsAssistedAndTwoPeopleNotAtAll) {
    deal({{2, 2}, Opponent::person});
    match(0, 1);
    EXPECT_EQ(rig.game("pairs").tallies, shell::Tallies{});
    deal({{2, 2}, Opponent::nobody, true});
    rig.press(Key::enter);
    match(0, 1);
    EXPECT_EQ(tally(false).played, 0);
    EXPECT_EQ(tally(true).played, 1);
}

TEST_F(PairsTable, ShowsKimsBoardForAFifthOfASecondACard) {
    deal({{6, 6}, Opponent::nobody, true});
    rig.wait(7199);
    EXPECT_TRUE(game().studying());
    rig.wait(1);
    EXPECT_FALSE(game().studying());
}

TEST_F(PairsTable, EachPaceIsWhatItsNameSays) {
    const auto& names = pairs_facts.settings[pace_setting].choices;
    std::uint32_t seed = 0;
    for (const auto& [name, pause] :
         {std::pair<std::string_view, int>{"Slow", 2000}, {"Normal", 1200}, {"Fast", 600}}) {
        deal({{4, 5}, Opponent::perfect}, ++seed);
        rig.game("pairs").settings[pace_setting] =
            static_cast<int>(std::find(names.begin(), names.end(), name) - names.begin());
        miss();
        rig.wait(pause - 1);
        EXPECT_FALSE(game().open_card()) << name;
        rig.wait(1);
        EXPECT_TRUE(game().open_card()) << name;
    }
}

TEST_F(PairsTable, SavesTheComputersMoveWithoutAnotherKey) {
    deal({{4, 13}, Opponent::perfect});
    miss();
    rig.wait(60'000);
    const int moves = game().moves();
    ASSERT_GT(moves, 1);
    rig.start();
    EXPECT_EQ(game().moves(), moves);
}

TEST_F(PairsTable, TheIdOfAFinishedGameDealsItAgainAsAReplayThatIsNotCounted) {
    deal({{2, 2}});
    match(0, 1);
    rig.ctrl('d');
    rig.type(rig.pairs().id().text().view());
    rig.press(Key::enter);
    EXPECT_EQ(game().moves(), 0);
    EXPECT_TRUE(rig.pairs().replay());

    match(0, 1);
    EXPECT_EQ(game().status(), Status::won);
    EXPECT_EQ(tally().played, 1);
}

}  // namespace
}  // namespace clamshell::pairs::duels
