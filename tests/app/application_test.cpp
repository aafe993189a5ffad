#include "tests/app/running.hpp"

namespace clamshell::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Kind = ui::Gesture::Kind;

constexpr app::Command greet{"Greet", ui::Shortcut::with_ctrl('G')};
constexpr app::Command edit{"Edit", ui::Shortcut::with_ctrl('K')};
constexpr app::Command warn{"Warn", ui::Shortcut::plain('W')};
constexpr std::array first_pane{&greet, &edit, &app::commands::exit};
constexpr std::array last_pane{&warn};
constexpr std::array sizes{"Small", "Large"};

class Probe final : public app::Screen {
public:
    using Screen::Screen;

    app::MenuBar menu() const override {
        return {{{"One", first_pane},
                 {"Empty", {}},
                 {"Two", first_pane},
                 {"Three", first_pane},
                 {"Four", last_pane}}};
    }
    app::Actions actions() const override { return app::buttons_for(first_pane); }
    void run(const app::Command& command) override {
        if (command == edit) {
            dialog.open("Details", greet)
                .text("Name", name)
                .number("Year", year, 1900, 2100)
                .choice("Size", size, sizes);
        } else if (command == warn) {
            app().alert("Careful", "It is hot.");
        } else {
            app().say({"Hello, {}", {name}});
        }
    }
    void draw(ui::Scene& scene, const ui::Layout& layout) const override { scene.hotspot(layout.view, 7); }
    void handle_tap(int spot) override { taps.push_back(spot); }
    bool handle_gesture(const ui::Gesture& gesture) override {
        gestures.push_back(gesture.kind);
        return takes_gestures;
    }
    bool handle_key_change(ScanCode /*key*/, bool down) override {
        changes.push_back(down);
        return true;
    }
    std::optional<Milliseconds> delay() const override { return frame_time; }
    void tick() override { ++ticks; }

    app::Dialog dialog{app()};
    app::Saved<int> best{app()};
    Text name = "Zo";
    int year = 1997;
    int size = 0;
    bool takes_gestures = false;
    std::optional<Milliseconds> frame_time;
    int ticks = 0;
    std::vector<int> taps;
    std::vector<Kind> gestures;
    std::vector<bool> changes;
};

TEST(Application, BearsItsOwnNameInEveryFrame) {
    for (const sim::DeviceProfile& device : sim::device_profiles) {
        const Running<Probe> probe(device);
        EXPECT_TRUE(probe.shows("Probe")) << device.name;
        EXPECT_FALSE(probe.shows("Clamshell")) << device.name;
        EXPECT_EQ(probe.application->time_until_due(), std::nullopt);
    }
}

TEST(Application, RunsACommandFromItsButtonItsShortcutAndAFourthPane) {
    Running<Probe> probe;
    probe.press(Key::enter);
    EXPECT_EQ(probe.application->message().view(), "Hello, Zo");
    probe.wake();
    EXPECT_TRUE(probe.application->message().empty());
    probe.ctrl('g');
    EXPECT_THAT(probe.state(), HasSubstr(R"("message":"Hello, Zo")"));

    probe.press(Key::menu);
    EXPECT_FALSE(probe.shows("Empty"));
    probe.press(Key::left);
    probe.press(Key::enter);
    EXPECT_TRUE(probe.shows("It is hot."));
    probe.press(Key::enter);
    EXPECT_EQ(probe.application->overlay(), nullptr);
    EXPECT_FALSE(probe.press(Key::button4));
}

TEST(Dialog, ChangesItsVariablesOnlyOnOk) {
    Running<Probe> probe;
    for (const Key last : {Key::escape, Key::enter}) {
        EXPECT_EQ(probe.screen().year, 1997);
        probe.ctrl('k');
        probe.press(static_cast<Key>(U'ë'), Modifiers::chr);
        probe.type(U" w{}");
        probe.send(Event::press(strike(key_for('!')), 1));
        probe.press(Key::down);
        probe.type(U"2027");
        probe.press(Key::tab);
        probe.press(Key::right);
        probe.press(last);
    }
    EXPECT_EQ(probe.application->message().view(), "Hello, Zoë w{}!");
    EXPECT_EQ(probe.screen().year, 2027);
    EXPECT_EQ(probe.screen().size, 1);
}

TEST(Dialog, StopsAtANinthLine) {
    const Running<Probe> probe;
    app::Dialog& dialog = probe.screen().dialog.open("Long", greet);
    for (int line = 0; line < 8; ++line) {
        dialog.number("Year", probe.screen().year, 0, 1);
    }
    EXPECT_DEATH(dialog.number("Year", probe.screen().year, 0, 1), "8 dialog lines");
}

TEST(HeldKeys, AreKnownUntilTheyComeUpOrTheFocusGoes) {
    Running<Probe> probe;
    probe.send(Event::down(strike(Key::left)));
    probe.send(Event::down(strike(key_for('a'))));
    probe.send(Event::down(strike(key_for('a'))));
    EXPECT_TRUE(probe.application->is_held(Key::left));
    EXPECT_TRUE(probe.application->is_held(key_for('A')));
    EXPECT_FALSE(probe.application->is_held(Key::right));
    probe.send(Event::up(strike(key_for('a'))));
    EXPECT_FALSE(probe.application->is_held(key_for('a')));
    probe.send(Event{.code = EventCode::focus_lost});
    EXPECT_FALSE(probe.application->is_held(Key::left));
    EXPECT_THAT(probe.screen().changes, ElementsAre(true, true, false, false));
}

TEST(Ticks, KeepTimeThroughLateWakingAndKeysButDoNotPileUp) {
    Running<Probe> probe;
    probe.screen().frame_time = 20;
    probe.press(Key::left);
    const Instant start = probe.clock;
    for (int frame = 0; frame < 50; ++frame) {
        probe.wake(7);
        probe.press(Key::left);
    }
    EXPECT_EQ(probe.screen().ticks, 50);
    EXPECT_EQ(probe.clock - start, 1007);
    probe.wake(500);
    EXPECT_EQ(probe.application->time_until_due(), 20);
    probe.press(Key::menu);
    EXPECT_EQ(probe.application->time_until_due(), std::nullopt);
}

TEST(Gestures, APenTapsAsItLandsAndAFingerAsItLifts) {
    for (const sim::DeviceProfile& device : {psion, phone}) {
        Running<Probe> probe(device);
        probe.pen(PointerAction::pen_down, {100, 100});
        EXPECT_EQ(probe.screen().taps.size(), device.touch() ? 0 : 1);
        probe.pen(PointerAction::drag, {104, 100});
        probe.pen(PointerAction::pen_up, {104, 100});
        EXPECT_THAT(probe.screen().taps, ElementsAre(7));
        EXPECT_THAT(probe.screen().gestures, ElementsAre(Kind::grab, Kind::let_go));
    }
}

TEST(Gestures, AFingersDragIsNoTapEvenIfItComesBack) {
    Running<Probe> probe(phone);
    probe.pen(PointerAction::touch_down, {100, 100});
    probe.pen(PointerAction::drag, {130, 100});
    probe.pen(PointerAction::pen_up, {100, 100});
    EXPECT_THAT(probe.screen().taps, ElementsAre());
    EXPECT_THAT(probe.screen().gestures, ElementsAre(Kind::grab, Kind::drag, Kind::drop));
}

TEST(Gestures, ALongPressIsStillATapUnlessTheViewTakesIt) {
    for (const bool takes : {false, true}) {
        Running<Probe> probe(phone);
        probe.screen().takes_gestures = takes;
        probe.pen(PointerAction::touch_down, {100, 100});
        probe.wake();
        EXPECT_THAT(probe.screen().gestures, ElementsAre(Kind::long_press));
        probe.pen(PointerAction::pen_up, {100, 100});
        EXPECT_EQ(probe.screen().taps.size(), takes ? 0 : 1);
    }
}

TEST(Saved, LastsThroughARestart) {
    Running<Probe> probe;
    EXPECT_EQ(*probe.screen().best, 0);
    probe.screen().best.set(1234);
    probe.start();
    EXPECT_EQ(*probe.screen().best, 1234);
}

TEST(Saved, TellsOfAFailureAndNeverReplacesWhatItCouldNotRead) {
    Running<Probe> probe;
    probe.screen().best.set(1234);
    probe.disk.condition = StorageStatus::disk_full;
    probe.screen().best.set(2000);
    EXPECT_EQ(probe.application->message().view(), "Not saved: there is no room");
    probe.disk.condition = StorageStatus::failed;
    probe.start();
    probe.disk.condition = StorageStatus::ok;
    probe.screen().best.set(1);
    EXPECT_EQ(probe.application->message().view(), "Could not save");
    probe.start();
    EXPECT_EQ(*probe.screen().best, 1234);
}

}  // namespace
}  // namespace clamshell::test
