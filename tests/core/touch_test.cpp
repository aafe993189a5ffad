// The touch frame: gestures, double taps, sizes and sharing.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/app/rig.hpp"

namespace clamshell::shell::touching {
namespace {

using master::Code;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr sim::DeviceProfile least{{{212, 320}, PixelFormat::rgb444, true, FrameStyle::touch}, ""};
constexpr sim::DeviceProfile sideways{{{320, 212}, PixelFormat::rgb444, true, FrameStyle::touch}, ""};

/// A classic game whose secret is 6565.
class Touching : public testing::Test {
protected:
    Touching() { rig.start(test::master_game); }

    void tap(std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names) {
            rig.tap(rig.button(name));
        }
    }
    void double_tap(std::string_view name) {
        const Point at = rig.button(name);
        rig.tap(at);
        rig.tap_again(at);
    }
    void send(PointerAction action, Point position) { rig.send(Event::pen(action, position)); }

    test::Rig rig{least};
};

TEST_F(Touching, WinsAGameAndSharesItWithItsLink) {
    rig.link = "https://example.org/#id=";
    tap({"Ball 6", "Ball 5", "Ball 6", "Ball 5", "Guess", "Share"});
    EXPECT_THAT(*rig.clipboard,
                AllOf(HasSubstr("⚫⚫⚫⚫"), HasSubstr("Won in 1"), HasSubstr("#id=MCR9V-Q5945")));
}

TEST_F(Touching, TheMenuStartsWithHelpAndLeavesOutWhatCannotBeDoneOrHasAButton) {
    tap({"Menu"});
    EXPECT_THAT(rig.state_line(), AllOf(HasSubstr(R"("text":["Menu","Help",)"), HasSubstr("Give up"),
                                        Not(HasSubstr("Redo")), Not(HasSubstr(R"("Hint")"))));
}

TEST_F(Touching, SharesTheSecretThatIsBeingSet) {
    tap({"Home", "Set a secret", "Ball 1", "Ball 2", "Ball 3", "Ball 4", "Share"});
    EXPECT_TRUE(rig.clipboard->ends_with(master::id_carrying(Code(0x123400), {}).text().view()));
}

TEST_F(Touching, ActsOnlyOnALiftInPlace) {
    for (const sim::DeviceProfile& device : {least, sim::device_profiles.front()}) {
        rig.become(device);
        const sim::Bytes before = rig.save_bytes();
        const Point hint = rig.button("Hint");
        send(PointerAction::touch_down, hint);
        send(PointerAction::cancel, hint);
        send(PointerAction::touch_down, hint);
        send(PointerAction::pen_up, {hint.x, hint.y - 20});
        EXPECT_EQ(rig.save_bytes(), before);
    }
}

TEST_F(Touching, ASwipeTurnsNoCard) {
    rig.restart(test::pairs_game);
    rig.drag(rig.button("Row 1, column 1"), rig.button("Row 2, column 2"));
    EXPECT_EQ(rig.pairs().open_card(), std::nullopt);
    tap({"Row 2, column 2"});
    EXPECT_EQ(rig.pairs().open_card(), 6);
}

TEST_F(Touching, ADragPlacesABallAndACancelledOneTakesNoneAway) {
    rig.drag(rig.button("Ball 3"), rig.button("Place 2"));
    EXPECT_EQ(rig.master().row.balls(), Code(0x030000));
    send(PointerAction::touch_down, rig.button("Place 2"));
    send(PointerAction::drag, {100, 200});
    send(PointerAction::cancel, {100, 200});
    EXPECT_EQ(rig.master().row.balls(), Code(0x030000));
}

TEST_F(Touching, DeleteTakesOneBallOutOfEveryRowThatCanBeFilled) {
    for (const sim::DeviceProfile& device : {least, sideways}) {
        for (const Launch& launch : {test::master_game, test::deduce_game, test::helper_game, Launch{}}) {
            rig.disk.save.reset();
            rig.start(launch);
            rig.become(device);
            if (launch.game == nullptr) {
                tap({"Set a secret"});
            }
            tap({"Ball 1", "Ball 2", "Ball 3", "Delete"});
            EXPECT_THAT(rig.hotspots(), AllOf(HasSubstr("Place 2: 2"), Not(HasSubstr("Place 3: 3"))));
        }
    }
}

TEST_F(Touching, DeleteIsLargeEnoughOnEveryBoard) {
    constexpr sim::DeviceProfile small_phone_sideways{
        {{444, 220}, PixelFormat::rgb444, true, FrameStyle::touch}, ""};
    for (const sim::DeviceProfile& device : {least, small_phone_sideways}) {
        for (int board = 0; board < 5 * 9 * 2; ++board) {
            const master::Setup setup{{2 + board % 5, 2 + board / 5 % 9, true}, 12};
            rig.disk.save.reset();
            rig.start({(board < 5 * 9 ? test::master_game : test::helper_game).game, number_of(setup)});
            rig.become(device);
            const Rect key =
                rig.app().scene().area_of({ui::Target::Zone::key, static_cast<int>(Key::backspace)});
            EXPECT_GE(std::min(key.width(), key.height()), ui::finger_size) << board;
        }
    }
}

TEST_F(Touching, TheSecondOfADoubleTapCountsOnlyOnWhatWasThereBefore) {
    double_tap("Ball 1");
    double_tap("Ball 2");
    EXPECT_EQ(rig.master().row.balls(), Code(0x112200));
    tap({"Guess", "Menu"});
    double_tap("New game");
    EXPECT_EQ(rig.dialog(), "Start a new game?");
    tap({"No", "Ball 6", "Ball 5", "Ball 6", "Ball 5", "Guess"});
    double_tap("New game");
    EXPECT_FALSE(rig.master().assisted());

    rig.restart(test::codemaker_game);
    double_tap("Reply");
    EXPECT_EQ(rig.codemaker().played(), 1);
}

TEST_F(Touching, TheWheelChangesABallOnlyOverOne) {
    send(PointerAction::wheel_up, {100, 200});
    EXPECT_EQ(rig.master().row.balls(), Code{});
}

TEST_F(Touching, TurningKeepsADialogAndAHalfEnteredReply) {
    rig.restart(test::codemaker_game);
    tap({"2 in the right place", "Help"});
    rig.become(sideways);
    EXPECT_EQ(rig.dialog(), "You set the code");
    tap({"Close", "1 in the wrong place", "Reply"});
    EXPECT_EQ(rig.codemaker().turns().back().reply, (master::Reply{2, 1}));
}

TEST_F(Touching, ADialogScrollsByDraggingWithoutActing) {
    rig.restart(test::pairs_game);
    rig.become(sideways);
    tap({"Set up"});
    EXPECT_THAT(rig.hotspots(), Not(HasSubstr("Kim's game")));
    const Point start = rig.button("Next Columns");
    rig.drag(start, {start.x, start.y - 130});
    tap({"Next Kim's game", "Start"});
    EXPECT_EQ(rig.pairs().setup(), (pairs::Setup{{4, 5}, pairs::Opponent::nobody, true}));
}

TEST_F(Touching, WhatAFingerMustHitIsLargeEnough) {
    for (const sim::DeviceProfile& device : {least, sideways}) {
        rig.become(device);
        for (const char* next :
             {"Set up", "Cancel", "Menu", "Cancel", "Home", "Statistics", "Close", "Master"}) {
            for (const auto& [area, target] : rig.app().scene().hotspots()) {
                const Rect window = rig.app().scene().window();
                const bool is_cut_or_label = area.top == window.top || area.bottom == window.bottom ||
                                             (target.zone == ui::Target::Zone::view &&
                                              rig.app().top().spot_name(target.index).empty());
                EXPECT_TRUE(is_cut_or_label || std::min(area.width(), area.height()) >= ui::finger_size)
                    << next << " " << target.index;
            }
            tap({next});
        }
    }
}

TEST_F(Touching, HelpOpensOnTheRulesAndIsSpokenInWholeSentences) {
    tap({"Home", "Help"});
    EXPECT_THAT(rig.speech(),
                HasSubstr("Find the hidden code before your turns run out. Each guess gets a reply:"));
}

TEST_F(Touching, ADailyGameSaysSoAndAReplyIsSaidOnce) {
    rig.restart({.daily = true});
    rig.type("1122\n");
    const std::string speech = rig.speech();
    EXPECT_THAT(speech, HasSubstr("Daily Master"));
    EXPECT_EQ(speech.find("in the right place"), speech.rfind("in the right place"));
}

TEST_F(Touching, InABrowserTheScreenNamesTheKeysThatWork) {
    sim::DeviceProfile browser = sim::device_profiles.front();
    browser.keys = KeyNames::browser;
    rig.become(browser);
    rig.press(Key::menu);
    EXPECT_THAT(rig.state_line() + rig.speech(), AllOf(HasSubstr("Alt+W"), Not(HasSubstr("Ctrl"))));
}

}  // namespace
}  // namespace clamshell::shell::touching
