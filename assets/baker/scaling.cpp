#include "assets/baker/scaling.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace clamshell::art {
namespace {

using Rgba = FullColourImage::Rgba;

constexpr int alpha = 3;
constexpr int half_opaque = 128;
/// Of 255: the least difference from its ground at which a line is seen.
constexpr int visible_contrast = 48;
/// Of 255: how much a ground may vary and still be plain.
constexpr int plain_contrast = 12;

Colour colour_of(const Rgba& pixel) {
    const auto nibble = [&](int channel) { return (pixel[channel] + 8) / 17; };
    return static_cast<Colour>(nibble(0) << 8 | nibble(1) << 4 | nibble(2));
}

/// Wholly opaque or wholly transparent.
Rgba mean_of(const FullColourImage& image, const Rect& area) {
    std::array<std::int64_t, 4> sums{};
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            const auto [red, green, blue, opacity] = image.pixels[y * image.size.width + x];
            sums = {sums[0] + red * opacity, sums[1] + green * opacity, sums[2] + blue * opacity,
                    sums[alpha] + opacity};
        }
    }
    if (sums[alpha] < std::int64_t{half_opaque} * area.width() * area.height()) {
        return {};
    }
    const auto mean = [&](int channel) { return static_cast<std::uint8_t>(sums[channel] / sums[alpha]); };
    return {mean(0), mean(1), mean(2), 255};
}

FullColourImage averaged(const FullColourImage& image, Size size) {
    const auto [width, height] = image.size;
    FullColourImage result{size, {}};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Point first{x * width / size.width, y * height / size.height};
            result.pixels.push_back(
                mean_of(image, {first.x, first.y, std::max((x + 1) * width / size.width, first.x + 1),
                                std::max((y + 1) * height / size.height, first.y + 1)}));
        }
    }
    return result;
}

/// A colour channel as it shows on white, since a transparent pixel's own colour means nothing.
int level_of(const Rgba& pixel, int channel) {
    return channel == alpha ? pixel[alpha] : 255 - (255 - pixel[channel]) * pixel[alpha] / 255;
}

/// One row or one column of an image.
struct Scan {
    const FullColourImage& image;
    int first;
    int step;
    int length;

    int index_of(int at) const { return first + at * step; }
    Rgba operator[](int at) const { return at >= 0 && at < length ? image.pixels[index_of(at)] : Rgba{}; }
};

Scan row_of(const FullColourImage& image, int y) {
    return {image, y * image.size.width, 1, image.size.width};
}

Scan column_of(const FullColourImage& image, int x) {
    return {image, x, image.size.width, image.size.height};
}

/// How a pixel stands out from its ground, in the channel where it does so most.
struct Contrast {
    int at = 0;
    int channel = 0;
    int ground = 0;
    int strength = 0;
};

/// The ground is the median of the pixels within reach. A median follows the edge of a solid shape exactly,
/// so only what is no wider than the reach stands out. Nothing does on a ground that is not plain, as in a
/// photograph.
Contrast contrast_at(const Scan& scan, int at, int reach) {
    constexpr int side_samples = 8;
    constexpr int most_steps = 6;  // Those of three lines.
    Contrast most;
    for (const int channel : {alpha, 0, 1, 2}) {
        std::array<int, 2 * side_samples + 1> levels{};
        for (int sample = -side_samples; sample <= side_samples; ++sample) {
            levels[sample + side_samples] = level_of(scan[at + sample * reach / side_samples], channel);
        }
        const int own = levels[side_samples];
        const auto differs = [](int a, int b) { return std::abs(a - b) > plain_contrast ? 1 : 0; };
        const int steps =
            std::inner_product(levels.begin() + 1, levels.end(), levels.begin(), 0, std::plus(), differs);
        std::ranges::nth_element(levels, levels.begin() + side_samples);
        const int ground = levels[side_samples];
        const auto is_ground = [&](int level) { return differs(level, ground) == 0; };
        const bool is_plain =
            steps <= most_steps && std::ranges::count_if(levels, is_ground) * 3 > std::ssize(levels);
        if (is_plain && std::abs(own - ground) > most.strength) {
            most = {at, channel, ground, std::abs(own - ground)};
        }
    }
    return most;
}

/// Where a thin line crosses a row or a column of the small image.
struct Crossing {
    int index;
    Rgba pixel;
    bool lost;
    bool broken;  ///< Whether the small image is transparent all around it.
};

/// Whether the small image has neither the line there, nor the edge of a shape that the line goes around.
bool is_lost(const Contrast& line, const Scan& small, int place) {
    const auto is_even = [&](int channel) {
        const auto [least, most] =
            std::minmax({level_of(small[place - 1], channel), level_of(small[place], channel),
                         level_of(small[place + 1], channel)});
        return (most - least) * 2 < line.strength;
    };
    return std::ranges::all_of(std::array{line.channel, 0, 1, 2}, is_even);
}

void add_crossings(const Scan& large, const Scan& small, std::vector<Crossing>& crossings) {
    const int reach = (large.length + small.length - 1) / small.length;
    const auto place_of = [&](int at) { return ((at + 1) * small.length - 1) / large.length; };
    int first = 0;
    Contrast peak;
    for (int at = 0; at <= large.length; ++at) {
        const Contrast contrast = at < large.length ? contrast_at(large, at, reach) : Contrast{};
        if (contrast.strength >= visible_contrast) {
            peak = std::max(peak, contrast, [](auto a, auto b) { return a.strength < b.strength; });
            continue;
        }
        if (at > first) {
            Rgba pixel = large[peak.at];
            // A faint line on a transparent ground is drawn solid. Any other that is transparent is a gap.
            if (peak.channel == alpha && pixel[alpha] > peak.ground) {
                pixel[alpha] = 255;
            }
            const int place = place_of((first + at - 1) / 2);
            const bool broken = small[place - 1][alpha] + small[place][alpha] + small[place + 1][alpha] == 0;
            crossings.push_back({small.index_of(place), pixel, is_lost(peak, small, place), broken});
        }
        first = at + 1;
        peak = {};
    }
}

/// The corners of a solid shape are thin too, and a picture that has lost only some detail looks better as
/// the mean. So either a good share of the lines must be lost, or a long outline must have come apart.
bool needs_lines(const std::vector<Crossing>& crossings, Size size) {
    constexpr int corners = 4;
    const auto lost = std::ranges::count_if(crossings, &Crossing::lost);
    const auto breaks = std::ranges::count_if(crossings, &Crossing::broken);
    return (lost > corners && lost * 5 > std::ssize(crossings)) ||
           (breaks > 1 && std::ssize(crossings) > size.width + size.height);
}

/// Like a font rasteriser's dropout control, this looks along the middle of each small row and column.
void restore_thin_lines(const FullColourImage& large, FullColourImage& small) {
    std::vector<Crossing> crossings;
    for (int y = 0; y < small.size.height; ++y) {
        const int middle = (2 * y + 1) * large.size.height / (2 * small.size.height);
        add_crossings(row_of(large, middle), row_of(small, y), crossings);
    }
    for (int x = 0; x < small.size.width; ++x) {
        const int middle = (2 * x + 1) * large.size.width / (2 * small.size.width);
        add_crossings(column_of(large, middle), column_of(small, x), crossings);
    }
    if (needs_lines(crossings, small.size)) {
        for (const Crossing& crossing : crossings) {
            small.pixels[crossing.index] = crossing.pixel;
        }
    }
}

}  // namespace

Drawing scaled(const FullColourImage& image, Size size) {
    const auto [width, height] = image.size;
    const Rect place = Rect::at({}, size).centred({std::clamp(width * size.height / height, 1, size.width),
                                                   std::clamp(height * size.width / width, 1, size.height)});
    FullColourImage small = averaged(image, {place.width(), place.height()});
    if (place.width() < width) {
        restore_thin_lines(image, small);
    }
    Drawing icon{"icon", size,
                 std::vector<std::optional<Colour>>(static_cast<std::size_t>(size.width) * size.height)};
    for (int y = 0; y < place.height(); ++y) {
        for (int x = 0; x < place.width(); ++x) {
            if (const Rgba pixel = row_of(small, y)[x]; pixel[alpha] >= half_opaque) {
                icon.pixels[(place.top + y) * size.width + place.left + x] = colour_of(pixel);
            }
        }
    }
    return icon;
}

}  // namespace clamshell::art
