#include <gmock/gmock.h>

#include "tests/core/solver/brute_force.hpp"
#include "tests/support/app/rig.hpp"

namespace clamshell::deduce {
namespace {

using testing::HasSubstr;

TEST(Deduce, HasOneAnswerAndNoSpareClueAndKeepsToItsGrade) {
    for (int number = 0; number < std::ssize(levels); ++number) {
        const Level& level = levels[number];
        const std::vector<master::Code> codes = master::all_codes(level.space);
        for (std::uint32_t seed = 0; seed < 400'000 / codes.size(); ++seed) {
            const Deal deal(static_cast<shell::SetupNumber>(number), Seed{seed});
            ClueSearch search;
            for (search.start(level, Seed{seed}, deal.secret()); !search.step();) {
            }
            const std::vector clues(search.clues().begin(), search.clues().end());
            ASSERT_EQ(master::fitting(codes, clues), std::vector{deal.secret()}) << seed;
            EXPECT_LE(std::ssize(clues), level.most_clues);
            for (int clue = 0; clue < std::ssize(clues); ++clue) {
                std::vector others = clues;
                others.erase(others.begin() + clue);
                EXPECT_GT(master::fitting(codes, others).size(), 1U) << seed;
                EXPECT_THAT(std::ssize(master::fitting(codes, {&clues[clue], 1})),
                            testing::AllOf(testing::Ge(level.fewest_left), testing::Le(level.most_left)));
            }
        }
    }
}

TEST(Deduce, GetsHarderThroughTheWeek) {
    const Date monday = *Date::of({2026, 3, 2});
    std::string week;
    for (int day = 0; day < 8; ++day) {
        week += static_cast<char>('1' +
                                  static_cast<int>(shell::daily_id(deduce_facts, {monday.days + day}).setup));
    }
    EXPECT_EQ(week, "11222331");
}

class DailyDeduce : public testing::Test {
protected:
    DailyDeduce() {
        rig.date = *Date::of({2026, 3, 4});
        rig.start({.game = &deduce_facts, .daily = true});
    }

    test::Rig rig;
};

TEST_F(DailyDeduce, NeverChanges) {
    EXPECT_THAT(rig.state_line(),
                HasSubstr(R"("deduce":{"id":"R01VW-AJFF2","level":2,"pegs":4,"colours":6,"repeats":true,)"));
    EXPECT_THAT(
        rig.state_line(),
        HasSubstr(R"("rows":[{"guess":[2,1,1,1],"right":0,"wrong":0},{"guess":[6,2,5,6],"right":1,)"));
    EXPECT_THAT(rig.state_line(), testing::Not(HasSubstr("secret")));
}

TEST_F(DailyDeduce, TakesOneWholeAnswerAndShowsTheClueThatItBreaks) {
    rig.type("335\n");
    EXPECT_EQ(rig.deduce().status(), Status::playing);
    rig.type("5\n");
    EXPECT_EQ(rig.message(), "With your answer, clue 3 gets 0 black and 1 white.");
    rig.type("4\n");
    rig.ctrl('z');
    rig.restart();
    EXPECT_TRUE(rig.shows("THE CODE WAS"));
    EXPECT_THAT(rig.state_line(), HasSubstr(R"("secret":[3,3,5,4])"));
    rig.ctrl('s');
    EXPECT_THAT(rig.state_line(), HasSubstr(R"("statistics":{"played":1,"won":0,)"));
}

TEST_F(DailyDeduce, IsFinishedAfterMidnightAndShared) {
    rig.type("x1");
    rig.change_date({rig.date.days + 1});
    rig.ctrl('w');
    rig.type("u3354\n");
    EXPECT_TRUE(rig.shows("1 day in a row. Today's game is waiting."));
    rig.ctrl('c');
    EXPECT_EQ(rig.clipboard, "Clamshell Deduce, daily 2026-03-04\n✅ Solved level 2 of 3\nR01VW-AJFF2");
}

TEST(Deduce, TakesNoAnswerBeforeItsCluesAndAsksBeforeDroppingNotes) {
    test::Rig rig;
    rig.start(test::deduce_at(3));
    rig.send(Event::press(strike(key_for('n'), Modifiers::ctrl)), 0);
    for (const Key key : {key_for('1'), key_for('1'), key_for('1'), key_for('1'), key_for('1'), Key::enter}) {
        rig.send(Event::press(strike(key)), 0);
    }
    EXPECT_EQ(rig.message(), "The clues are not ready");
    rig.ctrl('n');
    EXPECT_EQ(rig.dialog(), "Start a new game?");
}

}  // namespace
}  // namespace clamshell::deduce
