#pragma once

#include <array>
#include <cstdint>

#include "platform/geometry.hpp"
#include "platform/keys.hpp"

namespace clamshell {

/// What OPL's GETEVENT32 puts in slot 1. A key press has no code of its own: it reports the key's.
enum class EventCode : std::uint32_t {
    key_press = 0,
    focus_gained = 0x401,
    focus_lost = 0x402,
    switch_on = 0x403,
    command = 0x404,
    date_changed = 0x405,
    key_down = 0x406,
    key_up = 0x407,
    pointer = 0x408,
};

/// The letter that OPL's GETCMD$ gives for a command event.
enum class SystemCommand : char {
    none = '\0',
    close = 'X',
    backup_starting = 'S',
    backup_over = 'R',
    brought_to_front = 'F',
    unknown = 'U',
};

/// The numbers are EPOC's, but for the wheel and the finger, which it never had.
enum class PointerAction : std::uint32_t {
    pen_down = 0,
    pen_up = 1,
    right_click = 4,
    drag = 6,  ///< A move with the pen down.
    move = 7,
    wheel_up = 0x100,
    wheel_down = 0x101,
    touch_down = 0x102,  ///< Unlike a pen, a finger acts only when it lifts.
    cancel = 0x103,      ///< The touch has turned out to be a gesture of the system's.
};

struct Event {
    EventCode code = EventCode::key_press;
    Keystroke stroke{};  ///< Key down and key up carry no key code.
    int repeats = 0;     ///< Above 0 for a held key, and for the second pen-down of a double tap.
    SystemCommand command = SystemCommand::none;
    PointerAction action = PointerAction::pen_down;
    Point position{};

    static constexpr Event press(Keystroke stroke, int repeats = 0) {
        return {.code = EventCode::key_press, .stroke = stroke, .repeats = repeats};
    }
    static constexpr Event down(Keystroke stroke) {
        return {.code = EventCode::key_down, .stroke = {Key::none, stroke.scan, stroke.modifiers}};
    }
    static constexpr Event up(Keystroke stroke) {
        return {.code = EventCode::key_up, .stroke = {Key::none, stroke.scan, stroke.modifiers}};
    }
    static constexpr Event system(SystemCommand command) {
        return {.code = EventCode::command, .command = command};
    }
    static constexpr Event pen(PointerAction action, Point position, bool doubled = false) {
        return {
            .code = EventCode::pointer, .repeats = doubled ? 1 : 0, .action = action, .position = position};
    }

    /// Slot 1 of GETEVENT32's array.
    constexpr std::uint32_t opl_code() const {
        return code == EventCode::key_press ? static_cast<std::uint32_t>(stroke.key)
                                            : static_cast<std::uint32_t>(code);
    }

    friend constexpr bool operator==(const Event&, const Event&) = default;
};

/// One keystroke is three events.
constexpr std::array<Event, 3> events_of(Keystroke stroke) {
    return {Event::down(stroke), Event::press(stroke), Event::up(stroke)};
}

}  // namespace clamshell
