#include <gtest/gtest.h>

#include "core/save/save_file.hpp"
#include "tests/support/app/fullest_state.hpp"
#include "tests/support/app/rig.hpp"

namespace clamshell::app {
namespace {

class Application : public testing::Test {
protected:
    Application() { rig.start(); }

    const master::Game& game() const { return rig.state().master.game; }
    const stats::Tally& classic(bool assisted = false) const {
        return rig.state().statistics.tally({0}, assisted);
    }
    void type_secret() {
        const master::Code secret = game().secret();
        rig.type(Text("{}{}{}{}\n", {secret[0], secret[1], secret[2], secret[3]}));
    }

    test::Rig rig;
};

TEST_F(Application, OpensGamesFromHomeByLetterArrowsAndPointer) {
    EXPECT_EQ(rig.state().open, std::nullopt);
    rig.type("M");
    EXPECT_EQ(rig.state().open, GameKind::master);
    rig.press(Key::button4);
    rig.press(Key::right);
    rig.press(Key::enter);
    EXPECT_EQ(rig.state().open, GameKind::pairs);
    rig.tap("Home");
    rig.tap("You set the code");
    EXPECT_EQ(rig.state().open, GameKind::codemaker);
}

TEST_F(Application, OpensWhereItWasLeftAndANamedGameResumes) {
    rig.type("m1111\n22");
    rig.ctrl('w');
    rig.type("p1,1\n");
    const save::MasterSlot left = rig.state().master;
    rig.restart({}, 99);
    EXPECT_EQ(rig.state().open, GameKind::pairs);
    EXPECT_EQ(rig.state().pairs.game.open_card(), 0);
    rig.restart({.game = GameKind::master}, 99);
    EXPECT_EQ(rig.state().master, left);
}

TEST_F(Application, DealsANamedGameThatIsOverOrGivenASetup) {
    rig.type("m6565\n");
    rig.restart({.game = GameKind::master}, 2);
    EXPECT_EQ(game().secret(), master::Code(0x652100));
    rig.type("1111\n");
    rig.restart({.game = GameKind::master, .master_setup = master::Setup{}});
    EXPECT_EQ(game().played(), 0);
}

TEST_F(Application, NewGameAsksOnlyIfAGameWithMovesIsUnfinished) {
    rig.type("m12");
    const Seed first = game().seed();
    rig.ctrl('n');
    EXPECT_NE(game().seed(), first);

    rig.type("1111\n");
    rig.ctrl('n');
    EXPECT_EQ(rig.dialog(), "Start a new game?");
    rig.press(Key::escape);
    EXPECT_EQ(game().played(), 1);
    type_secret();
    rig.ctrl('n');
    EXPECT_EQ(rig.dialog(), "");
    EXPECT_EQ(game().played(), 0);
}

TEST_F(Application, PlaysATypedIdAndCatchesAMistypedOne) {
    rig.ctrl('d');
    rig.type("mcr9v q5946\n");
    EXPECT_EQ(rig.dialog(), "Game ID");
    EXPECT_NE(rig.message(), "");
    rig.press(Key::backspace);
    rig.type("5\n");
    EXPECT_EQ(rig.app().navigator().master().id().text().view(), "MCR9V-Q5945");
}

TEST_F(Application, CountsWinsStreaksAndAbandonedGames) {
    rig.type("m1111\n");
    type_secret();
    rig.ctrl('n');
    type_secret();
    rig.ctrl('n');
    rig.type("1111\n");
    rig.ctrl('n');
    rig.type("y");
    EXPECT_EQ(
        classic(),
        (stats::Tally{.played = 3, .won = 2, .streak = 0, .best_streak = 2, .best = 1, .histogram{1, 1}}));
}

TEST_F(Application, CountsNoGameTwice) {
    rig.type("m6565\n");
    rig.restart();
    rig.ctrl('z');
    rig.ctrl('y');
    rig.ctrl('d');
    rig.press(Key::button2);
    rig.type("6565\n");
    EXPECT_EQ(game().status(), Status::won);
    EXPECT_EQ(classic().played, 1);
    EXPECT_EQ(classic(true).played, 0);
}

TEST_F(Application, MenuRunsItsItemsByKeyAndByPointer) {
    rig.type("m");
    rig.press(Key::menu);
    EXPECT_TRUE(rig.shows("Ctrl+N"));
    rig.press(Key::left);
    rig.press(Key::enter);
    EXPECT_EQ(rig.dialog(), "Statistics");
    rig.press(Key::escape);

    rig.press(Key::menu);
    rig.tap("Play");
    rig.tap("Redo");
    EXPECT_EQ(rig.message(), "There is nothing to redo");
    rig.press(Key::menu);
    rig.tap(Point{500, 190});
    EXPECT_FALSE(rig.app().navigator().menu_open());
}

TEST_F(Application, SetUpRefusesAnImpossibleBoard) {
    rig.type("p");
    rig.ctrl('b');
    rig.type("\t3\n");
    EXPECT_EQ(rig.message(), "A board needs an even number of cards");
    rig.type("\t12\n");
    EXPECT_EQ(rig.state().pairs.game.setup().board, (pairs::Board{3, 12}));
}

TEST_F(Application, PaintsLittleForACursorMoveAndNothingForAKeyWithNoJob) {
    rig.type("m");
    rig.press(Key::right);
    EXPECT_GT(rig.painted(), 0);
    EXPECT_LT(rig.painted(), 640 * 200 / 20);
    rig.type("x");
    EXPECT_EQ(rig.painted(), 0);
}

// The rig itself fails on clipped text, and on anything that leaves the screen.
class EveryView : public testing::TestWithParam<int> {
protected:
    test::Rig rig{sim::device_profiles.at(GetParam())};
};

TEST_P(EveryView, OfTheFrameFits) {
    save::Buffer buffer;
    const std::span<const std::uint8_t> fullest = save::encode(*test::fullest_state(), buffer);
    rig.disk.save.emplace(fullest.begin(), fullest.end());
    rig.start();
    ASSERT_EQ(rig.message(), "");
    for (const char screen : {'p', 'm', 'y', ' '}) {
        rig.ctrl('w');
        rig.press(key_for(screen));
        rig.press(Key::menu);
        rig.press(Key::right, 3);
        for (const char dialog : {'b', 'k', 'd'}) {
            rig.ctrl(dialog);
            EXPECT_NE(rig.dialog(), "");
            for (int field = 0; field < 6 && screen != ' '; ++field) {
                rig.press(Key::right, 4);
                rig.press(Key::down);
            }
            rig.press(Key::escape);
        }
    }
    rig.press(Key::help);
    rig.press(Key::right, 7);
    EXPECT_EQ(rig.dialog(), "About Clamshell");
    rig.press(Key::escape);
    rig.ctrl('s');
    rig.press(Key::up);
    rig.press(Key::right, stats::Category::count);
    rig.press(Key::escape);
    rig.ctrl('d');
    rig.type("WWWWWWWWWWW");
    EXPECT_EQ(rig.message(), "A game ID has ten characters");
}

TEST_P(EveryView, OfMasterFitsOnEveryBoard) {
    for (int pegs = master::min_pegs; pegs <= master::max_pegs; ++pegs) {
        for (int turns = master::min_turns; turns <= master::max_turns; ++turns) {
            // Ten colours make the widest palette, and the longest counts.
            const int colours = turns % 4 == 0 ? master::max_colours : turns % 4 + 1;
            rig.disk = {};
            rig.start(
                {.game = GameKind::master, .master_setup = master::Setup{{pegs, colours, true}, turns}});
            rig.type(std::string(pegs, rig.state().master.game.secret()[0] == 1 ? '2' : '1') + "\n");
            rig.ctrl('g');
            rig.type("y");
            EXPECT_TRUE(rig.shows("YOU GAVE UP"));
        }
    }
}

TEST_P(EveryView, OfPairsFitsOnEveryBoard) {
    for (int rows = pairs::min_side; rows <= pairs::max_rows; ++rows) {
        for (int cols = pairs::min_side; cols <= pairs::max_cols; cols += 1 + rows % 2) {
            rig.disk = {};
            rig.start({.id = GameId{.game = GameKind::pairs,
                                    .pairs = {{rows, cols}, pairs::Opponent::forgetful, true}}});
            rig.ctrl('k');
            rig.type("\t  \n");
            EXPECT_EQ(rig.state().settings.faces, save::Faces::pictures);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Screens, EveryView, testing::Values(0, 1),
                         [](const testing::TestParamInfo<int>& device) {
                             return std::string(sim::device_profiles.at(device.param).name);
                         });

}  // namespace
}  // namespace clamshell::app
