#include "core/ui/raster.hpp"

#include <array>
#include <bit>
#include <cstdint>

#include "core/ui/mix.hpp"

namespace clamshell::ui {
namespace {

/// Two pixels, with the first in the low half.
using Pair [[gnu::may_alias]] = std::uint32_t;
static_assert(std::endian::native == std::endian::little);

/// ARM moves it in four instructions.
struct [[gnu::may_alias]] Sixteen {
    std::uint32_t pairs[8];  // NOLINT(*-avoid-c-arrays)
};

bool starts_pair(const Pixel* pixel) {
    return reinterpret_cast<std::uintptr_t>(pixel) % sizeof(Pair) == 0;
}

[[gnu::noinline]] void copy_in_step(const Sixteen* from, Sixteen* to, int blocks) {
    do {
        *to++ = *from++;
    } while (--blocks != 0);
}

/// Starts at the second pixel of `from`.
[[gnu::noinline]] void copy_out_of_step(const Pair* from, Pair* to, int blocks) {
    Pair last = *from;
    do {
#pragma GCC unroll 8
        for (int pair = 0; pair < 8; ++pair) {
            const Pair next = from[pair + 1];
            to[pair] = last >> 16 | next << 16;
            last = next;
        }
        from += 8;
        to += 8;
    } while (--blocks != 0);
}

void copy_pixels(const Pixel* from, Pixel* to, int count) {
    if (!starts_pair(to)) {
        *to++ = *from++;
        --count;
    }
    if (const int blocks = count >> 4; blocks != 0 && starts_pair(from)) {
        copy_in_step(reinterpret_cast<const Sixteen*>(from), reinterpret_cast<Sixteen*>(to), blocks);
    } else if (blocks != 0) {
        copy_out_of_step(reinterpret_cast<const Pair*>(from - 1), reinterpret_cast<Pair*>(to), blocks);
    }
    for (int at = count & ~15; at < count; ++at) {
        to[at] = from[at];
    }
}

[[gnu::noinline]] void copy_painted_pixels(const Pixel* from, Pixel* to, int count) {
    do {
        if (const unsigned colour = *from++; colour != Raster::transparent) {
            *to = static_cast<Pixel>(colour);
        }
        ++to;
    } while (--count != 0);
}

Pixel pixel_for(unsigned colour, PixelFormat format, bool faded) {
    return to_pixel(faded ? washed_out(static_cast<Colour>(colour)) : static_cast<Colour>(colour), format);
}

/// Neighbours are often alike, so each stretch of one colour is converted once.
template <PixelFormat Format>
[[gnu::flatten]] void convert_pixels(const Pixel* from, Pixel* to, int count, bool faded) {
    const Pixel* const end = from + count;
    for (unsigned colour = *from++;;) {
        const unsigned stretch = colour;
        if (stretch == Raster::transparent) {
            ++to;
            if (from == end) {
                return;
            }
            colour = *from++;
            continue;
        }
        const Pixel value = pixel_for(stretch, Format, faded);
        do {
            *to++ = value;
            if (from == end) {
                return;
            }
            colour = *from++;
        } while (colour == stretch);
    }
}

/// By `PixelFormat`.
constexpr std::array converters{convert_pixels<PixelFormat::rgb444>, convert_pixels<PixelFormat::rgb565>,
                                convert_pixels<PixelFormat::grey16>, convert_pixels<PixelFormat::colour256>,
                                convert_pixels<PixelFormat::palette>};

/// `skipped` pixels of the enlarged row are left out first.
void enlarge_pixels(const Pixel* row, int skipped, Pixel* to, int count, const Raster::Target& target) {
    const Pixel* from = row + skipped / target.scale;
    for (int start = -(skipped % target.scale); start < count; start += target.scale, ++from) {
        if (*from != Raster::transparent) {
            std::fill(to + std::max(start, 0), to + std::min(start + target.scale, count),
                      pixel_for(*from, target.surface.format, target.faded));
        }
    }
}

}  // namespace

void Raster::paint_tiled(const Raster& raster, const Target& target) {
    const auto [left, top, right, bottom] = target.area;
    const int scale = target.scale;
    const Size tile{raster.size.width * scale, raster.size.height * scale};
    const int first_x = within(left - target.corner.x, tile.width);
    int y = within(top - target.corner.y, tile.height);
    const bool unchanged = target.surface.format == PixelFormat::rgb444 && !target.faded;

    for (int line = top; line < bottom; ++line, y = y + 1 == tile.height ? 0 : y + 1) {
        const Pixel* row = raster.pixels + (scale == 1 ? y : y / scale) * stride_for(raster.size.width);
        Pixel* to = target.surface.at(left, line);
        for (int x = first_x, rest = right - left; rest != 0; x = 0) {
            const int count = std::min(rest, tile.width - x);
            if (scale != 1) {
                enlarge_pixels(row, x, to, count, target);
            } else if (!unchanged) {
                converters[static_cast<int>(target.surface.format)](row + x, to, count, target.faded);
            } else if (raster.opaque) {
                copy_pixels(row + x, to, count);
            } else {
                copy_painted_pixels(row + x, to, count);
            }
            to += count;
            rest -= count;
        }
    }
}

}  // namespace clamshell::ui
