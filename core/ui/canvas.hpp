#pragma once

#include <string_view>

#include "core/ui/assets.hpp"
#include "core/ui/raster.hpp"
#include "core/ui/roundels.hpp"
#include "platform/surface.hpp"

namespace clamshell::ui {

/// Shapes that can be told apart with no help from colour.
enum class Outline : std::uint8_t { square, diamond, cross, shield, roof };

/// Draws on a surface, never outside the clip rectangle.
class Canvas {
public:
    Canvas() = default;
    /// `changed` grows to take in all that is drawn.
    explicit Canvas(const Surface& surface, Rect* changed = nullptr) : changed_(changed) { move_to(surface); }

    void move_to(const Surface& surface) {
        surface_ = surface;
        clip_ = surface.bounds();
    }

    void clip_to(const Rect& area) { clip_ = area.clipped_to(surface_.bounds()); }

    /// While set, every colour is washed out, as it is behind a dialog.
    void set_faded(bool faded) { faded_ = faded; }

    void fill(const Rect& area, Colour colour);

    /// A box with slightly rounded corners. The border lies inside `area`.
    void box(const Rect& area, Colour inside, Colour border, int border_width = 1);

    /// A flat disc with a one-pixel rim, smoothed against `ground`. `square` is 4 to 64 pixels wide.
    void disc(const Rect& square, Colour inside, Colour rim, Colour ground);

    /// A lit ball, smoothed against `ground`. `square` is 14 to 64 pixels wide.
    void ball(const Rect& square, Colour colour, Colour ground);

    /// A flat shape with a one-pixel rim. `square` is at least 14 pixels wide.
    void token(const Rect& square, Outline outline, Colour inside, Colour rim);

    /// UTF-8 text whose first capital would have its top left corner at `corner`.
    void text(Point corner, std::string_view text, const Font& font, Colour colour);

    void glyph(Point corner, char character, const Font& font, Colour colour, int scale);
    void picture(Point corner, const Picture& picture, int scale = 1);

    /// Fills `area`, with the raster's pixel `from` in the top left corner. The raster repeats without end.
    void raster(const Rect& area, const Raster& raster, Point from = {}, int scale = 1);

private:
    friend class AnyBitmap;
    struct Shading;

    void touch(const Rect& area) {
        if (changed_ != nullptr) {
            note_change(area, clip_);
        }
    }
    void note_change(const Rect& area, const Rect& clip);
    Pixel pixel_of(Colour colour) const;
    void paint(int left, int top, int right, int bottom, Pixel pixel);
    void paint_round(const Rect& square, const Shading& shading);

    Surface surface_;
    Rect clip_;
    Rect* changed_ = nullptr;
    bool faded_ = false;
    Roundels roundels_;
};

}  // namespace clamshell::ui
