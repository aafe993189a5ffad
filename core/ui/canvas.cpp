#include "core/ui/canvas.hpp"

#include <array>
#include <cstdint>

#include "core/ui/mix.hpp"

namespace clamshell::ui {
namespace {

constexpr Colour black{0x000};
constexpr Colour white{0xFFF};

/// Four rows at a time: the sides of a box are most of what it costs.
void fill_column(Pixel* pixel, int stride, int rows, Pixel value) {
    const auto put = [&] {
        *pixel = value;
        pixel += stride;
    };
    for (; rows >= 4; rows -= 4) {
        put();
        put();
        put();
        put();
    }
    for (; rows != 0; --rows) {
        put();
    }
}

/// Two pixels.
using Word [[gnu::may_alias]] = std::uint32_t;

// The inner loops are kept out of line, where a compiler that optimises for size has registers to spare.

/// Fills rows of at least four words from both ends; an overlap in the middle does no harm. `a` to `d`
/// are the same, but passed apart they take four registers, which ARM stores in one instruction.
[[gnu::noinline]] void fill_words(Word a, Word b, Word c, Word d, Word* row, int stride, int rows,
                                  int count) {
    do {
        Word* front = row;
        Word* back = row + count;
        do {
            back -= 4;
            front[0] = a;
            front[1] = b;
            front[2] = c;
            front[3] = d;
            back[0] = a;
            back[1] = b;
            back[2] = c;
            back[3] = d;
            front += 4;
        } while (front < back);
        row += stride;
    } while (--rows != 0);
}

/// Draws the set bits of a glyph's column, from bit 0 downwards, two at a time.
void draw_column(Pixel* pixel, int stride, unsigned bits, Pixel value) {
    do {
        if ((bits & 1) != 0) {
            *pixel = value;
        }
        if ((bits & 2) != 0) {
            pixel[stride] = value;
        }
        pixel += 2 * stride;
        bits >>= 2;
    } while (bits != 0);
}

/// Draws `rows` of a roundel, from `from` to `to` pixels across it. `line` is where `from` goes.
[[gnu::noinline]] void draw_tones(const std::uint8_t* row, const unsigned* ramp, Pixel* line, int stride,
                                  int rows, int from, int to) {
    do {
        const int left = row[0];
        const int right = left + row[1];
        const int first = left < from ? from : left;
        const int end = right < to ? right : to;
        for (int x = first; x < end; ++x) {
            line[x - from] = static_cast<Pixel>(ramp[row[2 + x - left]]);
        }
        row += 2 + right - left;
        line += stride;
    } while (--rows != 0);
}

/// A picture's place across the surface, and the part of it that shows.
struct Placement {
    int left;
    int right;
    int scale;
    int clip_left;
    int clip_right;
    std::array<unsigned, 16> inks;
};

/// Draws one row of a picture on `row` and on rows that are each of `below` from it, which may be 0. Gives
/// the next row.
template <class... Offsets>
[[gnu::noinline]] const Picture::Run* draw_runs(const Picture::Run* run, const Placement& place, Pixel* row,
                                                Offsets... below) {
    int x = place.left;
    do {
        const int start = x < place.clip_left ? place.clip_left : x;
        const Picture::Run now = *run++;
        x += now.length() * place.scale;
        if (now.ink() == 0) {
            continue;
        }
        const auto value = static_cast<Pixel>(place.inks[now.ink()]);
        Pixel* pixel = row + start;
        for (int count = (x < place.clip_right ? x : place.clip_right) - start; count > 0; --count) {
            ((pixel[below] = value), ...);
            *pixel++ = value;
        }
    } while (x < place.right);
    return run;
}

/// Draws `rows` at their own size, with nothing clipped at the sides. Most sprites are drawn so.
[[gnu::noinline]] void draw_plain_rows(const Picture::Run* run, const unsigned* inks, Pixel* row, int width,
                                       int stride, int rows) {
    do {
        Pixel* pixel = row;
        do {
            const Picture::Run now = *run++;
            Pixel* const end = pixel + now.length();
            if (now.ink() != 0) {
                const auto value = static_cast<Pixel>(inks[now.ink()]);
                do {
                    *pixel++ = value;
                } while (pixel != end);
            }
            pixel = end;
        } while (pixel < row + width);
        row += stride;
    } while (--rows != 0);
}

/// Like `draw_runs` at twice the size, with nothing clipped at the sides. Most pictures are drawn so.
[[gnu::noinline]] const Picture::Run* draw_doubled_runs(const Picture::Run* run, const Placement& place,
                                                        Pixel* row, int below) {
    Pixel* pixel = row + place.left;
    const Pixel* const row_end = row + place.right;
    do {
        const Picture::Run now = *run++;
        Pixel* const end = pixel + 2 * now.length();
        if (now.ink() != 0) {
            const auto value = static_cast<Pixel>(place.inks[now.ink()]);
            Pixel* under = pixel + below;
            do {
                *pixel++ = value;
                *pixel++ = value;
                *under++ = value;
                *under++ = value;
            } while (pixel != end);
        }
        pixel = end;
    } while (pixel < row_end);
    return run;
}

/// How far in from either side an outline is, `y` rows down. Where there is none of it, that is `width`.
int margin_of(Outline outline, int width, int y) {
    const int from_end = std::min(y, width - 1 - y);
    const int trim = (width + 2) >> 4;
    const int slope = (width >> 1) - 1 - trim;
    if (from_end < (outline == Outline::square ? trim : 0)) {
        return width;
    }
    switch (outline) {
    case Outline::diamond:
        return std::max(slope - from_end, 0);
    case Outline::cross:
        return from_end < width >> 2 ? width >> 2 : 0;
    case Outline::shield:
        return y < trim ? width : std::max(slope - (width - 1 - y), trim);
    case Outline::roof:
        return y >= width - trim ? width : std::max(slope - y, trim);
    case Outline::square:
        break;
    }
    return trim;
}

}  // namespace

struct Canvas::Shading {
    std::array<Colour, 4> stops;  ///< Ground, rim, body and glint.
    bool lit;
};

Pixel Canvas::pixel_of(Colour colour) const {
    return to_pixel(faded_ ? washed_out(colour) : colour, surface_.format);
}

[[gnu::noinline]] void Canvas::note_change(const Rect& area, const Rect& clip) {
    if (const Rect part = area.clipped_to(clip); !part.empty()) {
        *changed_ = changed_->empty() ? part : changed_->joined_with(part);
    }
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
    Pixel* corner = surface_.at(left, top);
    if (width <= 8) {
        do {
            fill_column(corner++, stride, rows, pixel);
        } while (--width != 0);
        return;
    }
    if ((left & 1) != 0) {
        fill_column(corner++, stride, rows, pixel);
        --width;
    }
    if ((width & 1) != 0) {
        fill_column(corner + width - 1, stride, rows, pixel);
    }
    const Word pair = pixel * 0x10001U;
    fill_words(pair, pair, pair, pair, reinterpret_cast<Word*>(corner), stride >> 1, rows, width >> 1);
}

void Canvas::fill(const Rect& area, Colour colour) {
    if (area.overlaps(clip_)) {
        touch(area);
        paint(area.left, area.top, area.right, area.bottom, pixel_of(colour));
    }
}

void Canvas::box(const Rect& area, Colour inside, Colour border, int border_width) {
    if (!area.overlaps(clip_)) {
        return;
    }
    touch(area);
    const int thickness = std::min({std::max(border_width, 1), area.width(), area.height()});
    const auto [left, top, right, bottom] = area;
    // The inside spreads to whole words, under the border.
    const Pixel middle = pixel_of(inside);
    paint((left + thickness) & ~1, top + thickness, (right - thickness + 1) & ~1, bottom - thickness, middle);
    const Pixel edge = border_width > 0 && border != inside ? pixel_of(border) : middle;
    paint(left + 1, top, right - 1, top + thickness, edge);
    paint(left + 1, bottom - thickness, right - 1, bottom, edge);
    paint(left, top + 1, left + thickness, bottom - 1, edge);
    paint(right - thickness, top + 1, right, bottom - 1, edge);
}

void Canvas::disc(const Rect& square, Colour inside, Colour rim, Colour ground) {
    if (!square.clipped_to(clip_).empty()) {
        paint_round(square, {{ground, rim, inside, inside}, false});
    }
}

void Canvas::ball(const Rect& square, Colour colour, Colour ground) {
    if (!square.clipped_to(clip_).empty()) {
        // On a small ball a bright glint would run into the digit.
        const Colour glint = mix(colour, white, square.width() >= 22 ? 12 : 5);
        paint_round(square, {{ground, mix(colour, black, 7), colour, glint}, true});
    }
}

void Canvas::token(const Rect& square, Outline outline, Colour inside, Colour rim) {
    touch(square);
    const Pixel edge = pixel_of(rim);
    const Pixel middle = pixel_of(inside);
    const int width = square.width();
    const int first = std::max(clip_.top - square.top, 0);
    int above = margin_of(outline, width, first - 1);
    int margin = margin_of(outline, width, first);
    for (int y = square.top + first; y < std::min(square.bottom, clip_.bottom); ++y) {
        const int below = margin_of(outline, width, y + 1 - square.top);
        paint(square.left + margin, y, square.right - margin, y + 1, edge);
        if (middle != edge) {
            const int inner = std::max({above, below, margin + 1});
            paint(square.left + inner, y, square.right - inner, y + 1, middle);
        }
        above = margin;
        margin = below;
    }
}

void Canvas::paint_round(const Rect& square, const Shading& shading) {
    constexpr unsigned rim_tone = Roundels::rim_tone;
    std::array<unsigned, Roundels::glint_tone + 1> ramp;
    for (unsigned tone = shading.lit ? Roundels::glint_tone : Roundels::body_tone; tone != 0; --tone) {
        const Colour* stop = shading.stops.data() + ((tone - 1) / rim_tone);
        ramp[tone] = pixel_of(mix(stop[0], stop[1], 4 * ((tone - 1) % rim_tone + 1)));
    }

    const int width = std::min(square.width(), Roundels::widest);
    const Rect area = Rect::at(square.corner(), {width, width}).clipped_to(square).clipped_to(clip_);
    if (area.empty()) {
        return;
    }
    touch(area);
    const std::uint8_t* row = roundels_.rows_of(width, shading.lit);
    for (int y = square.top; y < area.top; ++y) {
        row += 2 + row[1];
    }
    draw_tones(row, ramp.data(), surface_.at(area.left, area.top), surface_.stride, area.height(),
               area.left - square.left, area.right - square.left);
}

[[gnu::noinline]] void Canvas::text(Point corner, std::string_view text, const Font& font, Colour colour) {
    const int summit = corner.y - font.ascent;
    const int top = summit < clip_.top ? clip_.top : summit;
    const int rows = std::min(clip_.bottom, corner.y + font.cap_height + font.descent) - top;
    if (rows <= 0 || corner.x >= clip_.right) {
        return;
    }
    const Pixel value = pixel_of(colour);
    if (changed_ != nullptr) {
        note_change(Rect::at({corner.x, top}, {font.width(text), rows}), clip_);
    }
    const unsigned visible = (1U << rows) - 1;
    Pixel* const row = surface_.row(top);
    for (int x = corner.x; !text.empty() && x < clip_.right; x += font.gap) {
        const Font::Glyph glyph = font.take_glyph(text);
        int at = x < clip_.left ? clip_.left : x;
        const int first_column = glyph.start - x;
        x += glyph.width;
        for (const int end = x < clip_.right ? x : clip_.right; at < end; ++at) {
            const unsigned bits = font.columns[first_column + at] >> (top - summit);
            draw_column(row + (at - surface_.origin.x), surface_.stride, bits & visible, value);
        }
    }
}

// Each upright run of a column is one rectangle.
void Canvas::glyph(Point corner, char character, const Font& font, Colour colour, int scale) {
    std::string_view text(&character, 1);
    const auto [start, width] = font.take_glyph(text);
    const Pixel value = pixel_of(colour);
    touch(Rect::at(corner, {width * scale, (font.cap_height + font.descent) * scale}));
    for (int x = corner.x; const unsigned bits : std::span(font.columns + start, width)) {
        const unsigned column = bits >> font.ascent;
        for (int y = 0, top = 0; column >> y != 0; top = ++y) {
            while ((column >> y & 1) != 0) {
                ++y;
            }
            if (y > top) {
                paint(x, corner.y + top * scale, x + scale, corner.y + y * scale, value);
            }
        }
        x += scale;
    }
}

void Canvas::raster(const Rect& area, const Raster& raster, Point from, int scale) {
    if (const Rect part = area.clipped_to(clip_); !part.empty()) {
        touch(part);
        const Point corner{area.left - from.x * scale, area.top - from.y * scale};
        raster.paint(raster, {surface_, part, corner, scale, faded_});
    }
}

void Canvas::picture(Point corner, const Picture& picture, int scale) {
    const Rect whole = Rect::at(corner, {picture.width * scale, picture.height * scale});
    if (whole.clipped_to(clip_).empty()) {
        return;
    }
    if (picture.raster != nullptr) {
        raster(whole, *picture.raster, {}, scale);
        return;
    }
    touch(whole);
    Placement place;
    const int origin = surface_.origin.x;
    place.left = whole.left - origin;
    place.right = whole.right - origin;
    place.scale = scale;
    place.clip_left = clip_.left - origin;
    place.clip_right = clip_.right - origin;
    unsigned* ink = place.inks.data();
    for (const Colour colour : picture.palette) {
        *++ink = pixel_of(colour);
    }
    const Picture::Run* runs = picture.runs;
    int y = whole.top;
    for (; y + scale <= clip_.top; y += scale) {
        for (int x = 0; x < picture.width; ++runs) {
            x += runs->length();
        }
    }
    const int stride = surface_.stride;
    const int bottom = std::min(whole.bottom, clip_.bottom);
    const bool unclipped = whole.left >= clip_.left && whole.right <= clip_.right;
    if (unclipped && scale == 1) {
        draw_plain_rows(runs, place.inks.data(), surface_.at(whole.left, y), picture.width, stride,
                        bottom - y);
        return;
    }
    const auto draw_two_rows = unclipped && scale == 2 ? draw_doubled_runs : draw_runs<int>;
    for (; y < bottom; y += scale) {
        const Picture::Run* const row = runs;
        const int end = std::min(y + scale, bottom);
        for (int top = std::max(y, clip_.top); top < end; top += 4) {
            const int last = std::min(end - top - 1, 3) * stride;
            runs = last <= stride ? draw_two_rows(row, place, surface_.row(top), last)
                                  : draw_runs(row, place, surface_.row(top), stride, 2 * stride, last);
        }
    }
}

}  // namespace clamshell::ui
