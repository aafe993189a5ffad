#pragma once

#include "core/ui/canvas.hpp"

namespace clamshell::ui {

/// A `Bitmap` of any size. It knows where it has been drawn on, so a stage paints only that again.
class AnyBitmap {
public:
    AnyBitmap(const AnyBitmap&) = delete;
    AnyBitmap& operator=(const AnyBitmap&) = delete;

    Size size() const { return raster_.size; }
    Rect bounds() const { return surface_.bounds(); }

    Canvas& canvas() { return canvas_; }

    /// Outside the bitmap it does nothing.
    void set(Point point, Colour colour) {
        if (bounds().contains(point)) {
            *surface_.at(point.x, point.y) = static_cast<Pixel>(colour) & 0xFFF;
            if (!changed_.contains(point)) {
                canvas_.note_change(Rect::at(point, {1, 1}), bounds());
            }
        }
    }

    /// Outside the bitmap it is black.
    Colour at(Point point) const {
        return bounds().contains(point) ? Colour{*surface_.at(point.x, point.y)} : Colour{};
    }

    // For the scene.
    const Raster& raster() const { return raster_; }
    const Rect& changed() const { return changed_; }
    void forget_changes() const { changed_ = {}; }

protected:
    AnyBitmap(Pixel* pixels, Size size)
        : surface_{pixels, size, Raster::stride_for(size.width)},
          raster_{pixels, size, true},
          canvas_(surface_, &changed_) {}

private:
    Surface surface_;
    Raster raster_;
    mutable Rect changed_;
    Canvas canvas_;
};

/// A picture off the screen, for `Scene::bitmap`. It takes two bytes a pixel and 6 KiB more, so make it
/// static or a member of the program.
template <int Width, int Height>
class Bitmap final : public AnyBitmap {
public:
    static_assert(Width > 0 && Height > 0 && Width <= UINT16_MAX && Height <= UINT16_MAX);

    explicit Bitmap(Colour ground = Colour{0xFFF}) : AnyBitmap(pixels_, {Width, Height}) {
        canvas().fill(bounds(), ground);
    }

private:
    alignas(4) Pixel pixels_[Raster::stride_for(Width) * Height];
};

}  // namespace clamshell::ui
