#pragma once

#include <array>

#include "assets/baker/picture_source.hpp"

namespace clamshell::art {

struct FullColourImage {
    using Rgba = std::array<std::uint8_t, 4>;

    Size size;
    std::vector<Rgba> pixels;
};

/// The image keeps its shape, and is centred. Each pixel is the mean of those that it covers, and is
/// transparent if that is less than half opaque. If thin lines would be lost so, they are all drawn one pixel
/// wide.
Drawing scaled(const FullColourImage& image, Size size);

}  // namespace clamshell::art
