#include <gtest/gtest.h>

#include <cstring>

#include "epoc/app/held_keys.hpp"
#include "epoc/app/steady_clock.hpp"
#include "epoc/app/translate.hpp"
#include "epoc/system/r5/facts.hpp"
#include "epoc/system/s80/facts.hpp"

namespace clamshell::epoc {
namespace {

/// From raw words, so that the layout of the structure is under test too.
std::optional<Event> translated(std::uint32_t type, std::array<std::uint32_t, 4> data = {},
                                Key (*key_of)(const sys::TKeyEvent&) = sys::s80::key_of) {
    const std::array<std::uint32_t, 8> words{type, 2, 0xAAAA, 0xBBBB, data[0], data[1], data[2], data[3]};
    sys::TWsEvent event{};
    std::memcpy(&event, words.data(), sizeof words);
    return translate(event, key_of);
}

TEST(Translate, AKeystrokeIsDownPressUp) {
    const Keystroke ctrl_e = strike(key_for('e'), Modifiers::ctrl);
    EXPECT_EQ(translated(3, {0, 'E', 0xA0, 0}), Event::down(ctrl_e));
    EXPECT_EQ(translated(1, {5, 'E', 0xA1, 0}), Event::press(ctrl_e));
    EXPECT_EQ(translated(2, {0, 'E', 0xA0, 0}), Event::up(ctrl_e));
    EXPECT_EQ(translated(1, {0xF807, 0x0E, 1, 3}), Event::press(strike(Key::left), 3));
    EXPECT_EQ(translated(1, {0xF845, 0xA7, 0, 0}), Event::press(strike(Key::button4)));
}

TEST(Translate, ModifiersBecomeOplBits) {
    for (const auto& [server, opl] :
         {std::pair{0x500U, 2}, {0xC0, 4}, {0x14, 8}, {0x4000, 16}, {0x2800, 32}, {0x480, 6}, {0x8001, 0}}) {
        EXPECT_EQ(translated(1, {'a', 'A', server, 0})->stroke.modifiers, static_cast<Modifiers>(opl));
    }
}

TEST(Translate, TheJoystickWorksWhateverKeyCodesItSends) {
    std::uint32_t scan = 0xAA;
    for (const Key key : {Key::left, Key::right, Key::up, Key::down, Key::enter}) {
        EXPECT_EQ(translated(1, {0xF84E, scan, 0, 0}), Event::press(strike(key)));
        EXPECT_EQ(translated(3, {0, scan, 0, 0}), Event::down(strike(key)));
        ++scan;
    }
}

TEST(Translate, APsionsKeysAndSideIconsGetSeries80sCodes) {
    for (const auto& [code, key] : {std::pair{0x1007U, Key::left},
                                    {0x100A, Key::down},
                                    {0x1002, Key::home},
                                    {0x1005, Key::page_down},
                                    {0x1036, Key::menu},
                                    {10000, Key::sidebar_menu},
                                    {10004, Key::sidebar_zoom_out},
                                    {13, Key::enter},
                                    {0xE9, Key{U'é'}},
                                    {0x80, Key{U'€'}},
                                    {0x9F, Key{U'Ÿ'}},
                                    {'q', key_for('q')}}) {
        EXPECT_EQ(translated(1, {code, 0, 0, 0}, sys::r5::key_of)->stroke.key, key) << code;
    }
}

TEST(HeldKeys, ComeUpOnceAndBeforeTheFocusGoes) {
    constexpr Event lost{.code = EventCode::focus_lost};
    const Keystroke left = strike(Key::left);
    const Keystroke space = strike(Key::space);
    HeldKeys keys;
    std::vector<Event> seen;
    // The Enter that started the program comes up first.
    for (const Event& sent : {Event::up(strike(Key::enter)), Event::down(left), Event::down(space), lost,
                              Event::up(left), Event::down(left), Event::up(left), lost}) {
        for (std::optional<Event> event = keys.filter(sent); event; event = keys.owed()) {
            seen.push_back(*event);
        }
    }
    EXPECT_EQ(seen, (std::vector{Event::down(left), Event::down(space), Event::up(space), Event::up(left),
                                 lost, Event::down(left), Event::up(left), lost}));
}

TEST(Translate, TheFnThatMakesHelpIsNoModifier) {
    const Keystroke help = translated(1, {0x103A, 0x79, 0x2800, 0}, sys::r5::key_of)->stroke;
    EXPECT_EQ(help.key, Key::help);
    EXPECT_EQ(help.modifiers, Modifiers::none);
}

TEST(Translate, SystemEventsBecomeCommandLetters) {
    std::uint32_t reason = 1;
    for (const char letter : {'X', 'S', 'R', 'F', 'U'}) {
        EXPECT_EQ(translated(1000, {reason++}), Event::system(static_cast<SystemCommand>(letter)));
    }
}

TEST(Translate, FocusAndPenHaveTheirCodesAndTheRestIsDropped) {
    EXPECT_EQ(translated(11)->opl_code(), 0x401U);
    EXPECT_EQ(translated(10)->opl_code(), 0x402U);
    EXPECT_EQ(translated(12)->opl_code(), 0x403U);
    EXPECT_EQ(translated(5, {1, 0x400, 30, 40}), Event::pen(PointerAction::pen_up, {30, 40}));
    for (const std::uint32_t type : {0, 4, 16, 22, 1001}) {
        EXPECT_EQ(translated(type), std::nullopt);
    }
}

constexpr std::uint64_t noon = 0x00E1'0000'FFFF'FF00;

TEST(SteadyClock, LosesNoFractionOfAMillisecond) {
    SteadyClock clock(noon);
    for (std::uint32_t tick = 0; tick <= 64; ++tick) {
        EXPECT_EQ(clock.at(noon + 15625 * tick).ticks, 1000 * tick / 64);
    }
}

TEST(SteadyClock, GoesOnWhenTheTimeIsSetBack) {
    SteadyClock clock(noon);
    EXPECT_EQ(clock.at(noon + 5000).ticks, 5U);
    EXPECT_EQ(clock.at(noon - 3'600'000'000).ticks, 5U);
    EXPECT_EQ(clock.at(noon - 3'599'998'000).ticks, 7U);
}

TEST(SteadyClock, IsNotMovedBySettingTheDate) {
    for (std::int64_t days = -400; days < 400; ++days) {
        SteadyClock clock(noon);
        ASSERT_EQ(clock.at(noon + days * 86'400'000'000 + 7000).ticks, 7U) << days;
    }
}

TEST(SteadyClock, KeepsUpWithTimersWhenTheTimeCountsWholeSeconds) {
    SteadyClock clock(noon);
    for (std::uint32_t passed = 150; passed < 5000; passed += 150) {
        clock.note_sleep(150);
        ASSERT_EQ(clock.at(noon + passed / 1000 * 1'000'000).ticks, passed);
    }
    EXPECT_EQ(clock.at(noon + 9'000'000).ticks, 9000U);
}

TEST(DeviceDate, CountsFromTheSystemsYear0) {
    constexpr std::uint64_t start_of_1970 = 0x00DC'DDB3'0F2F'8000;
    EXPECT_EQ(date_at(start_of_1970), Date::of({1970, 1, 1}));
    EXPECT_EQ(date_at(start_of_1970 - 1), Date::of({1969, 12, 31}));
    EXPECT_EQ(date_at(start_of_1970 + 1'709'251'199'000'000), Date::of({2024, 2, 29}));
    EXPECT_EQ(date_at(0), Date::of({1, 1, 1}));
    EXPECT_EQ(date_at(UINT64_MAX), Date::of({9999, 12, 31}));
}

}  // namespace
}  // namespace clamshell::epoc
