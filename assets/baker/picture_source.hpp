#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/surface.hpp"

namespace clamshell::art {

struct Drawing {
    static constexpr std::size_t most_inks = 15;

    std::string name;
    Size size;
    std::vector<std::optional<Colour>> pixels;  ///< Row by row; nothing where it is transparent.

    std::optional<Colour> at(int x, int y) const { return pixels[y * size.width + x]; }

    /// Its colours, in order of first use. The list stops once it has more than `most_inks`.
    std::vector<Colour> palette() const;
};

/// Reads a sheet whose settings, such as `ink r e22`, give each letter a colour. A dot is transparent.
/// Throws std::runtime_error, naming the file and line.
std::vector<Drawing> read_drawings(const std::filesystem::path& file);

/// Throws std::runtime_error if there is none of that name.
const Drawing& find_drawing(const std::vector<Drawing>& drawings, std::string_view name);

}  // namespace clamshell::art
