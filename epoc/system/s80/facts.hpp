#pragma once

#include <cstddef>
#include <optional>

#include "epoc/system/ws_event.hpp"
#include "platform/device.hpp"
#include "platform/keys.hpp"

/// Symbian OS 6.0 and 7.0s, on Nokia's Communicators.
namespace clamshell::epoc::sys::s80 {

using Character = char16_t;

// The bytes of RFs, RFile, RWsSession and RWindow in 6.1.
inline constexpr std::size_t file_session_size = 4;
inline constexpr std::size_t file_size = 8;
inline constexpr std::size_t window_session_size = 12;
inline constexpr std::size_t window_size = 8;

inline constexpr bool has_pen = false;
inline constexpr FrameStyle frame = FrameStyle::series80;

constexpr char32_t character_of(Character code) {
    return code;
}
constexpr std::optional<Character> code_of(char16_t character) {
    return character;
}

/// The joystick's scan codes are better attested than its key codes, so they decide.
constexpr Key key_of(const TKeyEvent& event) {
    switch (static_cast<ScanCode>(event.scan_code)) {
    case ScanCode::joystick_left:
        return Key::left;
    case ScanCode::joystick_right:
        return Key::right;
    case ScanCode::joystick_up:
        return Key::up;
    case ScanCode::joystick_down:
        return Key::down;
    case ScanCode::joystick_centre:
        return Key::enter;
    default:
        return static_cast<Key>(event.code);
    }
}

}  // namespace clamshell::epoc::sys::s80
