#include "core/ui/canvas.hpp"

#include <array>
#include <cstdint>

namespace clamshell::ui {
namespace {

constexpr Colour black{0x000};
constexpr Colour white{0xFFF};

/// The colour that lies `sixteenths` of the way from one to the other.
Colour mix(Colour from, Colour to, unsigned sixteenths) {
    // Green moves up beside red and blue, so that each channel has a byte to grow in.
    const auto spread = [](Colour colour) { return (static_cast<unsigned>(colour) * 0x1001) & 0x0F0F0F; };
    const unsigned sum = spread(from) * (16 - sixteenths) + spread(to) * sixteenths + 0x080808;
    return static_cast<Colour>((sum >> 4 & 0xF0F) | (sum >> 16 & 0x0F0));
}

void fill_column(Pixel* pixel, int stride, int rows, Pixel value) {
    do {
        *pixel = value;
        pixel += stride;
    } while (--rows != 0);
}

/// Two pixels, stored as one word.
struct [[gnu::may_alias]] Pair {
    std::uint32_t bits;
};

/// Eight pixels, which an ARM stores with one instruction.
struct [[gnu::may_alias]] Burst {
    std::uint32_t a, b, c, d;
};

void fill_pairs(Pixel* row, int stride, int rows, unsigned pairs, Pixel value) {
    const std::uint32_t bits = value * 0x10001U;
    const Burst burst{bits, bits, bits, bits};
    do {
        auto* bursts = reinterpret_cast<Burst*>(row);
        for (unsigned count = pairs >> 4; count != 0; --count) {
            *bursts++ = burst;
            *bursts++ = burst;
            *bursts++ = burst;
            *bursts++ = burst;
        }
        for (unsigned count = pairs >> 2 & 3; count != 0; --count) {
            *bursts++ = burst;
        }
        auto* rest = reinterpret_cast<Pair*>(bursts);
        if ((pairs & 2) != 0) {
            rest++->bits = bits;
            rest++->bits = bits;
        }
        if ((pairs & 1) != 0) {
            rest->bits = bits;
        }
        row += stride;
    } while (--rows != 0);
}

/// Draws the set bits of a glyph's column, from bit 0 downwards.
void draw_column(Pixel* pixel, int stride, unsigned bits, Pixel value) {
    do {
        if ((bits & 1) != 0) {
            *pixel = value;
        }
        pixel += stride;
        bits >>= 1;
    } while (bits != 0);
}

/// The square of the distance from a point, times a factor, for one pixel after another along a row.
/// Coordinates are in half pixels, so that the middle of a pixel is a whole number.
struct SquaredDistance {
    SquaredDistance(int dx, int dy, int factor)
        : value((dx * dx + dy * dy) * factor), slope(4 * (dx + 1) * factor), curve(8 * factor) {}

    void step_right() {
        value += slope;
        slope += curve;
    }

    int value;
    int slope;
    int curve;
};

// A round shape is painted from a ramp of tones. These four are given, and those between are mixed.
constexpr int rim_tone = 4;
constexpr int body_tone = 8;
constexpr int glint_tone = 12;

/// A ball's tone by the square of the distance from its glint, in steps of 1/26 of the radius squared.
constexpr std::array<std::uint8_t, 80> ball_tones{
    12, 10, 9, 9, 9, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8,
    8,  7,  7, 7, 7, 7, 7, 7, 7, 7, 7, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 5, 5, 5, 5, 5, 5,
    5,  5,  5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5};
constexpr std::uint8_t flat_tone = body_tone;

}  // namespace

struct Canvas::Shading {
    std::array<Colour, 4> stops;  ///< Ground, rim, body and glint.
    bool lit;
};

Pixel Canvas::pixel_of(Colour colour) const {
    return to_pixel(faded_ ? mix(colour, white, 9) : colour, surface_.format);
}

void Canvas::paint(int left, int top, int right, int bottom, Pixel pixel) {
    left = left < clip_.left ? clip_.left : left;
    top = top < clip_.top ? clip_.top : top;
    int width = (right < clip_.right ? right : clip_.right) - left;
    const int rows = (bottom < clip_.bottom ? bottom : clip_.bottom) - top;
    if (width <= 0 || rows <= 0) {
        return;
    }
    const int stride = surface_.stride;
    Pixel* corner = surface_.pixels + top * stride + left;
    if ((left & 1) != 0) {
        fill_column(corner++, stride, rows, pixel);
        --width;
    }
    if ((width & 1) != 0) {
        fill_column(corner + width - 1, stride, rows, pixel);
    }
    if (width > 1) {
        fill_pairs(corner, stride, rows, static_cast<unsigned>(width) >> 1, pixel);
    }
}

void Canvas::fill(const Rect& area, Colour colour) {
    if (area.overlaps(clip_)) {
        paint(area.left, area.top, area.right, area.bottom, pixel_of(colour));
    }
}

void Canvas::box(const Rect& area, Colour inside, Colour border, int border_width) {
    if (!area.overlaps(clip_)) {
        return;
    }
    const auto [left, top, right, bottom] = area;
    const Pixel edge = pixel_of(border_width > 0 ? border : inside);
    const int thickness = border_width > 0 ? border_width : 1;
    paint(left + 1, top, right - 1, top + thickness, edge);
    paint(left + 1, bottom - thickness, right - 1, bottom, edge);
    paint(left, top + 1, left + thickness, bottom - 1, edge);
    paint(right - thickness, top + 1, right, bottom - 1, edge);
    paint(left + thickness, top + thickness, right - thickness, bottom - thickness, pixel_of(inside));
}

void Canvas::disc(const Rect& square, Colour inside, Colour rim, Colour ground) {
    if (square.overlaps(clip_)) {
        paint_round(square, {{ground, rim, inside, inside}, false});
    }
}

void Canvas::ball(const Rect& square, Colour colour, Colour ground) {
    if (square.overlaps(clip_)) {
        paint_round(square, {{ground, mix(colour, black, 7), colour, mix(colour, white, 12)}, true});
    }
}

// A pixel's tone is its depth inside the outline, in quarters of a pixel, or the light on it if that is
// less. So the first pixel inwards goes from the ground to the rim, and the second on to the body.
void Canvas::paint_round(const Rect& square, const Shading& shading) {
    std::array<Pixel, glint_tone + 1> ramp;
    for (unsigned tone = shading.lit ? glint_tone : body_tone; tone != 0; --tone) {
        const Colour* stop = shading.stops.data() + ((tone - 1) / rim_tone);
        ramp[tone] = pixel_of(mix(stop[0], stop[1], 4 * ((tone - 1) % rim_tone + 1)));
    }

    // In half pixels the radius is the width. Depth and light have 16 bits of fraction.
    const int radius = square.width();
    const int depth_factor = 0x10000 / radius;
    const int outline = radius * (radius + 2) * depth_factor + 0x8000;
    const int light_factor = shading.lit ? 26 * depth_factor / radius : 0;
    const std::uint8_t* light_tones = shading.lit ? ball_tones.data() : &flat_tone;
    const Point glint{radius * 13 >> 5, radius * 15 >> 5};

    const Rect area = square.clipped_to(clip_);
    const int dx = 2 * (area.left - square.left) + 1 - radius;
    for (int y = area.top; y < area.bottom; ++y) {
        const int dy = 2 * (y - square.top) + 1 - radius;
        SquaredDistance depth(dx, dy, -depth_factor);
        SquaredDistance light(dx + glint.x, dy + glint.y, light_factor);
        depth.value += outline;
        Pixel* pixel = surface_.row(y) + area.left;
        const Pixel* const end = pixel + area.width();
        for (; pixel < end; ++pixel) {
            if (const int tone = depth.value >> 16; tone > 0) {
                const int lit_tone = light_tones[light.value >> 16];
                *pixel = ramp[tone < lit_tone ? tone : lit_tone];
            }
            depth.step_right();
            light.step_right();
        }
    }
}

void Canvas::text(Point corner, std::string_view text, const Font& font, Colour colour) {
    const int top = corner.y < clip_.top ? clip_.top : corner.y;
    const int rows = std::min(clip_.bottom, corner.y + font.cap_height + font.descent) - top;
    if (rows <= 0 || corner.x >= clip_.right) {
        return;
    }
    const Pixel value = pixel_of(colour);
    const unsigned visible = (1U << rows) - 1;
    Pixel* const row = surface_.row(top);
    for (int x = corner.x; !text.empty() && x < clip_.right; x += font.gap) {
        const Font::Glyph glyph = font.take_glyph(text);
        int at = x < clip_.left ? clip_.left : x;
        const int first_column = glyph.start - x;
        x += glyph.width;
        for (const int end = x < clip_.right ? x : clip_.right; at < end; ++at) {
            const unsigned bits = font.columns[first_column + at] >> (top - corner.y);
            draw_column(row + at, surface_.stride, bits & visible, value);
        }
    }
}

void Canvas::picture(Point corner, const Picture& picture, int scale) {
    const Rect whole = Rect::at(corner, {picture.width * scale, picture.height * scale});
    if (!whole.overlaps(clip_)) {
        return;
    }
    std::array<Pixel, 16> inks;
    Pixel* ink = inks.data();
    for (const Colour colour : picture.palette) {
        *++ink = pixel_of(colour);
    }
    const Rect area = whole.clipped_to(clip_);
    const Picture::Run* row_runs = picture.runs;
    int repeats = scale;
    for (int y = whole.top; y < area.bottom; ++y) {
        const Picture::Run* run = row_runs;
        for (int x = whole.left; x < whole.right; ++run) {
            const int start = x < area.left ? area.left : x;
            x += run->length() * scale;
            if (run->ink() != 0 && y >= area.top) {
                Pixel* row = surface_.row(y);
                for (int at = x < area.right ? x : area.right; at > start;) {
                    row[--at] = inks[run->ink()];
                }
            }
        }
        if (--repeats == 0) {
            repeats = scale;
            row_runs = run;
        }
    }
}

}  // namespace clamshell::ui
