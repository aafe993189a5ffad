#include <gmock/gmock.h>

#include "tests/support/app/rig.hpp"

namespace clamshell::master {
namespace {

class Latest : public testing::Test {
protected:
    Latest() { rig.start(test::master_game); }

    std::span<const LatestGames::Entry> entries() const {
        return static_cast<LatestGames*>(rig.game("master").screen().journal())->entries();
    }
    void win_after(const char* guesses) {
        rig.type(guesses);
        const Code secret = rig.master().secret();
        rig.type(Text("{}{}{}{}\n", {secret[0], secret[1], secret[2], secret[3]}));
        rig.ctrl('n');
    }
    void abandon_after(const char* guess) {
        rig.type(guess);
        rig.ctrl('n');
        rig.type("y");
    }

    test::Rig rig;
};

TEST_F(Latest, StatisticsGiveTheShareWonAndTheMeanTurns) {
    win_after("");
    win_after("1111\n");
    abandon_after("1111\n");
    rig.ctrl('s');
    EXPECT_TRUE(rig.shows("67%"));
    EXPECT_TRUE(rig.shows("1.50"));
}

// With best play after it, 1123 takes 5625 guesses in all, 1122 takes 5702 and 1111 takes 6318.
TEST_F(Latest, StatisticsGiveTheMeanCostAndItsTrend) {
    for (const char* guess : {"1111\n", "1111\n", "1122\n", "1123\n"}) {
        abandon_after(guess);
    }
    rig.ctrl('s');
    EXPECT_TRUE(rig.shows("4 games: 0.28 turns lost each, improving"));
    rig.press(Key::escape);
    for (int game = 0; game < 4; ++game) {
        abandon_after("1111\n");
    }
    rig.ctrl('s');
    EXPECT_TRUE(rig.shows("8 games: 0.41 turns lost each, worsening"));
}

TEST_F(Latest, KeepsTwentyGamesAndEachOpensItsReview) {
    abandon_after("2222\n");
    abandon_after("1234\n1111\n");
    for (int game = 0; game < 19; ++game) {
        abandon_after("1123\n");
    }
    rig.restart();
    ASSERT_EQ(entries().size(), 20U);
    rig.ctrl('s');
    rig.tap("L: Latest games");
    EXPECT_TRUE(rig.shows("Classic: lost in 1, cost 0.00"));
    rig.press(Key::left, 20);
    EXPECT_THAT(rig.speech(), testing::HasSubstr("Classic: lost in 2"));
    rig.press(Key::enter);
    EXPECT_EQ(rig.dialog(), "Review");
    EXPECT_TRUE(rig.shows("blunder"));
}

TEST_F(Latest, StatisticsAreResetOnlyAfterAQuestion) {
    win_after("");
    for (const auto& [answer, played] : {std::pair{"n", 1}, {"y", 0}}) {
        rig.ctrl('s');
        rig.type("r");
        EXPECT_EQ(rig.dialog(), "Reset the statistics?");
        rig.type(answer);
        rig.restart();
        EXPECT_EQ(rig.game("master").tallies.of(0, false).played, played);
        EXPECT_EQ(std::ssize(entries()), played);
    }
}

TEST_F(Latest, GivesNoCostOnABoardWithoutMarks) {
    rig.restart(test::master_on({{5, 5, true}, 10}));
    rig.type("11111\n" + test::typed(rig.master().secret(), 5));
    rig.ctrl('s');
    EXPECT_THAT(rig.speech(), testing::Not(testing::HasSubstr("cost")));
    rig.type("l");
    EXPECT_TRUE(rig.shows("Custom: won in 2, no marks"));
}

TEST_F(Latest, ForgetsOnlyTheCostsThatEarlierVersionsSavedForLargeBoards) {
    const auto cost_read = [this](const master::Setup& setup, int saved) {
        Deal deal(setup, Seed{1});
        deal.guess(deal.secret());
        std::array<std::uint8_t, 64> room{};
        save::NumberWriter out(room);
        deal.write_finished(out);
        out.put(saved);
        save::NumberReader in({room.data(), out.size()});
        rig.game("master").screen().journal()->read(in);
        EXPECT_TRUE(in.finished_well());
        rig.restart();
        return entries().front().cost;
    };
    EXPECT_EQ(cost_read(presets[0], 251), 250);
    EXPECT_EQ(cost_read(presets[1], 251), std::nullopt);
    EXPECT_EQ(cost_read(presets[1], 1'000'250), 250);
}

}  // namespace
}  // namespace clamshell::master
