#include "assets/baker/picture_source.hpp"

#include <algorithm>
#include <map>

#include "assets/baker/sheet.hpp"

namespace clamshell::art {
namespace {

using Inks = std::map<char, std::optional<Colour>>;

Inks read_inks(const Sheet& sheet) {
    Inks inks{{'.', std::nullopt}};
    for (const auto& [line, words] : sheet.settings) {
        if (words.size() != 3 || words[0] != "ink" || words[1].size() != 1 || words[2].size() != 3 ||
            words[2].find_first_not_of("0123456789abcdefABCDEF") != std::string::npos) {
            throw sheet.error(line, "expected a letter and three hex digits, as in: ink r e22");
        }
        if (!inks.emplace(words[1][0], static_cast<Colour>(std::stoi(words[2], nullptr, 16))).second) {
            throw sheet.error(line, "ink " + words[1] + " is taken");
        }
    }
    return inks;
}

Drawing paint(const Sheet& sheet, const Figure& figure, const Inks& inks) {
    Drawing drawing{
        figure.name, {static_cast<int>(figure.rows[0].size()), static_cast<int>(figure.rows.size())}, {}};
    int line = figure.line;
    for (const std::string& row : figure.rows) {
        ++line;
        for (const char letter : row) {
            const auto ink = inks.find(letter);
            if (ink == inks.end()) {
                throw sheet.error(line, std::string("there is no ink ") + letter);
            }
            drawing.pixels.push_back(ink->second);
        }
    }
    if (drawing.palette().size() > Drawing::most_inks) {
        throw sheet.error(figure.line, figure.name + " has more than 15 colours");
    }
    return drawing;
}

}  // namespace

std::vector<Colour> Drawing::palette() const {
    std::vector<Colour> colours;
    for (const std::optional<Colour> pixel : pixels) {
        if (pixel && colours.size() <= most_inks &&
            std::find(colours.begin(), colours.end(), *pixel) == colours.end()) {
            colours.push_back(*pixel);
        }
    }
    return colours;
}

std::vector<Drawing> read_drawings(const std::filesystem::path& file) {
    const Sheet sheet = read_sheet(file);
    const Inks inks = read_inks(sheet);
    std::vector<Drawing> drawings;
    drawings.reserve(sheet.figures.size());
    for (const Figure& figure : sheet.figures) {
        drawings.push_back(paint(sheet, figure, inks));
    }
    return drawings;
}

const Drawing& find_drawing(const std::vector<Drawing>& drawings, std::string_view name) {
    for (const Drawing& drawing : drawings) {
        if (drawing.name == name) {
            return drawing;
        }
    }
    throw std::runtime_error("there is no drawing named " + std::string(name));
}

}  // namespace clamshell::art
