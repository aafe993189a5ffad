#pragma once

#include "platform/code_page.hpp"

namespace clamshell::ui {

/// A font has its glyphs in the order of code page 1252, from the space on. This is -1 for any other
/// character.
constexpr int glyph_for(char32_t character) {
    const int byte = code_page::byte_of(character).value_or(0);
    return byte >= ' ' && byte != 0x7F ? byte - ' ' : -1;
}

}  // namespace clamshell::ui
