#include "simulator/pictures/retouch.hpp"

#include <algorithm>

namespace clamshell::sim {
namespace {

/// An image of `size`, each pixel of which is copied from the point that `source_of` gives.
Image resample(const Image& image, Size size, auto source_of) {
    Image result{size, std::vector<std::uint8_t>(static_cast<std::size_t>(3 * size.width * size.height))};
    auto to = result.rgb.begin();
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Point from = source_of(x, y);
            to = std::copy_n(image.rgb.begin() + 3 * (from.y * image.size.width + from.x), 3, to);
        }
    }
    return result;
}

}  // namespace

Image crop(const Image& image, const Rect& area) {
    return resample(image, {area.width(), area.height()}, [&area](int x, int y) {
        return Point{area.left + x, area.top + y};
    });
}

Image enlarge(const Image& image, int scale) {
    return resample(image, {image.size.width * scale, image.size.height * scale}, [scale](int x, int y) {
        return Point{x / scale, y / scale};
    });
}

}  // namespace clamshell::sim
