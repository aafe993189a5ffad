#include <gmock/gmock.h>

#include <set>

#include "tests/support/app/child.hpp"
#include "tests/support/app/deck.hpp"
#include "tests/support/app/rig.hpp"

namespace clamshell::pairs {
namespace {

TEST(GentleComputer, LosesAboutTwoGamesInThreeToAChild) {
    int won = 0;
    for (std::uint32_t seed = 0; seed < 600; ++seed) {
        won += test::play_as_a_child({{}, Opponent::gentle}, Seed{seed}) == Status::won ? 1 : 0;
    }
    EXPECT_NEAR(won, 400, 30);
}

TEST(GentleComputer, HasIdsThatNoOtherSetupHad) {
    for (int number = 0; number < 1 << shell::setup_bits; ++number) {
        const pairs::Setup setup = setup_of(static_cast<shell::SetupNumber>(number));
        EXPECT_EQ(static_cast<int>(number_of(setup)), number);
        EXPECT_EQ(setup.opponent == Opponent::gentle, number >= 1320);
    }
}

TEST(SmallBoards, ShowPicturesFromTheWholeSetUnlessOtherFacesAreChosen) {
    std::set<std::string> seen;
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        const FaceSet faces({2, 3}, Faces::automatic, Seed{seed});
        std::set<std::string> dealt;
        for (const int face : {0, 1, 2}) {
            dealt.emplace(faces.picture_of(static_cast<Face>(face))->name);
        }
        EXPECT_EQ(dealt.size(), 3U);
        seen.merge(dealt);
    }
    EXPECT_EQ(seen.size(), ui::card_pictures.size());
    EXPECT_EQ(faces_for({4, 4}, Faces::digits), Faces::digits);
    EXPECT_EQ(faces_for({3, 4}, Faces::letters), Faces::letters);
    EXPECT_EQ(faces_for({4, 5}, Faces::automatic), Faces::digits);
}

TEST(SmallBoards, AndTheGentleComputerComeFirstInTheirLists) {
    test::Rig rig;
    rig.start(test::pairs_game);
    rig.ctrl('b');
    rig.press(Key::left, 2);
    rig.press(Key::up, 2);
    rig.press(Key::right, 2);
    rig.press(Key::enter);
    EXPECT_EQ(rig.pairs().setup(), (pairs::Setup{{3, 4}, Opponent::gentle}));
    rig.ctrl('s');
    EXPECT_TRUE(rig.shows("Pairs against: Gentle computer"));
}

TEST(SmallBoards, EachHasItsOwnTally) {
    test::Rig rig;
    for (const std::string name : {"2×3", "3×4", "4×4"}) {
        rig.start(test::pairs_on({{name.front() - '0', name.back() - '0'}}));
        rig.ctrl('s');
        EXPECT_TRUE(rig.shows("Pairs, " + name));
    }
}

class ForAChild : public testing::Test {
protected:
    void win() {
        const std::vector<Face> deck = test::deck_of(rig.pairs().setup().board, rig.pairs().seed());
        for (int card = 0; card < std::ssize(deck); ++card) {
            rig.tap(rig.button(name_of(test::cell_of(deck, card / 2, card % 2))));
            for (const ui::Scene::Shape& shape : rig.app().scene().shapes()) {
                if (shape.kind == ui::Scene::Kind::text) {
                    EXPECT_THAT(std::string(rig.app().scene().text_of(shape)),
                                testing::Not(testing::ContainsRegex("Par|ID|[0-9],[0-9]")));
                }
            }
        }
    }

    std::string name_of(Cell cell) const {
        const int cols = rig.pairs().setup().board.cols;
        return "Row " + std::to_string(cell / cols + 1) + ", column " + std::to_string(cell % cols + 1);
    }

    test::Rig rig;
};

TEST_F(ForAChild, OneTapDealsPicturesAndLeavesAnotherGameAlone) {
    rig.start(test::pairs_game);
    rig.game("pairs").settings[faces_setting] = static_cast<int>(Faces::digits);
    rig.type("1,1 1,2\n");
    const shell::GameId own = rig.pairs().id();
    rig.ctrl('w');
    rig.tap("For a child");
    EXPECT_EQ(rig.pairs().setup(), (pairs::Setup{{2, 3}}));
    rig.type(" ");
    EXPECT_THAT(rig.state_line(), testing::ContainsRegex(R"("cards":\["[a-z]{3,}")"));
    rig.ctrl('w');
    rig.type("p");
    EXPECT_EQ(rig.pairs().id(), own);
    EXPECT_EQ(rig.pairs().moves(), 1);
}

TEST_F(ForAChild, AWinOffersTheSameSizeAndTheNext) {
    rig.start();
    rig.type("f");
    win();
    const Seed first = rig.pairs().seed();
    rig.restart();
    rig.tap(rig.spot(-2));
    EXPECT_NE(rig.pairs().seed(), first);
    for (const Board larger : {Board{3, 4}, {4, 4}, {4, 5}}) {
        win();
        rig.tap(rig.spot(-3));
        EXPECT_EQ(rig.pairs().setup().board, larger);
    }
}

TEST_F(ForAChild, KeepsItsPicturesAndButtonsBeyondThePlayersOwnLargestSmallBoard) {
    rig.start(test::pairs_on({{4, 4}}));
    for (int round = 0; round < 3; ++round) {
        win();
        rig.tap(rig.button("Larger"));
        EXPECT_EQ(rig.pairs().setup().board, (Board{4, 5}));
    }
    rig.type(" ");
    EXPECT_THAT(rig.state_line(), testing::ContainsRegex(R"("cards":\["[a-z]{3,}")"));
}

TEST_F(ForAChild, ATapMaySlideWithinACardButNotFarNorOffIt) {
    rig.start();
    rig.become(sim::device_profiles.back());
    rig.tap("For a child");
    const Rect card = rig.app().scene().area_of({ui::Target::Zone::view, 0});
    const Point middle = card.centre();
    rig.drag({middle.x - 20, middle.y}, {middle.x + 20, middle.y});
    rig.drag({card.right - 2, middle.y}, {card.right + 14, middle.y});
    EXPECT_EQ(rig.pairs().open_card(), std::nullopt);
    rig.drag(middle, {middle.x + 16, middle.y + 16});
    EXPECT_EQ(rig.pairs().open_card(), 0);
}

TEST_F(ForAChild, ResumesItsBoardAndLeadsToNoOtherGame) {
    rig.start(test::pairs_on({{4, 13}}));
    rig.type("1,1 1,2\n");
    const Deal parents = rig.pairs();
    rig.ctrl('w');
    rig.type("f");
    win();
    rig.tap(rig.spot(-3));
    rig.type("1,1 1,2 ");
    const shell::GameId childs = rig.pairs().id();
    rig.clipboard = "MCR9V-Q5945";
    for (const char shortcut : std::string_view("bdvlskg")) {
        rig.ctrl(shortcut);
        EXPECT_EQ(rig.dialog(), "") << shortcut;
    }
    EXPECT_THAT(rig.hotspots(), testing::Not(testing::HasSubstr("Set up")));
    rig.press(Key::menu);
    EXPECT_FALSE(rig.shows("Set up a game") || rig.shows("Tools"));
    rig.ctrl('w');
    rig.restart();
    rig.type("f");
    EXPECT_EQ(rig.pairs().id(), childs);
    rig.ctrl('n');
    rig.type("y");
    EXPECT_EQ(rig.pairs().setup().board, (Board{3, 4}));
    rig.restart(test::pairs_game);
    EXPECT_EQ(rig.pairs().record()[0], parents.record()[0]);
    EXPECT_EQ(total_of(rig.app().games()).played, 0);
}

TEST_F(ForAChild, SpaceTurnsACardAfterAnyStrayKeys) {
    for (const char* strays : {"a", "qwerty", "7", "1,", ",,", "9,9", "1,1,"}) {
        rig.start(test::pairs_on({{2, 3}}, Seed{1}));
        rig.type(strays + std::string(" "));
        EXPECT_EQ(rig.pairs().open_card(), 0) << strays;
        rig.disk = {};
    }
}

class TwoPeople : public testing::Test {
protected:
    TwoPeople() { rig.start(test::pairs_on({{2, 3}, Opponent::person}, Seed{1})); }

    const Deal& game() const { return rig.pairs(); }

    void move(int first_face, int second_face) {
        const std::vector<Face> deck = test::deck_of({2, 3}, game().seed());
        rig.tap(rig.spot(test::cell_of(deck, first_face, 0)));
        rig.tap(rig.spot(test::cell_of(deck, second_face, 1)));
    }
    void clear_the_table() {
        for (const int face : {0, 1, 2}) {
            move(face, face);
        }
    }

    test::Rig rig;
};

TEST_F(TwoPeople, EachPairIsMarkedWithWhoWonIt) {
    move(0, 0);
    move(1, 2);
    move(2, 2);
    rig.restart();
    const std::vector<Face> deck = test::deck_of({2, 3}, Seed{1});
    for (const int copy : {0, 1}) {
        EXPECT_EQ(game().owner(test::cell_of(deck, 0, copy)), 0);
        EXPECT_EQ(game().owner(test::cell_of(deck, 2, copy)), 1);
    }
}

TEST_F(TwoPeople, TakeTurnsToStartAndKeepASeriesThatAnAbandonedGameLeavesAlone) {
    clear_the_table();
    EXPECT_TRUE(rig.shows("Series 1-0 to Player 1"));
    rig.ctrl('n');
    EXPECT_EQ(game().player_to_move(), 1);
    move(0, 0);
    rig.ctrl('n');
    rig.type("y");
    rig.restart();
    EXPECT_EQ(game().player_to_move(), 1);
    clear_the_table();
    rig.ctrl('n');
    EXPECT_EQ(game().player_to_move(), 0);
    EXPECT_THAT(rig.state_line(), testing::HasSubstr(R"("series":[1,1])"));
}

TEST_F(TwoPeople, SeeTheScoresAndTheSeriesAfterAMissInARematch) {
    clear_the_table();
    rig.ctrl('n');
    move(0, 1);
    for (const sim::DeviceProfile& device : sim::device_profiles) {
        rig.become(device);
        EXPECT_THAT(rig.speech(), testing::HasSubstr("No match"));
        EXPECT_FALSE(rig.shows(rig.message())) << device.name;
        EXPECT_TRUE(rig.shows("1-0") || rig.shows("Series: 1-0")) << device.name;
    }
}

TEST_F(TwoPeople, ADoubleTapSharesOnce) {
    clear_the_table();
    const Point share = rig.button("Share");
    rig.tap(share);
    rig.tap_again(share);
    EXPECT_EQ(rig.copies, 1);
}

TEST_F(TwoPeople, LeaveNoSeriesInTheSaveOfALaterGameAlone) {
    clear_the_table();
    rig.ctrl('n');
    rig.restart(test::pairs_on({}));
    rig.restart();
    EXPECT_EQ(rig.notice(), "");
    EXPECT_EQ(game().setup(), pairs::Setup{});
    EXPECT_EQ(rig.disk.save, rig.save_bytes());
}

TEST_F(TwoPeople, SettingUpWithNothingChangedKeepsTheSeries) {
    clear_the_table();
    rig.ctrl('n');
    move(0, 0);
    rig.ctrl('b');
    rig.type("\nn");
    rig.ctrl('n');
    rig.type("y");
    EXPECT_EQ(rig.pairs().series(), (Series{1, {1, 0}}));
    rig.ctrl('b');
    rig.type("\n");
    EXPECT_EQ(rig.pairs().series(), (Series{1, {1, 0}}));
    rig.ctrl('g');
    rig.type("yp");
    EXPECT_EQ(rig.pairs().series(), (Series{1, {1, 0}}));
}

}  // namespace
}  // namespace clamshell::pairs
