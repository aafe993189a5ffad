#pragma once

#include <array>
#include <filesystem>
#include <vector>

#include "core/ui/assets.hpp"

namespace clamshell::art {

struct Typeface {
    int ascent = 0;
    int cap_height = 0;
    int descent = 0;
    int gap = 0;
    /// In the order of `ui::Font`. A glyph that is not drawn has no columns.
    std::array<std::vector<ui::Font::Column>, ui::Font::glyph_count> glyphs{};
};

/// Reads a sheet with the settings `cap-height`, `descent` and `gap`. A figure is named by its character,
/// or is `space`; # is ink and a dot is paper. A font that draws the accents gets its accented letters made.
/// Throws std::runtime_error, naming the file and line.
Typeface read_typeface(const std::filesystem::path& file);

/// The rows of `console::glyph_rows`, from a typeface and a sheet of whole cells. Throws as `read_typeface`
/// does.
std::vector<unsigned> read_console_font(const std::filesystem::path& letters,
                                        const std::filesystem::path& cells);

}  // namespace clamshell::art
