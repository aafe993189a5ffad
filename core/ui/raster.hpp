#pragma once

#include "platform/surface.hpp"

namespace clamshell::ui {

/// A colour for every pixel, row by row. Every row starts on a four-byte boundary.
struct Raster {
    static constexpr Pixel transparent = 0x8000;

    static constexpr int stride_for(int width) { return (width + 1) & ~1; }

    /// Where `offset` falls in a side of that length which repeats.
    static constexpr int within(int offset, int length) {
        return offset >= 0 && offset < length ? offset : (offset % length + length) % length;
    }

    struct Target {
        const Surface& surface;
        Rect area;     ///< It is not empty, and lies on the surface.
        Point corner;  ///< Of any one of the copies that tile the surface.
        int scale;
        bool faded;
    };

    static void paint_tiled(const Raster& raster, const Target& target);

    const Pixel* pixels;  ///< Each is a `Colour`, or `transparent`.
    Size size;
    bool opaque;
    /// It is called through here so that a program with no raster does not carry the code.
    void (*paint)(const Raster&, const Target&) = paint_tiled;
};

}  // namespace clamshell::ui
