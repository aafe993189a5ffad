#pragma once

#include "assets/baker/font_source.hpp"

namespace clamshell::art {

/// The accents that are no characters of the code page.
struct LooseAccents {
    std::vector<ui::Font::Column> ring;
    std::vector<ui::Font::Column> caron;
};

/// Gives the face an ascent, and makes the characters of the code page that follow from others.
void add_accented_letters(Typeface& face, const LooseAccents& loose, int ascent);

}  // namespace clamshell::art
