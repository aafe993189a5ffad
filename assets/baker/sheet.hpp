#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace clamshell::art {

/// A line of a source file, split at its spaces.
struct Line {
    int number = 0;
    std::vector<std::string> words;
};

/// A rectangle of characters, one for each pixel.
struct Figure {
    std::string name;
    int line = 0;  ///< Of its name; the rows follow.
    std::vector<std::string> rows;
};

/// The form that all the art takes. A line that starts with // is a comment. `draw` names some figures,
/// whose rows stand side by side below it, up to the next blank line. Any other line is a setting.
struct Sheet {
    std::filesystem::path file;
    std::vector<Line> settings;
    std::vector<Figure> figures;

    /// Names the file and, unless it is 0, the line.
    std::runtime_error error(int line, const std::string& problem) const;
};

/// Throws std::runtime_error.
Sheet read_sheet(const std::filesystem::path& file);

}  // namespace clamshell::art
