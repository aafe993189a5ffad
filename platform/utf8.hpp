#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

/// UTF-8, as far as the first plane, where all of a device's characters are.
namespace clamshell::utf8 {

constexpr bool continues(unsigned byte) {
    return (byte & 0xC0) == 0x80;
}

/// Takes the first character off `text`. Nothing if it is malformed or past the first plane.
constexpr std::optional<char32_t> take(std::string_view& text) {
    const unsigned lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) {
        return lead;
    }
    unsigned code = lead & 0x1F;
    int followers = 0;
    for (; !text.empty() && continues(text.front()); ++followers) {
        code = code << 6 | (text.front() & 0x3F);
        text.remove_prefix(1);
    }
    if (followers == 1 ? lead >> 5 == 6 && code >= 0x80
                       : followers == 2 && lead >> 4 == 14 && code >= 0x800) {
        return code;
    }
    return std::nullopt;
}

constexpr std::string_view encode(char32_t character, std::array<char, 3>& room) {
    const std::size_t size = character < 0x80 ? 1 : character < 0x800 ? 2 : 3;
    for (std::size_t index = size - 1; index > 0; --index, character >>= 6) {
        room[index] = static_cast<char>(0x80 | (character & 0x3F));
    }
    room[0] = static_cast<char>(size == 1 ? character : (0xF00 >> size) | character);
    return {room.data(), size};
}

}  // namespace clamshell::utf8
