#include "assets/baker/font_source.hpp"

#include <limits>
#include <map>

#include "assets/baker/accents.hpp"
#include "assets/baker/sheet.hpp"
#include "core/ui/glyph_order.hpp"

namespace clamshell::art {
namespace {

using ui::Font;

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

/// -1 if the name is not one character of the code page.
int glyph_named(const std::string& name) {
    const auto lead = static_cast<unsigned char>(name[0]);
    if (name.size() != (lead < 0x80 ? 1U : lead < 0xE0 ? 2U : 3U)) {
        return name == "space" ? 0 : -1;
    }
    char32_t code = lead < 0x80 ? lead : lead & 0x1F;
    for (const char follower : name.substr(1)) {
        code = code << 6 | (follower & 0x3F);
    }
    return ui::glyph_for(code);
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

}  // namespace

Typeface read_typeface(const std::filesystem::path& file) {
    const Sheet sheet = read_sheet(file);
    Typeface face = read_metrics(sheet);
    LooseAccents loose;
    for (const Figure& figure : sheet.figures) {
        if (std::ssize(figure.rows) > face.cap_height + face.descent) {
            throw sheet.error(figure.line, figure.name + " is taller than the font");
        }
        if (figure.name == "ring" || figure.name == "caron") {
            (figure.name == "ring" ? loose.ring : loose.caron) = columns_of(sheet, figure);
        } else if (const int glyph = glyph_named(figure.name); glyph >= 0) {
            face.glyphs[glyph] = columns_of(sheet, figure);
        } else {
            throw sheet.error(figure.line, "a font has no place for " + figure.name);
        }
    }
    if (!loose.ring.empty()) {
        if (face.cap_height + face.descent + accent_rows > std::numeric_limits<Font::Column>::digits) {
            throw sheet.error(0, "cap-height and descent leave no room for accents");
        }
        add_accented_letters(face, loose);
    }
    if (face.glyphs['?' - ' '].empty()) {
        throw sheet.error(0, "a font needs a ? to stand for what it lacks");
    }
    return face;
}

}  // namespace clamshell::art
