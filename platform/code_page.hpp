#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

/// Code page 1252, in which a Psion has its text and its keys.
namespace clamshell::code_page {

/// It differs from Unicode only from this byte on, for 32 bytes. Five of those stand for nothing.
inline constexpr std::uint8_t first_extra = 0x80;
inline constexpr std::u16string_view extras{u"€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ", 32};

/// 0 for a byte that stands for nothing.
constexpr char32_t character_of(std::uint8_t byte) {
    const auto extra = static_cast<std::size_t>(byte - first_extra);
    return extra < extras.size() ? extras[extra] : byte;
}

constexpr std::optional<std::uint8_t> byte_of(char32_t character) {
    if (character <= 0xFF && character_of(static_cast<std::uint8_t>(character)) == character) {
        return static_cast<std::uint8_t>(character);
    }
    for (std::size_t extra = 0; extra < extras.size(); ++extra) {
        if (extras[extra] == character) {
            return static_cast<std::uint8_t>(first_extra + extra);
        }
    }
    return std::nullopt;
}

}  // namespace clamshell::code_page
