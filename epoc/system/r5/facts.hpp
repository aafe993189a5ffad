#pragma once

#include <cstddef>

#include "epoc/system/ws_event.hpp"
#include "platform/code_page.hpp"
#include "platform/device.hpp"
#include "platform/keys.hpp"

/// EPOC Release 5, on Psion's Series 5mx, Revo, Series 7 and netBook.
namespace clamshell::epoc::sys::r5 {

using Character = std::uint8_t;

// The bytes of RFs, RFile and RWsSession in real programs. No RWindow has been measured.
inline constexpr std::size_t file_session_size = 12;
inline constexpr std::size_t file_size = 16;
inline constexpr std::size_t window_session_size = 20;
inline constexpr std::size_t window_size = 16;

inline constexpr bool has_pen = true;
inline constexpr FrameStyle frame = FrameStyle::eikon;

/// A character is a byte of code page 1252.
constexpr char32_t character_of(Character code) {
    return code_page::character_of(code);
}
constexpr std::optional<Character> code_of(char16_t character) {
    return code_page::byte_of(character);
}

/// The keys that are not characters, and the five icons beside the screen, are in Series 80's order.
constexpr Key key_of(const TKeyEvent& event) {
    constexpr std::uint32_t first_special = 0x1000;
    constexpr std::uint32_t first_icon = 10000;
    if (event.code - first_special < 0x100) {
        return static_cast<Key>(event.code - first_special + 0xF800);
    }
    if (event.code - first_icon < 5) {
        return static_cast<Key>(event.code - first_icon + static_cast<std::uint32_t>(Key::sidebar_menu));
    }
    return static_cast<Key>(event.code <= 0xFF ? character_of(static_cast<Character>(event.code))
                                               : event.code);
}

}  // namespace clamshell::epoc::sys::r5
