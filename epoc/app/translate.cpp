#include "epoc/app/translate.hpp"

namespace clamshell::epoc {
namespace {

Modifiers modifiers_of(std::uint32_t bits) {
    const auto when = [bits](std::uint32_t bit, Modifiers modifier) {
        return (bits & bit) != 0 ? modifier : Modifiers::none;
    };
    return when(sys::modifier::shift, Modifiers::shift) | when(sys::modifier::ctrl, Modifiers::ctrl) |
           when(sys::modifier::alt, Modifiers::alt) | when(sys::modifier::caps_lock, Modifiers::caps_lock) |
           when(sys::modifier::chr, Modifiers::chr);
}

SystemCommand command_of(sys::SystemEvent event) {
    switch (event) {
    case sys::SystemEvent::shut_down:
        return SystemCommand::close;
    case sys::SystemEvent::backup_starting:
        return SystemCommand::backup_starting;
    case sys::SystemEvent::backup_complete:
        return SystemCommand::backup_over;
    case sys::SystemEvent::brought_to_front:
        return SystemCommand::brought_to_front;
    }
    return SystemCommand::unknown;
}

}  // namespace

std::optional<Event> translate(const sys::TWsEvent& event, Key (*key_of)(const sys::TKeyEvent&)) {
    const auto stroke_of = [key_of](const sys::TKeyEvent& key) {
        const Key code = key_of(key);
        const auto scan = static_cast<ScanCode>(key.scan_code);
        const bool joystick = scan >= ScanCode::joystick_left && scan <= ScanCode::joystick_centre;
        return Keystroke{code, joystick ? scan_code_of(code) : scan,
                         modifiers_left_by(code, modifiers_of(key.modifiers))};
    };
    switch (event.type) {
    case sys::EventType::key:
        return Event::press(stroke_of(event.key), event.key.repeats);
    case sys::EventType::key_down:
        return Event::down(stroke_of(event.key));
    case sys::EventType::key_up:
        return Event::up(stroke_of(event.key));
    case sys::EventType::pointer:
        return Event::pen(
            static_cast<PointerAction>(event.pointer.action), {event.pointer.x, event.pointer.y},
            event.pointer.action == 0 && (event.pointer.modifiers & sys::modifier::double_tap) != 0);
    case sys::EventType::focus_lost:
        return Event{.code = EventCode::focus_lost};
    case sys::EventType::focus_gained:
        return Event{.code = EventCode::focus_gained};
    case sys::EventType::switch_on:
        return Event{.code = EventCode::switch_on};
    case sys::EventType::system:
        return Event::system(command_of(event.system));
    }
    return std::nullopt;
}

}  // namespace clamshell::epoc
