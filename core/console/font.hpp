#pragma once

#include <cstdint>
#include <string_view>

#include "core/ui/assets.hpp"
#include "core/ui/glyph_order.hpp"

// The fixed-pitch font, which the build bakes from assets/fonts/console*.txt.
namespace clamshell::console {

inline constexpr Size cell_size{6, 9};

/// Their glyphs follow those of code page 1252.
inline constexpr std::u32string_view graphics = U"─│┌┐└┘├┤┬┴┼╭╮╰╯═║╔╗╚╝╠╣╦╩╬█▀▄▌▐░▒▓←↑→↓■●○♠♥♦♣✓";
inline constexpr int glyph_count = ui::Font::glyph_count + static_cast<int>(graphics.size());

/// A byte for each row of each glyph, with the leftmost pixel in the lowest bit.
extern const std::uint8_t* const glyph_rows;

/// A character that the font lacks shows as a question mark.
constexpr int glyph_of(char32_t character) {
    if (const int glyph = ui::glyph_for(character); glyph >= 0) {
        return glyph;
    }
    const std::size_t place = graphics.find(character);
    return place != std::u32string_view::npos ? ui::Font::glyph_count + static_cast<int>(place) : '?' - ' ';
}

constexpr char32_t character_in(int glyph) {
    return glyph < ui::Font::glyph_count ? code_page::character_of(static_cast<std::uint8_t>(glyph + ' '))
                                         : graphics[glyph - ui::Font::glyph_count];
}

}  // namespace clamshell::console
