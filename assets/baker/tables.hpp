#pragma once

#include <ostream>

#include "assets/baker/picture_source.hpp"

// Writes art as C++, for the namespace clamshell::ui.
namespace clamshell::art {

/// Defines an array, given its type and name. Unsigned values are plain numbers, and others are made into
/// that type.
template <typename Value>
void write_table(std::ostream& out, const std::string& declaration, const std::vector<Value>& values) {
    const std::string type = declaration.substr(0, declaration.find(' '));
    out << "static const " << declaration << "[]{";
    for (int count = 0; const Value value : values) {
        out << (count++ % 16 == 0 ? "\n    " : " ");
        if constexpr (std::is_unsigned_v<Value>) {
            out << value << ',';
        } else {
            out << type << '{' << static_cast<int>(value) << "},";
        }
    }
    out << "};\n";
}

/// Writes a picture's tables, whose names start with `symbol`, and returns its initialiser.
std::string write_picture(std::ostream& out, const std::string& symbol, const Drawing& drawing);

/// Makes the folder too. Throws std::runtime_error.
void write_baked(const std::filesystem::path& file, const std::string& source);

}  // namespace clamshell::art
