#include "core/console/colours.hpp"

#include <algorithm>
#include <array>

#include "core/ui/theme.hpp"

namespace clamshell::console {
namespace {

using Palette = std::array<std::uint16_t, 16>;

constexpr Palette true_colours{0x000, 0xC00, 0x0A0, 0xCA0, 0x00C, 0xC0C, 0x0AA, 0xCCC,
                               0x666, 0xF66, 0x6F6, 0xFF6, 0x69F, 0xF6F, 0x6FF, 0xFFF};
/// For a pale paper. A program that asks for white means ordinary or strong text.
constexpr Palette dark_colours{0x000, 0xB00, 0x060, 0x860, 0x00C, 0x909, 0x066, 0x444,
                               0x666, 0xF00, 0x090, 0xB60, 0x33F, 0xD0D, 0x089, 0x000};
constexpr int bright = 8;
constexpr int least_contrast = 6;

int lightness(Colour colour) {
    return to_pixel(colour, PixelFormat::grey16) & 15;
}

bool is_pale(Colour colour) {
    return lightness(colour) >= 8;
}

Colour ink_on(Colour paper, int number) {
    const int ground = lightness(paper);
    const bool pale = is_pale(paper);
    for (const int each :
         {true_colours[number], pale ? dark_colours[number] : true_colours[number | bright]}) {
        const auto ink = static_cast<Colour>(each);
        if (const int contrast = lightness(ink) - ground; std::max(contrast, -contrast) >= least_contrast) {
            return ink;
        }
    }
    return pale ? ui::theme::ink : ui::theme::paper;
}

}  // namespace

Colours colours_of(Style style) {
    const int number = std::max(number_of(style.ink), 0);
    Colours colours{static_cast<Colour>(dark_colours[number]), ui::theme::paper};
    if (style.paper != Hue::usual) {
        colours.paper = static_cast<Colour>(true_colours[number_of(style.paper)]);
        const bool wants_white = style.ink == Hue::usual && !is_pale(colours.paper);
        colours.ink = wants_white ? ui::theme::paper : ink_on(colours.paper, number);
    }
    return style.reversed ? Colours{colours.paper, colours.ink} : colours;
}

Hue hue_near(int red, int green, int blue) {
    const int most = std::max({red, green, blue});
    const int least = std::min({red, green, blue});
    if (most - least < 48) {
        return hue_numbered(most < 64 ? 0 : most < 160 ? bright : most < 232 ? 7 : 15);
    }
    const int middle = (most + least) / 2;
    return hue_numbered((red > middle ? 1 : 0) | (green > middle ? 2 : 0) | (blue > middle ? 4 : 0) |
                        (most > 224 ? bright : 0));
}

Hue hue_near(int index) {
    if (index < 16) {
        return hue_numbered(index);
    }
    if (index >= 232) {
        const int grey = 8 + 10 * (index - 232);
        return hue_near(grey, grey, grey);
    }
    const auto level = [](int step) { return step == 0 ? 0 : 55 + 40 * step; };
    const int in_cube = index - 16;
    return hue_near(level(in_cube / 36), level(in_cube / 6 % 6), level(in_cube % 6));
}

}  // namespace clamshell::console
