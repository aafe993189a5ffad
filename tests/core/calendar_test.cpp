#include <gmock/gmock.h>

#include "tests/support/app/rig.hpp"

namespace clamshell::shell {
namespace {

using testing::HasSubstr;

/// Master was won from 26 to 28 February, lost on 1 March, begun on the 2nd, and won on the 3rd and 4th.
class CalendarOfDays : public testing::Test {
protected:
    CalendarOfDays() {
        rig.date = *Date::of({2026, 2, 25});
        rig.start();
        for (const char outcome : std::string_view("wwwlbww")) {
            rig.change_date({rig.date.days + 1});
            rig.ctrl('w');
            rig.type("d1122\n");
            if (outcome == 'w') {
                rig.type(test::typed(rig.master().secret()));
            } else if (outcome == 'l') {
                rig.ctrl('g');
                rig.type("y");
            }
        }
    }

    test::Rig rig;
};

TEST_F(CalendarOfDays, FollowsTheResultAndShowsEachDay) {
    EXPECT_TRUE(rig.shows("2 days in a row. The next game comes tomorrow."));
    rig.tap("Calendar");
    EXPECT_TRUE(rig.shows("Daily Master, March 2026"));
    EXPECT_TRUE(rig.shows("2 days in a row, best 3"));
    for (const char* day : {"1 March: lost", "2 March: begun", "3 March: won"}) {
        EXPECT_THAT(rig.hotspots(), HasSubstr(day));
    }
    EXPECT_THAT(rig.hotspots(), testing::Not(HasSubstr("5 March")));
    EXPECT_EQ(rig.button("1 March").x,
              rig.button("4 March").x + 4 * (rig.button("4 March").x - rig.button("3 March").x));
    rig.tap("Earlier");
    EXPECT_THAT(rig.hotspots(), HasSubstr("25 February: not played"));
    rig.type("g");
    EXPECT_TRUE(rig.shows("Daily Pairs, February 2026"));
    rig.press(Key::escape);
    rig.ctrl('w');
    EXPECT_THAT(rig.state_line(), HasSubstr(R"("master":{"done":true,"streak":2,"best_streak":3})"));
}

TEST_F(CalendarOfDays, OpensADaysGameOrItsReview) {
    rig.ctrl('l');
    rig.tap(rig.button("3 March"));
    EXPECT_EQ(rig.dialog(), "Review");
    EXPECT_THAT(rig.state_line(), HasSubstr(R"("daily":"2026-03-03")"));
    rig.press(Key::escape);
    rig.ctrl('l');
    rig.press(Key::left, 2);
    rig.press(Key::enter);
    EXPECT_EQ(rig.dialog(), "");
    EXPECT_EQ(rig.master().played(), 1);
}

TEST_F(CalendarOfDays, StopsAtTodayAndAtTheOldestGameAndFollowsMidnight) {
    rig.ctrl('l');
    rig.press(Key::page_up, 20);
    EXPECT_TRUE(rig.shows("28 January: not played"));
    rig.press(Key::page_down, 20);
    EXPECT_TRUE(rig.shows("4 March: won"));
    rig.change_date({rig.date.days + 1});
    EXPECT_THAT(rig.hotspots(), HasSubstr("5 March: not played"));
}

TEST(BestStreak, OutlastsTheOtherOldDays) {
    DailyRecord record;
    for (int day = 0; day < 3000; day += day < 4 ? 1 : 2) {
        record.note({day}, true);
    }
    EXPECT_EQ(record.best_streak({3000}), 5);
}

}  // namespace
}  // namespace clamshell::shell
