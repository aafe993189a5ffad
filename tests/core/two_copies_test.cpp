// Two tabs or windows on one save.

#include <gmock/gmock.h>

#include "tests/support/app/rig.hpp"
#include "tests/support/app/wrapping.hpp"

namespace clamshell::shell::two_copies {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const auto has_first_guess = HasSubstr(R"("guess":[1,1,2,2])");
const auto has_won_today = HasSubstr(R"("master":{"done":true,"streak":1)");

class TwoCopies : public testing::Test {
protected:
    TwoCopies() {
        for (test::Rig* rig : {&a, &b, &later}) {
            rig->shared_disk = &a.disk;
            rig->date = Date::of({2026, 3, 4}).value();
        }
        a.start(test::master_game);
        a.type("1122\n");
    }

    void win_the_daily_in_b() {
        b.start({.daily = true});
        b.type("3136\n");
    }

    /// What a third start shows of Master, and at home.
    std::string saved() {
        later.start(test::master_game);
        const std::string master = later.state_line();
        later.ctrl('w');
        return master + later.state_line();
    }

    test::Rig a;
    test::Rig b;
    test::Rig later;
};

TEST_F(TwoCopies, BothKeepTheirPlayAndStayOnTheirGames) {
    win_the_daily_in_b();
    a.press(Key::right);
    EXPECT_THAT(a.state_line(), AllOf(has_first_guess, HasSubstr(R"("cursor":2)"), Not(HasSubstr("daily"))));
    b.send({EventCode::focus_gained});
    EXPECT_THAT(b.state_line(), HasSubstr(R"("daily":"2026-03-04")"));
    EXPECT_TRUE(a.app().saving() && b.app().saving() && a.notice().empty() && b.notice().empty());
    EXPECT_THAT(saved(), AllOf(has_first_guess, has_won_today));
}

TEST_F(TwoCopies, TakeTurnsInOneGameWhichIsCountedOnce) {
    b.start();
    b.type("3344\n55");
    a.type("66\n");
    EXPECT_THAT(a.state_line(), AllOf(HasSubstr("[3,3,4,4]"), HasSubstr("[5,5,6,6]")));
    b.type("6565\n");
    a.ctrl('s');
    EXPECT_THAT(a.state_line(), AllOf(HasSubstr(R"("status":"won")"), HasSubstr(R"("1","Played")")));
}

TEST_F(TwoCopies, LookingWritesNothing) {
    a.ctrl('w');
    win_the_daily_in_b();
    const auto written = a.disk.save;
    a.send({EventCode::switch_on});
    EXPECT_THAT(a.state_line(), has_won_today);
    EXPECT_EQ(a.disk.save, written);
}

TEST_F(TwoCopies, PlayThatIsWaitingToBeWrittenSurvivesTheOthersSave) {
    a.delay_of_saves = 20'000;
    a.type("3344\n");
    win_the_daily_in_b();
    a.wait(20'000);
    EXPECT_THAT(saved(), AllOf(HasSubstr("[3,3,4,4]"), has_won_today));
}

TEST_F(TwoCopies, PlayThatCouldNotBeWrittenSurvivesTheOthersSave) {
    a.disk.condition = StorageStatus::disk_full;
    a.type("3344\n");
    a.disk.condition = StorageStatus::ok;
    win_the_daily_in_b();
    a.press(Key::right);
    EXPECT_THAT(saved(), AllOf(HasSubstr("[3,3,4,4]"), has_won_today));
}

TEST_F(TwoCopies, AGameThatWasWonButCouldNotBeWrittenIsCountedBesideTheOthers) {
    a.disk.condition = StorageStatus::disk_full;
    a.type("6565\n");
    a.ctrl('n');
    a.disk.condition = StorageStatus::ok;
    win_the_daily_in_b();
    a.press(Key::right);
    later.start();
    EXPECT_EQ(total_of(later.app().games()).won, 2);
}

TEST_F(TwoCopies, AKeyInOneClosesNoDialogInTheOther) {
    b.start();
    for (const char shortcut : {'n', 's', 'k', 'l', 'd', 'g'}) {
        a.ctrl(shortcut);
        const std::string title(a.dialog());
        b.type("1111\n");
        a.send({EventCode::switch_on});
        EXPECT_EQ(a.dialog(), title);
        EXPECT_EQ(a.master().played(), b.master().played());
        a.press(Key::escape);
    }
}

TEST_F(TwoCopies, YesEndsOnlyTheGameThatWasAskedAbout) {
    a.ctrl('n');
    b.start();
    b.type("6565\n");
    b.ctrl('n');
    b.type("1122\n");
    a.type("y");
    EXPECT_EQ(total_of(a.app().games()), (Tally{.played = 1, .won = 1}));
    EXPECT_EQ(a.kept(b.master().id())->progress, Progress::under_way);
}

TEST_F(TwoCopies, SettingsSaveOnlyTheLinesThatWereChanged) {
    b.start();
    a.ctrl('k');
    b.ctrl('k');
    b.press(Key::right);
    b.press(Key::enter);
    a.press(Key::down);
    a.press(Key::right);
    a.press(Key::enter);
    later.start();
    EXPECT_EQ(later.game("master").settings[master::coach_setting], 0);
    EXPECT_EQ(later.game("pairs").settings[pairs::faces_setting], 1);
}

TEST_F(TwoCopies, EachStaysOnItsOwnDaysGame) {
    a.restart({.daily = true});
    a.type("1122\n");
    b.date.days += 1;
    b.start({.daily = true});
    b.type("5555\n");
    a.type("3136\n");
    EXPECT_THAT(a.state_line(), AllOf(has_first_guess, HasSubstr(R"("status":"won")")));
    b.press(Key::right);
    EXPECT_THAT(b.state_line(), AllOf(HasSubstr("[5,5,5,5]"), HasSubstr("2026-03-05")));
}

TEST_F(TwoCopies, ASaveThatIsRemovedStaysRemoved) {
    b.start();
    a.disk.save.reset();
    a.send({EventCode::focus_lost});
    b.send(Event::system(SystemCommand::close));
    EXPECT_EQ(a.disk.save, std::nullopt);
    EXPECT_EQ(a.screen(), "home");
    a.press(Key::right);
    EXPECT_THAT(saved(), Not(has_first_guess));
}

TEST_F(TwoCopies, ASaveThatIsDamagedInPlayIsWrittenAgain) {
    a.disk.save = sim::Bytes{1, 2, 3};
    a.press(Key::right);
    EXPECT_EQ(a.disk.saves_set_aside, 1);
    EXPECT_THAT(saved(), has_first_guess);
}

TEST_F(TwoCopies, ANewerVersionsSaveIsLeftAlone) {
    const sim::Bytes newer = test::wrap(sim::Bytes{1}, save::format_version + 1);
    a.disk.save = newer;
    a.type("3344\n");
    EXPECT_THAT(a.state_line(), AllOf(has_first_guess, HasSubstr("newer version")));
    EXPECT_EQ(a.disk.save, newer);
}

TEST_F(TwoCopies, ASaveThatCouldNotBeReadAtFirstIsTakenUpAndNotOverwritten) {
    a.disk.condition = StorageStatus::failed;
    b.start(test::master_game, 2);
    b.type("5555\n");
    a.disk.condition = StorageStatus::ok;
    b.press(Key::right);
    EXPECT_EQ(b.notice(), "");
    EXPECT_THAT(saved(), HasSubstr("[5,5,5,5]"));
    later.type("u");
    EXPECT_THAT(later.state_line(), has_first_guess);
}

}  // namespace
}  // namespace clamshell::shell::two_copies
