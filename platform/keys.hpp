#pragma once

#include <cstdint>
#include <optional>

#include "platform/geometry.hpp"

namespace clamshell {

/// A Series 80 key code: a Unicode character, 1 to 26 for Ctrl with a letter, or one of these.
enum class Key : std::uint32_t {
    none = 0,
    backspace = 8,
    tab = 9,
    enter = 13,
    escape = 27,
    space = 32,
    forward_delete = 0x7F,
    sidebar_menu = 0xF700,  ///< The five icons beside a Psion's screen, from the top.
    sidebar_clipboard = 0xF701,
    sidebar_infrared = 0xF702,
    sidebar_zoom_in = 0xF703,
    sidebar_zoom_out = 0xF704,
    home = 0xF802,
    end = 0xF803,
    page_up = 0xF804,
    page_down = 0xF805,
    left = 0xF807,
    right = 0xF808,
    up = 0xF809,
    down = 0xF80A,
    menu = 0xF836,
    help = 0xF83A,
    button1 = 0xF842,
    button2 = 0xF843,
    button3 = 0xF844,
    button4 = 0xF845,
};

/// Which key was struck. A letter's scan code is its capital in ASCII, and a digit's is the digit.
/// `scan_code_of` gives every other key's. Some are above 255.
enum class ScanCode : std::uint32_t {
    none = 0,
    backspace = 1,
    tab = 2,
    enter = 3,
    escape = 4,
    space = 5,
    home = 8,
    end = 9,
    page_up = 0x0A,
    page_down = 0x0B,
    forward_delete = 0x0D,
    left = 0x0E,
    right = 0x0F,
    up = 0x10,
    down = 0x11,
    shift = 0x12,
    ctrl = 0x16,
    chr = 0x18,
    comma = 0x79,
    full_stop = 0x7A,
    menu = 0x94,
    help = 0x9F,
    button1 = 0xA4,
    button2 = 0xA5,
    button3 = 0xA6,
    button4 = 0xA7,
    joystick_left = 0xAA,  ///< A program sees the joystick as the arrows and Enter.
    joystick_right = 0xAB,
    joystick_up = 0xAC,
    joystick_down = 0xAD,
    joystick_centre = 0xAE,
    sidebar_menu = 10000,
    other = 0x10000,  ///< Plus the key code, where only a device knows which of its keys types a character.
};

/// Such a key goes down and comes up, but sends no press.
constexpr bool is_modifier(ScanCode key) {
    return key == ScanCode::shift || key == ScanCode::ctrl || key == ScanCode::chr;
}

/// OPL's modifier bits.
enum class Modifiers : std::uint32_t { none = 0, shift = 2, ctrl = 4, alt = 8, caps_lock = 16, chr = 32 };

constexpr Modifiers operator|(Modifiers a, Modifiers b) {
    return static_cast<Modifiers>(static_cast<std::uint32_t>(a) | static_cast<std::uint32_t>(b));
}

constexpr bool has(Modifiers set, Modifiers wanted) {
    return (static_cast<std::uint32_t>(set) & static_cast<std::uint32_t>(wanted)) != 0;
}

constexpr Key key_for(char character) {
    return static_cast<Key>(static_cast<unsigned char>(character));
}

/// The capital of a letter key, or 0 for any other key.
constexpr char letter_of(Key key) {
    const std::uint32_t capital = static_cast<std::uint32_t>(key) & ~0x20U;
    return capital >= 'A' && capital <= 'Z' ? static_cast<char>(capital) : '\0';
}

/// The printable ASCII character of a key, or 0 for any other key.
constexpr char character_of(Key key) {
    return key >= Key::space && key < Key::forward_delete ? static_cast<char>(key) : '\0';
}

/// The Unicode character that a key types, or 0. The keys that type none have control or private codes.
constexpr char32_t printable_of(Key key) {
    const auto code = static_cast<char32_t>(key);
    const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    const bool reserved = code >= 0xD800 && code < 0xF900;
    return control || reserved ? U'\0' : code;
}

constexpr std::optional<int> digit_of(Key key) {
    const char character = character_of(key);
    return character >= '0' && character <= '9' ? std::optional(character - '0') : std::nullopt;
}

/// The way that an arrow key points. Any other key points nowhere.
constexpr Point direction_of(Key key) {
    return {(key == Key::right ? 1 : 0) - (key == Key::left ? 1 : 0),
            (key == Key::down ? 1 : 0) - (key == Key::up ? 1 : 0)};
}

struct Keystroke {
    Key key = Key::none;
    ScanCode scan = ScanCode::none;
    Modifiers modifiers = Modifiers::none;

    /// The capital letter struck with Ctrl, or 0. Ctrl+H, Ctrl+I and Ctrl+M have the key codes of
    /// Backspace, Tab and Enter, so the scan code decides.
    constexpr char shortcut() const {
        const auto code = static_cast<std::uint32_t>(key);
        if (!has(modifiers, Modifiers::ctrl) || code < 1 || code > 26) {
            return '\0';
        }
        const bool own_key = scan == ScanCode::backspace || scan == ScanCode::tab ||
                             scan == ScanCode::enter || scan == ScanCode::joystick_centre;
        return own_key ? '\0' : static_cast<char>('A' + code - 1);
    }

    friend constexpr bool operator==(const Keystroke&, const Keystroke&) = default;
};

constexpr ScanCode scan_code_of(Key key) {
    const auto after = [key](Key first_key, ScanCode first_scan) {
        return static_cast<ScanCode>(static_cast<std::uint32_t>(first_scan) +
                                     static_cast<std::uint32_t>(key) - static_cast<std::uint32_t>(first_key));
    };
    if (key >= Key::left && key <= Key::down) {
        return after(Key::left, ScanCode::left);
    }
    if (key >= Key::button1 && key <= Key::button4) {
        return after(Key::button1, ScanCode::button1);
    }
    if (key >= Key::home && key <= Key::page_down) {
        return after(Key::home, ScanCode::home);
    }
    if (key >= Key::sidebar_menu && key <= Key::sidebar_zoom_out) {
        return after(Key::sidebar_menu, ScanCode::sidebar_menu);
    }
    if (digit_of(key)) {
        return static_cast<ScanCode>(key);
    }
    if (key == key_for(',') || key == key_for('.')) {
        return key == key_for(',') ? ScanCode::comma : ScanCode::full_stop;
    }
    switch (key) {
    case Key::none:
        return ScanCode::none;
    case Key::backspace:
        return ScanCode::backspace;
    case Key::tab:
        return ScanCode::tab;
    case Key::enter:
        return ScanCode::enter;
    case Key::escape:
        return ScanCode::escape;
    case Key::space:
        return ScanCode::space;
    case Key::forward_delete:
        return ScanCode::forward_delete;
    case Key::menu:
        return ScanCode::menu;
    case Key::help:
        return ScanCode::help;
    default:
        return letter_of(key) != '\0' ? static_cast<ScanCode>(letter_of(key))
                                      : after(Key::none, ScanCode::other);
    }
}

/// A Psion has no Help key, and makes one with Fn. There Fn, which is Chr, is part of the key and no
/// modifier.
constexpr Modifiers modifiers_left_by(Key key, Modifiers held) {
    const auto spent = static_cast<std::uint32_t>(key == Key::help ? Modifiers::chr : Modifiers::none);
    return static_cast<Modifiers>(static_cast<std::uint32_t>(held) & ~spent);
}

/// What a Series 80 keyboard reports when `key` is struck with `modifiers` held.
constexpr Keystroke strike(Key key, Modifiers modifiers = Modifiers::none) {
    const ScanCode scan = scan_code_of(key);
    if (const char letter = letter_of(key); letter != '\0') {
        if (has(modifiers, Modifiers::ctrl)) {
            key = static_cast<Key>(letter - 'A' + 1);
        } else if (has(modifiers, Modifiers::shift)) {
            key = key_for(letter);
        }
    }
    return {key, scan, modifiers_left_by(key, modifiers)};
}

}  // namespace clamshell
