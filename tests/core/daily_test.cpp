#include <gmock/gmock.h>

#include "tests/support/app/deck.hpp"
#include "tests/support/app/rig.hpp"

namespace clamshell::shell {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr Date christmas = *Date::of({2026, 12, 25});

class DailyGame : public testing::Test {
protected:
    DailyGame() {
        rig.wants_less_motion = true;
        rig.start();
        open_on(0);
    }

    static Date day(int after_christmas) { return {christmas.days + after_christmas}; }
    static GameId id_on(int number) { return daily_id(master::master_facts, day(number)); }
    static auto is_day(int number) {
        return HasSubstr(Text(R"("daily":"{}")", {text_of_date(day(number))}).c_str());
    }

    DailyRecord& days() const { return *rig.game("master").days(); }
    int streak() const { return days().streak(rig.date); }
    Tally tally() const { return rig.game("master").tallies.of(0, false); }

    void open_on(int number) {
        rig.date = day(number);
        rig.restart({.daily = true}, static_cast<std::uint32_t>(number));
    }
    void paste(std::string_view text) {
        rig.clipboard = text;
        rig.ctrl('v');
    }
    void win() {
        const master::Code secret = rig.master().secret();
        rig.type(Text("{}{}{}{}\n", {secret[0], secret[1], secret[2], secret[3]}));
    }
    void miss() { rig.type(rig.master().secret()[0] == 1 ? "2222\n" : "1111\n"); }
    /// Plays a guess and no more, without the cost of a run.
    void begin_quickly(int number) {
        rig.change_date(day(number));
        rig.ctrl('w');
        rig.type("d");
        rig.master().guess(master::Code(rig.master().secret()[0] == 1 ? 0x222200 : 0x111100));
        rig.press(Key::escape);
    }

    test::Rig rig{sim::device_profiles[8]};
};

TEST_F(DailyGame, IsFrozen) {
    EXPECT_EQ(id_on(0).text().view(), "MCRF2-SS0G2");
    EXPECT_EQ(daily_id(master::master_facts, {0}).text().view(), "MCRHC-AVBFS");
    EXPECT_EQ(daily_id(pairs::pairs_facts, christmas).text().view(), "P8EK5-CHPBK");
    EXPECT_EQ(rig.master().id(), id_on(0));
    EXPECT_THAT(rig.state_line(), HasSubstr(R"("daily":"2026-12-25")"));
}

TEST_F(DailyGame, ResumesAndDisplacesNothing) {
    miss();
    rig.ctrl('n');
    EXPECT_EQ(rig.dialog(), "");
    rig.type("1122\n3344\n");
    rig.ctrl('w');
    EXPECT_TRUE(rig.shows("Begun"));
    rig.type("d");
    rig.restart();
    EXPECT_THAT(rig.state_line(), is_day(0));
    EXPECT_EQ(rig.master().played(), 1);
    rig.restart(test::master_game);
    EXPECT_EQ(rig.master().played(), 2);
}

TEST_F(DailyGame, IsWhatItsIdOpensTomorrowAndFor400Days) {
    for (const int number : {1, 0, -1, -400}) {
        paste(id_on(number).text());
        EXPECT_THAT(rig.state_line(), is_day(number));
        win();
        rig.restart(Launch::of(id_on(number)));
        EXPECT_EQ(rig.master().status(), Status::won);
    }
    EXPECT_EQ(streak(), 3);
    open_on(1);
    EXPECT_THAT(rig.state_line(), AllOf(HasSubstr(R"("status":"won")"), Not(HasSubstr("replay"))));
    EXPECT_EQ(streak(), 3);
    EXPECT_EQ(rig.deals().find(master::master_facts, Holder::own), nullptr);
}

TEST_F(DailyGame, IsWhatAPastedLinkToItOpens) {
    paste("Have a go: https://example.org/#game=pairs&amp;daily");
    EXPECT_EQ(rig.pairs().id().text().view(), "P8EK5-CHPBK");
    paste("https://example.org/index.html%23daily");
    EXPECT_EQ(rig.screen(), "master");
    paste("I play it daily, at https://example.org/");
    EXPECT_EQ(rig.message(), "There is no game ID in that text");
}

TEST_F(DailyGame, CanBeFinishedAfterMidnightFromHome) {
    miss();
    rig.ctrl('w');
    rig.change_date(day(1));
    EXPECT_FALSE(rig.shows("Begun"));
    rig.tap("Unfinished");
    EXPECT_THAT(rig.state_line(), is_day(0));
    EXPECT_EQ(rig.master().played(), 1);
    win();
    rig.restart();
    EXPECT_THAT(rig.state_line(), is_day(0));
    rig.ctrl('w');
    EXPECT_TRUE(rig.shows("To do · 1 day in a row"));
    EXPECT_FALSE(rig.shows("Unfinished"));
}

TEST_F(DailyGame, GivesWayToHomeOnALaterDayOnceItIsOver) {
    win();
    rig.date = day(1);
    rig.restart();
    EXPECT_EQ(rig.screen(), "home");
    rig.type("d");
    miss();
    rig.date = day(2);
    rig.restart();
    EXPECT_THAT(rig.state_line(), is_day(1));
    win();
    rig.change_date(day(3));
    EXPECT_EQ(rig.screen(), "master");
    rig.send({EventCode::focus_gained});
    EXPECT_EQ(rig.screen(), "home");
}

TEST_F(DailyGame, KeepsItsResultThroughATryAfterMidnight) {
    miss();
    win();
    rig.ctrl('c');
    const std::string result = *rig.clipboard;
    ASSERT_THAT(result, AllOf(HasSubstr("daily 2026-12-25"), HasSubstr("Won in 2")));
    rig.change_date(day(1));
    rig.type("rt");
    EXPECT_EQ(rig.master().id(), id_on(0));
    EXPECT_TRUE(rig.shows("Practice"));
    rig.restart();
    win();
    rig.tap("Back");
    rig.ctrl('c');
    EXPECT_EQ(rig.clipboard, result);
    EXPECT_EQ(tally().played, 1);
    EXPECT_EQ(rig.kept(id_on(1)), nullptr);
}

TEST_F(DailyGame, ThatIsWonAheadCountsInTheStreakAtOnce) {
    open_on(-1);
    win();
    open_on(0);
    paste(id_on(1).text());
    win();
    EXPECT_EQ(streak(), 2);
    open_on(0);
    rig.ctrl('g');
    rig.type("y");
    EXPECT_EQ(streak(), 1);
}

TEST_F(DailyGame, ThatWasBegunUnderAWrongClockIsStillThatDays) {
    open_on(-9000);
    paste(id_on(0).text());
    miss();
    open_on(0);
    EXPECT_EQ(rig.master().played(), 1);
    win();
    EXPECT_EQ(streak(), 1);
}

TEST_F(DailyGame, IsCalledLostAtHomeIfItWas) {
    open_on(0);
    rig.ctrl('g');
    rig.type("y");
    rig.ctrl('w');
    EXPECT_TRUE(rig.shows("Lost"));
}

TEST_F(DailyGame, HasAStreakThatAMissedOrLostDayEnds) {
    for (const int number : {0, 1, 2}) {
        open_on(number);
        EXPECT_EQ(streak(), number);
        win();
    }
    rig.ctrl('w');
    EXPECT_TRUE(rig.shows("Won · 3 days in a row"));
    open_on(4);
    win();
    EXPECT_EQ(streak(), 1);
    open_on(5);
    rig.ctrl('g');
    rig.type("y");
    EXPECT_EQ(streak(), 0);
}

TEST_F(DailyGame, CountsOnlyOnceItHasEnded) {
    for (int number = 0; number < 10; ++number) {
        begin_quickly(number);
    }
    EXPECT_EQ(tally().played, 0);
    paste(id_on(3).text());
    win();
    EXPECT_EQ(std::pair(tally().played, tally().won), std::pair(1, 1));
    EXPECT_EQ(days().won_on(day(3)), true);
    EXPECT_EQ(days().won_on(day(2)), std::nullopt);
}

TEST_F(DailyGame, LosesNothingToAWrongClock) {
    win();
    open_on(1);
    miss();
    for (int wrong = 0; wrong < 60; ++wrong) {
        begin_quickly(-9000 + 7 * wrong);
    }
    open_on(1);
    EXPECT_EQ(rig.master().played(), 1);
    win();
    EXPECT_EQ(streak(), 2);
    EXPECT_EQ(tally().played, 2);
}

TEST_F(DailyGame, KeepsTheOutcomesOf400DaysAndTheMovesOfTheLatest) {
    for (int number = -399; number <= 0; ++number) {
        rig.app().dealer().play_day(rig.game("master"), day(number));
        ASSERT_TRUE(number % 2 == 0 ? rig.master().guess(rig.master().secret()) : rig.master().give_up());
    }
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        rig.app().dealer().open({&master::master_facts, master::master_facts.first_setup, Seed{seed}}, true);
        rig.master().give_up();
    }
    rig.ctrl('w');
    rig.restart();
    for (int number = -399; number <= 0; ++number) {
        ASSERT_EQ(days().won_on(day(number)), number % 2 == 0);
        ASSERT_EQ(rig.kept(id_on(number)) != nullptr, number > -DealStore::recent_days) << number;
    }
    paste(id_on(-398).text());
    EXPECT_TRUE(rig.shows("Practice"));
}

TEST_F(DailyGame, OfPairsKeepsItsLongestRecord) {
    rig.restart({.game = test::pairs_game.game, .daily = true});
    ASSERT_EQ(rig.pairs().setup(), pairs::Setup{});
    test::play_the_longest_record(rig.pairs());
    rig.press(Key::right);
    const pairs::Deal before = rig.pairs();
    EXPECT_GT(before.record().size(), 45U);
    for (const int number : {1, 0}) {
        rig.date = day(number);
        rig.ctrl('w');
        rig.type("t");
    }
    EXPECT_EQ(rig.pairs(), before);
}

TEST(Calendar, CountsEveryDayOnce) {
    EXPECT_EQ(Date::of({2000, 1, 1}), Date{0});
    EXPECT_EQ(christmas, Date{9855});
    EXPECT_EQ(Date::of({2100, 2, 29}), std::nullopt);
    EXPECT_EQ(text_of_date(*Date::of({1, 2, 3})).view(), "0001-02-03");
    for (Date date{-800}; date.days < 40000; date.days += 13) {
        ASSERT_EQ(Date::of(date.calendar()), date);
    }
}

}  // namespace
}  // namespace clamshell::shell
