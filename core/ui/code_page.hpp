#pragma once

#include <string_view>

namespace clamshell::ui {

/// A font has its glyphs in the order of code page 1252, from the space on. This is -1 for any other
/// character.
constexpr int glyph_for(char32_t character) {
    if ((character >= ' ' && character <= '~') || (character >= 0xA0 && character <= 0xFF)) {
        return static_cast<int>(character - ' ');
    }
    // These take the places from 0x80 to 0x9F. A question mark stands where there is none.
    constexpr std::u16string_view extras = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    for (int glyph = 0x80 - ' '; const char16_t extra : extras) {
        if (extra == character) {
            return glyph;
        }
        ++glyph;
    }
    return -1;
}

}  // namespace clamshell::ui
