#pragma once

#include <span>

#include "assets/baker/picture_source.hpp"

// The art that a program brings. Each function throws std::runtime_error, naming the file.
namespace clamshell::art {

/// Any kind of PNG, pixel for pixel. What is less than half opaque becomes transparent.
Drawing read_png(const std::filesystem::path& file);

struct IconSize {
    const char* drawing;  ///< Its name on a sheet.
    Size size;
};

inline constexpr IconSize small_icon{"small", {25, 20}};

/// A PNG is scaled to each size. A sheet of art, whose name ends in .txt, has a drawing for each.
/// An icon that is wholly transparent at any of the sizes is refused.
std::vector<Drawing> read_icon(const std::filesystem::path& file, std::span<const IconSize> sizes);

}  // namespace clamshell::art
