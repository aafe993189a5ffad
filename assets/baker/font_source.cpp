#include "assets/baker/font_source.hpp"

#include <limits>
#include <map>

#include "assets/baker/sheet.hpp"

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

int glyph_index(const Sheet& sheet, const Figure& figure) {
    const std::string& name = figure.name;
    if (name.size() == 1 && name[0] > ' ' && name[0] <= '~') {
        return name[0] - ' ';
    }
    const std::map<std::string, int> others{{"space", 0}, {"×", Font::times_glyph}, {"·", Font::dot_glyph}};
    if (!others.contains(name)) {
        throw sheet.error(figure.line, "a font has no place for " + name);
    }
    return others.at(name);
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
    for (const Figure& figure : sheet.figures) {
        if (std::ssize(figure.rows) > face.cap_height + face.descent) {
            throw sheet.error(figure.line, figure.name + " is taller than the font");
        }
        face.glyphs[glyph_index(sheet, figure)] = columns_of(sheet, figure);
    }
    if (face.glyphs['?' - ' '].empty()) {
        throw sheet.error(0, "a font needs a ? to stand for what it lacks");
    }
    return face;
}

}  // namespace clamshell::art
