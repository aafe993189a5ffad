#include "assets/baker/sheet.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <sstream>

#include "terminal/text_reader.hpp"
#include "terminal/usage_error.hpp"

namespace clamshell::art {
namespace {

constexpr std::size_t largest_sheet_mebibytes = 16;

std::vector<std::string> split(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

void start_figures(Sheet& sheet, const Line& line) {
    for (const std::string& name : std::span(line.words).subspan(1)) {
        const auto same = [&](const Figure& figure) { return figure.name == name; };
        if (std::any_of(sheet.figures.begin(), sheet.figures.end(), same)) {
            throw sheet.error(line.number, name + " is drawn twice");
        }
        sheet.figures.push_back({name, line.number, {}});
    }
}

void add_row(const Sheet& sheet, std::span<Figure> figures, const Line& line) {
    if (line.words.size() != figures.size()) {
        throw sheet.error(line.number, "expected " + std::to_string(figures.size()) +
                                           " figures side by side, not " + std::to_string(line.words.size()));
    }
    auto row = line.words.begin();
    for (Figure& figure : figures) {
        if (!figure.rows.empty() && row->size() != figure.rows.front().size()) {
            throw sheet.error(line.number, "this row of " + figure.name + " is not as wide as its first");
        }
        figure.rows.push_back(*row++);
    }
}

}  // namespace

std::runtime_error Sheet::error(int line, const std::string& problem) const {
    return std::runtime_error(file.string() + (line == 0 ? "" : ":" + std::to_string(line)) + ": " + problem);
}

Sheet read_sheet(const std::filesystem::path& file) {
    Sheet sheet{file, {}, {}};
    std::istringstream in;
    try {
        in.str(read_text(file, largest_sheet_mebibytes));
    } catch (const UsageError& fault) {
        throw sheet.error(0, fault.what());
    }
    std::size_t open_figures = 0;
    int number = 0;
    for (std::string text; std::getline(in, text);) {
        const Line line{++number, split(text)};
        if (line.words.empty() || line.words.front().starts_with("//")) {
            open_figures = 0;
        } else if (open_figures > 0) {
            add_row(sheet, std::span(sheet.figures).last(open_figures), line);
        } else if (line.words.front() == "draw") {
            start_figures(sheet, line);
            open_figures = line.words.size() - 1;
        } else {
            sheet.settings.push_back(line);
        }
    }
    for (const Figure& figure : sheet.figures) {
        if (figure.rows.empty()) {
            throw sheet.error(figure.line, figure.name + " has no rows");
        }
    }
    return sheet;
}

}  // namespace clamshell::art
