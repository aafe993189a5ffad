#include "simulator/eka1/ws_event.hpp"

#include <algorithm>

#include "platform/code_page.hpp"

namespace clamshell::eka1 {
namespace {

Word type_of(EventCode code) {
    switch (code) {
    case EventCode::key_press:
        return 1;
    case EventCode::key_up:
        return 2;
    case EventCode::key_down:
        return 3;
    case EventCode::pointer:
        return 5;
    case EventCode::focus_lost:
        return 10;
    case EventCode::focus_gained:
        return 11;
    case EventCode::switch_on:
    case EventCode::date_changed:  // The machine was off overnight.
        return 12;
    case EventCode::command:
        break;
    }
    return 1000;
}

Word number_of(SystemCommand command) {
    switch (command) {
    case SystemCommand::close:
        return 1;
    case SystemCommand::backup_starting:
        return 2;
    case SystemCommand::backup_over:
        return 3;
    case SystemCommand::brought_to_front:
        return 4;
    default:
        return 99;
    }
}

/// Release 5 numbers the keys that are not characters from 0x1000, and its side icons from 10000. A character
/// is a byte. One that has no byte must not pass as it is, since it could be taken for one of those keys.
Word key_code_of(Key key, System system) {
    const auto code = static_cast<Word>(key);
    if (system != System::r5) {
        return code;
    }
    if (code >> 8 == 0xF8) {
        return 0x1000 + code % 0x100;
    }
    return code >= 0xF700 && code <= 0xF704 ? 10000 + code % 0x100 : code_page::byte_of(code).value_or('?');
}

/// Each modifier sets the bit for "either key" and the bit for the left one.
Word bits_of(Modifiers modifiers) {
    const auto bits = [modifiers](Modifiers one, Word value) { return has(modifiers, one) ? value : 0; };
    return bits(Modifiers::shift, 0x500) | bits(Modifiers::ctrl, 0xA0) | bits(Modifiers::alt, 0x14) |
           bits(Modifiers::caps_lock, 0x4000) | bits(Modifiers::chr, 0x2800);
}

}  // namespace

void put_ws_event(const Memory& memory, Address at, const Event& event, Word client_handle,
                  std::uint64_t time, System system) {
    constexpr Word size = 40;
    constexpr Word may_repeat = 1;
    constexpr Word double_tap = 0x80000;
    const std::span<std::uint8_t> bytes = memory.bytes(at, size, Access::write, 4);
    std::fill(bytes.begin(), bytes.end(), rubbish);
    memory.put(at,
               {type_of(event.code), client_handle, static_cast<Word>(time), static_cast<Word>(time >> 32)});

    const Address data = at + 16;
    const Word modifiers = bits_of(event.stroke.modifiers);
    const auto x = static_cast<Word>(event.position.x);
    const auto y = static_cast<Word>(event.position.y);
    switch (event.code) {
    case EventCode::key_press:
    case EventCode::key_down:
    case EventCode::key_up:
        memory.put(data, {key_code_of(event.stroke.key, system), static_cast<Word>(event.stroke.scan),
                          modifiers | (event.code == EventCode::key_press ? may_repeat : 0),
                          static_cast<Word>(event.repeats)});
        break;
    case EventCode::pointer:
        memory.put(data, {static_cast<Word>(event.action), event.repeats > 0 ? double_tap : 0, x, y, x, y});
        break;
    case EventCode::command:
        memory.put(data, {number_of(event.command)});
        break;
    default:
        break;
    }
}

}  // namespace clamshell::eka1
