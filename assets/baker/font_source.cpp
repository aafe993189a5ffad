#include "assets/baker/font_source.hpp"

#include <limits>
#include <map>

#include "assets/baker/accents.hpp"
#include "assets/baker/sheet.hpp"
#include "core/console/font.hpp"
#include "core/ui/glyph_order.hpp"
#include "platform/utf8.hpp"

namespace clamshell::art {
namespace {

using ui::Font;

/// As many as lie between two lines of a paragraph, so that an accent never touches the line above.
constexpr int accent_rows = 2;

Typeface read_metrics(const Sheet& sheet) {
    Typeface face;
    std::map<std::string, int*> missing{
        {"cap-height", &face.cap_height}, {"descent", &face.descent}, {"gap", &face.gap}};
    for (const auto& [line, words] : sheet.settings) {
        const auto metric = missing.find(words[0]);
        if (metric == missing.end() || words.size() != 2 || words[1].size() > 2 ||
            words[1].find_first_not_of("0123456789") != std::string::npos) {
            throw sheet.error(line, "expected cap-height, descent or gap, once each, with a small number");
        }
        *metric->second = std::stoi(words[1]);
        missing.erase(metric);
    }
    if (!missing.empty()) {
        throw sheet.error(0, missing.begin()->first + " is missing");
    }
    if (face.cap_height + face.descent > std::numeric_limits<Font::Column>::digits) {
        throw sheet.error(0, "cap-height and descent come to more than 16");
    }
    return face;
}

/// 0 if the name is not one character.
char32_t character_named(std::string_view name) {
    if (name == "space") {
        return ' ';
    }
    const char32_t character = utf8::take(name).value_or(0);
    return name.empty() ? character : 0;
}

std::vector<Font::Column> columns_of(const Sheet& sheet, const Figure& figure) {
    std::vector<Font::Column> columns(figure.rows[0].size());
    int y = 0;
    for (const std::string& row : figure.rows) {
        if (row.find_first_not_of("#.") != std::string::npos) {
            throw sheet.error(figure.line + 1 + y, "a glyph is drawn with # and . only");
        }
        for (std::size_t x = 0; x < row.size(); ++x) {
            columns[x] |= static_cast<Font::Column>(row[x] == '#' ? 1 << y : 0);
        }
        ++y;
    }
    return columns;
}

Typeface read_with_ascent(const std::filesystem::path& file, int ascent) {
    const Sheet sheet = read_sheet(file);
    Typeface face = read_metrics(sheet);
    LooseAccents loose;
    for (const Figure& figure : sheet.figures) {
        if (std::ssize(figure.rows) > face.cap_height + face.descent) {
            throw sheet.error(figure.line, figure.name + " is taller than the font");
        }
        if (figure.name == "ring" || figure.name == "caron") {
            (figure.name == "ring" ? loose.ring : loose.caron) = columns_of(sheet, figure);
        } else if (const int glyph = ui::glyph_for(character_named(figure.name)); glyph >= 0) {
            face.glyphs[glyph] = columns_of(sheet, figure);
        } else {
            throw sheet.error(figure.line, "a font has no place for " + figure.name);
        }
    }
    if (!loose.ring.empty()) {
        if (face.cap_height + face.descent + ascent > std::numeric_limits<Font::Column>::digits) {
            throw sheet.error(0, "cap-height and descent leave no room for accents");
        }
        add_accented_letters(face, loose, ascent);
    }
    if (face.glyphs['?' - ' '].empty()) {
        throw sheet.error(0, "a font needs a ? to stand for what it lacks");
    }
    return face;
}

}  // namespace

Typeface read_typeface(const std::filesystem::path& file) {
    return read_with_ascent(file, accent_rows);
}

std::vector<unsigned> read_console_font(const std::filesystem::path& letters,
                                        const std::filesystem::path& cells) {
    const auto [width, height] = console::cell_size;
    const Typeface face = read_with_ascent(letters, 1);
    std::vector<std::vector<Font::Column>> glyphs(face.glyphs.begin(), face.glyphs.end());
    glyphs.resize(console::glyph_count);
    const Sheet sheet = read_sheet(cells);
    for (const Figure& figure : sheet.figures) {
        const std::size_t place = console::graphics.find(character_named(figure.name));
        if (place == std::u32string_view::npos) {
            throw sheet.error(figure.line, "the console has no place for " + figure.name);
        }
        glyphs[Font::glyph_count + place] = columns_of(sheet, figure);
    }
    std::vector<unsigned> rows(glyphs.size() * height);
    for (std::size_t glyph = 0; glyph < glyphs.size(); ++glyph) {
        for (int x = 0; const Font::Column column : glyphs[glyph]) {
            if (x == width || column >> height != 0) {
                throw std::runtime_error((glyph < Font::glyph_count ? letters : cells).string() +
                                         ": a glyph is larger than the console's cell");
            }
            for (int y = 0; y < height; ++y) {
                rows[glyph * height + y] |= (column >> y & 1U) << x;
            }
            ++x;
        }
    }
    return rows;
}

}  // namespace clamshell::art
