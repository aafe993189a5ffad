#include <gmock/gmock.h>

#include <boost/locale/encoding_utf.hpp>

#include "tests/simulator/window/open_window.hpp"

namespace clamshell::test {
namespace {

using testing::ElementsAre;
using testing::ElementsAreArray;

// X11's key codes name places on the keyboard, whatever the layout makes of them.
constexpr const char* top_row = "10 11 12 13 14 15 16 17 18 19";
constexpr const char* keypad_digits = "87 88 89 83 84 85 79 80 81 90";
constexpr const char* keypad_decimal = "91";
constexpr const char* shift = "50";
constexpr const char* ctrl = "37";
constexpr const char* caps_lock = "66";
constexpr const char* num_lock = "77";

struct Layout {
    const char* name;
    const char* comma;
    const char* letters;  ///< Where N, E, Z, H, M, P and Q are.
};

class Keys : public OpenWindow {
protected:
    /// The presses that striking `keys` gives. A shortcut shows as ^ and its letter.
    std::string typed_by(const std::string& keys, const std::string& held = "") {
        const std::string commands =
            held.empty() ? "key " + keys : "keydown " + held + " key " + keys + " keyup " + held;
        std::string text;
        for (const Event& event : events_from(commands)) {
            if (event.code == EventCode::key_press && event.repeats == 0) {
                const char shortcut = event.stroke.shortcut();
                text += shortcut != '\0' ? std::string{'^', shortcut}
                                         : boost::locale::conv::utf_to_utf<char>(
                                               std::u32string(1, static_cast<char32_t>(event.stroke.key)));
            }
        }
        return text;
    }

    void expect_game_keys(const Layout& layout) {
        EXPECT_EQ(typed_by(top_row), "1234567890");
        EXPECT_EQ(typed_by(keypad_digits), "1234567890");
        EXPECT_EQ(typed_by(keypad_decimal), ",");
        EXPECT_EQ(typed_by(layout.comma), ",");
        EXPECT_THAT(typed_by(layout.letters), testing::StrCaseEq("nezhmpq"));
        EXPECT_EQ(typed_by(layout.letters, ctrl), "^N^E^Z^H^M^P^Q");
    }
};

constexpr Layout american{"us", "59", "57 26 52 43 58 33 24"};
constexpr Layout french{"fr", "58", "57 26 25 43 47 33 38"};
constexpr Layout german{"de", "59", "57 26 29 43 58 33 24"};
constexpr Layout russian{"ru", american.comma, american.letters};

class Layouts : public Keys, public testing::WithParamInterface<Layout> {};

TEST_P(Layouts, GiveDigitsTheCommaAndShortcutsWhateverIsLocked) {
    desktop_.set_layout(GetParam().name);
    open();
    for (const char* lock : {caps_lock, num_lock, caps_lock, num_lock}) {
        SCOPED_TRACE(std::string("before striking key ") + lock);
        expect_game_keys(GetParam());
        EXPECT_EQ(typed_by(lock), "");
    }
}

INSTANTIATE_TEST_SUITE_P(Window, Layouts, testing::Values(american, french, german, russian),
                         [](const auto& info) { return info.param.name; });

TEST_F(Keys, FollowAChangeOfLayoutAndTakeWhatShiftTypes) {
    open();
    EXPECT_EQ(typed_by("10 57", shift), "!N");
    desktop_.set_layout("fr");
    EXPECT_EQ(typed_by(top_row, shift), "1234567890");
    expect_game_keys(french);
    desktop_.set_layout("ru");
    EXPECT_EQ(typed_by("61", shift), ",");
}

TEST_F(Keys, TypeAccentsDirectlyWithDeadKeysAndWithAltGr) {
    constexpr const char* alt_gr = "108";
    desktop_.set_layout("de");
    open();
    EXPECT_EQ(typed_by("47 20"), "öß");
    EXPECT_EQ(typed_by("21 26 49 38 49 65"), "éâ^");
    EXPECT_EQ(typed_by("26 24 17", alt_gr), "€@[");
    desktop_.set_layout("fr");
    EXPECT_EQ(typed_by("35", shift), "£");
    EXPECT_EQ(typed_by("34 26 48"), "êù");
    EXPECT_EQ(typed_by("19", alt_gr), "@");
}

TEST_F(Keys, KeepAModifierDownWhileEitherOfItsKeysIs) {
    open();
    const Events events = events_from("keydown 50 keydown 62 keyup 50 key F1 keyup 62");
    ASSERT_EQ(events.size(), 5U);
    EXPECT_EQ(events.front().stroke.scan, ScanCode::shift);
    EXPECT_EQ(events.back().stroke.scan, ScanCode::shift);
    EXPECT_EQ(events.back().code, EventCode::key_up);
}

TEST_F(Keys, KeepTheLettersThatALayoutHasInItsTopRow) {
    desktop_.set_layout("us", "dvorak-r");
    open();
    EXPECT_EQ(typed_by("10 14 15"), "1jl");
}

TEST_F(Keys, TakeCapsLockAsCtrlWhereTheLayoutDoes) {
    for (const char* option : {"caps:ctrl_modifier", "ctrl:nocaps"}) {
        desktop_.set_layout("us", "", option);
        open();
        EXPECT_EQ(typed_by("39", caps_lock), "^S") << option;
        EXPECT_EQ(typed_by("39"), "s") << option;
    }
}

TEST_F(Keys, KeepAltEnterFromTheProgram) {
    open();
    EXPECT_EQ(typed_by("Return KP_Enter", "64"), "");
}

TEST_F(Keys, ComeAsDownPressUpWithSeries80Codes) {
    open();
    const std::vector<std::pair<std::string, Key>> keys{{"Return", Key::enter},
                                                        {"KP_Enter", Key::enter},
                                                        {"Escape", Key::escape},
                                                        {"space", Key::space},
                                                        {"Left", Key::left},
                                                        {"Right", Key::right},
                                                        {"Up", Key::up},
                                                        {"Down", Key::down},
                                                        {"F1", Key::button1},
                                                        {"F2", Key::button2},
                                                        {"F3", Key::button3},
                                                        {"F4", Key::button4},
                                                        {"BackSpace", Key::backspace},
                                                        {"F5", Key::help},
                                                        {"F10", Key::menu},
                                                        {"Menu", Key::menu},
                                                        {"7", key_for('7')}};
    for (const auto& [name, key] : keys) {
        Events events = events_from("key " + name);
        std::erase_if(events, [](const Event& event) { return event.repeats > 0; });
        EXPECT_THAT(events, ElementsAreArray(events_of(strike(key)))) << name;
    }
}

TEST_F(Keys, MarkTheirRepeatsButACommandButtonHasNone) {
    open();
    for (const auto& [name, key] : {std::pair{"Left", Key::left}, std::pair{"Return", Key::enter}}) {
        desktop_.hold_key(id_, name, 3);
        const Events events = events_from("");
        ASSERT_GE(events.size(), 6U);
        for (int repeats = 0; repeats < std::ssize(events) - 2; ++repeats) {
            EXPECT_EQ(events[repeats + 1], Event::press(strike(key), repeats));
        }
    }
    desktop_.hold_key(id_, "F1", 3);
    EXPECT_THAT(events_from(""), ElementsAreArray(events_of(strike(Key::button1))));
}

TEST_F(Keys, AreAllReleasedWhenTheFocusGoes) {
    open();
    const Point escape = case_.keys.at(4).area.centre();
    desktop_.xdotool(move_to(escape) + " mousedown 1 keydown F2 keydown " + shift);
    events_until(Event::down({Key::none, ScanCode::shift}));
    desktop_.take_focus_away();
    std::vector<ScanCode> released;
    for (const Event& event : events_until({.code = EventCode::focus_lost})) {
        EXPECT_EQ(event.code, EventCode::key_up);
        released.push_back(event.stroke.scan);
    }
    EXPECT_THAT(released,
                testing::UnorderedElementsAre(ScanCode::escape, ScanCode::button2, ScanCode::shift));

    desktop_.xdotool(std::string("mouseup 1 keyup F2 keyup ") + shift + " windowfocus " + id());
    EXPECT_THAT(events_from(""), ElementsAre(Event{.code = EventCode::focus_gained}));
}

}  // namespace
}  // namespace clamshell::test
