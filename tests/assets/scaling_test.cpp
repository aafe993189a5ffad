#include "assets/baker/scaling.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <random>

namespace clamshell::art {
namespace {

using Rgba = FullColourImage::Rgba;

constexpr Rgba no_ink{};
constexpr Rgba black_ink{0, 0, 0, 255};
constexpr Rgba white_ink{255, 255, 255, 255};
constexpr int image_side = 512;
constexpr std::array<Size, 5> icon_sizes{{{25, 20}, {24, 24}, {32, 32}, {48, 48}, {64, 50}}};

/// The function is given each pixel's place from the centre.
FullColourImage image_of(const auto& pixel_at) {
    FullColourImage image{{image_side, image_side}, {}};
    for (int at = 0; at < image_side * image_side; ++at) {
        const auto [y, x] = std::div(at, image_side);
        image.pixels.push_back(pixel_at(x - (image_side - 1) / 2.0, y - (image_side - 1) / 2.0));
    }
    return image;
}

FullColourImage ring_of(int thickness, Rgba line, Rgba inside, Rgba outside) {
    return image_of([&](double x, double y) {
        const double beyond = std::hypot(x, y) - 200;
        if (beyond < 0) {
            return inside;
        }
        return beyond < thickness ? line : outside;
    });
}

/// Whether the line goes all the way around a large space at the centre.
bool encloses_centre(const Drawing& icon, const auto& is_line) {
    std::vector<bool> seen(icon.pixels.size());
    std::vector<Point> open{{icon.size.width / 2, icon.size.height / 2}};
    while (!open.empty()) {
        const auto [x, y] = open.back();
        open.pop_back();
        if (x < 0 || y < 0 || x == icon.size.width || y == icon.size.height) {
            return false;
        }
        if (!seen[y * icon.size.width + x] && !is_line(icon.at(x, y))) {
            seen[y * icon.size.width + x] = true;
            open.insert(open.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
        }
    }
    return std::ranges::count(seen, true) > icon.size.height * icon.size.height / 3;
}

TEST(Scaling, KeepsAThinLineWholeAndThin) {
    struct Case {
        Rgba line, inside, outside;
        std::optional<Colour> shown;
    };
    const std::vector<Case> cases{
        {black_ink, no_ink, no_ink, Colour{0x000}},        {white_ink, no_ink, no_ink, Colour{0xFFF}},
        {{255, 0, 0, 100}, no_ink, no_ink, Colour{0xF00}}, {black_ink, white_ink, white_ink, Colour{0x000}},
        {white_ink, black_ink, black_ink, Colour{0xFFF}},  {black_ink, white_ink, no_ink, Colour{0x000}},
        {no_ink, black_ink, black_ink, std::nullopt}};
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const Case& one = cases[index];
        const FullColourImage image = ring_of(2, one.line, one.inside, one.outside);
        for (const Size size : icon_sizes) {
            SCOPED_TRACE(testing::Message() << "case " << index << ", height " << size.height);
            const Drawing icon = scaled(image, {size.height, size.height});
            EXPECT_TRUE(encloses_centre(icon, [&](auto pixel) { return pixel == one.shown; }));
            EXPECT_LT(std::ranges::count(icon.pixels, one.shown), 4 * size.height);
        }
    }
}

TEST(Scaling, LeavesNoGapInAnOutlineOfAnyThickness) {
    for (const int thickness : {1, 5, 8, 11, 14, 17, 20, 26}) {
        const FullColourImage image = ring_of(thickness, black_ink, no_ink, no_ink);
        for (const Size size : icon_sizes) {
            EXPECT_TRUE(encloses_centre(scaled(image, size), [](auto pixel) { return pixel.has_value(); }))
                << "thickness " << thickness << ", height " << size.height;
        }
    }
}

TEST(Scaling, DoesNotSwellASolidShapeBesideAThinLine) {
    const FullColourImage image = image_of([](double x, double y) {
        if (std::hypot(x, y) < 128) {
            return white_ink;
        }
        return std::max(std::abs(x), std::abs(y)) > 255 ? black_ink : no_ink;
    });
    const FullColourImage disc =
        image_of([](double x, double y) { return std::hypot(x, y) < 128 ? white_ink : no_ink; });
    for (const Size size : icon_sizes) {
        const Drawing icon = scaled(image, size);
        const auto area = std::ranges::count(scaled(disc, size).pixels, Colour{0xFFF});
        EXPECT_NEAR(static_cast<double>(area), size.height * size.height * 3.14 / 16, size.height / 3.0);
        EXPECT_EQ(std::ranges::count(icon.pixels, Colour{0xFFF}), area);
        EXPECT_EQ(std::ranges::count(icon.pixels, Colour{0x000}), 4 * (size.height - 1));
    }
}

TEST(Scaling, AveragesATexture) {
    std::minstd_rand random;  // NOLINT(cert-msc32-c,cert-msc51-cpp)
    const FullColourImage noise = image_of([&](double, double) {
        const auto level = static_cast<std::uint8_t>(random() % 256);
        return Rgba{level, level, level, 255};
    });
    for (const std::optional<Colour> pixel : scaled(noise, {32, 32}).pixels) {
        EXPECT_TRUE(pixel >= Colour{0x666} && pixel <= Colour{0x999});
    }
}

}  // namespace
}  // namespace clamshell::art
