#include "platform/event.hpp"

#include <gtest/gtest.h>

#include <set>

#include "platform/clock.hpp"
#include "platform/surface.hpp"

namespace clamshell {
namespace {

template <class Enum>
std::uint32_t number(Enum value) {
    return static_cast<std::uint32_t>(value);
}

TEST(Event, CodesAreThoseOfGetevent32) {
    EXPECT_EQ(Event{.code = EventCode::focus_gained}.opl_code(), 0x401U);
    EXPECT_EQ(Event{.code = EventCode::focus_lost}.opl_code(), 0x402U);
    EXPECT_EQ(Event{.code = EventCode::switch_on}.opl_code(), 0x403U);
    EXPECT_EQ(Event::system(SystemCommand::close).opl_code(), 0x404U);
    EXPECT_EQ(Event::pen(PointerAction::pen_down, {}).opl_code(), 0x408U);
    EXPECT_EQ(number(SystemCommand::close), std::uint32_t{'X'});
    EXPECT_EQ(number(SystemCommand::backup_starting), std::uint32_t{'S'});
}

TEST(Event, AKeystrokeIsDownThenPressThenUp) {
    const auto events = events_of(strike(key_for('a')));
    EXPECT_EQ(events[0].opl_code(), 0x406U);
    EXPECT_EQ(events[1].opl_code(), std::uint32_t{'a'});
    EXPECT_EQ(events[2].opl_code(), 0x407U);
    for (const Event& event : events) {
        EXPECT_EQ(number(event.stroke.scan), std::uint32_t{'A'});
    }
}

TEST(Keys, KeyAndScanCodesAreThoseOfSeries80) {
    struct Known {
        Key key;
        std::uint32_t code;
        std::uint32_t scan;
    };
    for (const Known& known : {Known{Key::left, 0xF807, 0x0E},
                               {Key::right, 0xF808, 0x0F},
                               {Key::up, 0xF809, 0x10},
                               {Key::down, 0xF80A, 0x11},
                               {Key::enter, 13, 3},
                               {Key::escape, 27, 4},
                               {Key::tab, 9, 2},
                               {Key::space, 32, 5},
                               {Key::backspace, 8, 1},
                               {Key::menu, 0xF836, 0x94},
                               {Key::help, 0xF83A, 0x9F},
                               {Key::button1, 0xF842, 0xA4},
                               {Key::button2, 0xF843, 0xA5},
                               {Key::button3, 0xF844, 0xA6},
                               {Key::button4, 0xF845, 0xA7}}) {
        EXPECT_EQ(number(strike(known.key).key), known.code);
        EXPECT_EQ(number(strike(known.key).scan), known.scan);
    }
}

TEST(Keys, EveryKeyHasAScanCodeOfItsOwn) {
    std::set<ScanCode> seen{ScanCode::none, ScanCode::shift, ScanCode::ctrl, ScanCode::chr};
    for (std::uint32_t code = 1; code <= 0xFFFF; ++code) {
        const bool capital = code >= 'A' && code <= 'Z';
        ASSERT_TRUE(capital || seen.insert(scan_code_of(Key{code})).second) << code;
    }
}

TEST(Keys, OnlyCharactersArePrintable) {
    for (const char32_t character : {U' ', U'~', U'£', U'é', U'€', U'Ж'}) {
        EXPECT_TRUE(printable_of(Key{character}) == character);
    }
    for (const Key key : {Key::none, Key::tab, Key::enter, Key::forward_delete, Key{0x80}, Key::sidebar_menu,
                          Key::left, Key::button4}) {
        EXPECT_TRUE(printable_of(key) == 0) << number(key);
    }
}

TEST(Keys, ModifierBitsAreThoseOfOpl) {
    EXPECT_EQ(number(Modifiers::shift), 2U);
    EXPECT_EQ(number(Modifiers::ctrl), 4U);
    EXPECT_EQ(number(Modifiers::alt), 8U);
    EXPECT_EQ(number(Modifiers::caps_lock), 16U);
    EXPECT_EQ(number(Modifiers::chr), 32U);
}

TEST(Keys, CtrlWithALetterGivesOneToTwentySixWhateverTheShift) {
    EXPECT_EQ(number(strike(key_for('a'), Modifiers::ctrl).key), 1U);
    EXPECT_EQ(number(strike(key_for('Z'), Modifiers::ctrl | Modifiers::shift).key), 26U);
    EXPECT_EQ(strike(key_for('n'), Modifiers::ctrl).shortcut(), 'N');
    EXPECT_EQ(strike(key_for('n')).shortcut(), '\0');
}

TEST(Keys, TheScanCodeTellsCtrlLettersFromBackspaceTabAndEnter) {
    for (const auto& [letter, key] : {std::pair{'H', Key::backspace}, {'I', Key::tab}, {'M', Key::enter}}) {
        EXPECT_EQ(strike(key_for(letter), Modifiers::ctrl).key, key);
        EXPECT_EQ(strike(key_for(letter), Modifiers::ctrl).shortcut(), letter);
        EXPECT_EQ(strike(key, Modifiers::ctrl).shortcut(), '\0');
    }
    EXPECT_EQ((Keystroke{Key::enter, ScanCode::joystick_centre, Modifiers::ctrl}).shortcut(), '\0');
}

TEST(Surface, EveryColourSurvivesBothColourFormats) {
    for (std::uint16_t rgb = 0; rgb < 0x1000; ++rgb) {
        for (const PixelFormat format : {PixelFormat::rgb444, PixelFormat::rgb565}) {
            ASSERT_EQ(to_colour(to_pixel(Colour{rgb}, format), format), Colour{rgb});
        }
    }
    EXPECT_EQ(to_pixel(Colour{0xFFF}, PixelFormat::rgb565), 0xFFFF);
    EXPECT_EQ(to_pixel(Colour{0xFFF}, PixelFormat::grey16), 0xFFF);
    EXPECT_EQ(to_pixel(Colour{0xF00}, PixelFormat::grey16), 0x555);
}

TEST(Clock, DifferencesHoldAcrossTheWrap) {
    const Instant before{0xFFFFFFF0};
    EXPECT_EQ((before + 100) - before, 100);
    EXPECT_EQ(before - (before + 100), -100);
}

}  // namespace
}  // namespace clamshell
