#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/base/fixed_vector.hpp"
#include "core/ui/assets.hpp"
#include "core/ui/bitmap.hpp"
#include "core/ui/canvas.hpp"
#include "core/ui/damage.hpp"
#include "core/ui/theme.hpp"
#include "platform/device.hpp"

namespace clamshell::ui {

enum class Align : std::uint8_t { left, centre, right };

/// How the screen looks behind a dialog or menu.
enum class Backdrop : std::uint8_t { faded, plain };

/// What a tap lands on. Each zone has its own meaning for `index`: a key's is its code, and a
/// scroll button's is 1 or -1.
struct Target {
    enum class Zone : std::uint8_t { nothing, action, menu, notice, view, key, scroll };

    Zone zone = Zone::nothing;
    int index = 0;

    friend constexpr bool operator==(Target, Target) = default;
};

/// One frame as a list of shapes, back to front. Views describe the whole screen after every event; what
/// needs painting is found by comparing two scenes, so no view keeps track of what it changed.
class Scene {
public:
    enum class Kind : std::uint8_t { fill, box, disc, ball, token, text, glyph, picture, bitmap };

    // Past these a program stops. They leave room for a Series 7's screen of small text, or of 16×16 tiles.
    static constexpr int most_shapes = 2048;
    static constexpr int most_text_bytes = 24 << 10;
    static constexpr int most_hotspots = 512;

    /// Nothing of a shape is painted outside its area.
    struct Shape {
        Rect area;
        Kind kind;
        bool faded : 1;
        bool scrolls : 1;  ///< It shows only inside the window.
        bool rises : 1;    ///< A text's area starts above its capitals, for an accent.
        Align align : 2;
        std::uint16_t
            size;  ///< A box's border, a token's outline, a scale, a text's bytes or a bitmap's first row.
        Colour colour;
        Colour edge;
        Colour ground;
        std::uint16_t text_start;  ///< Or a glyph's character, or a bitmap's first column.
        const void* art;           ///< One pointer for all, since a scene holds so many shapes.

        const Font& font() const { return *static_cast<const Font*>(art); }
        const Picture& picture() const { return *static_cast<const Picture*>(art); }
        const AnyBitmap& bitmap() const { return *static_cast<const AnyBitmap*>(art); }
    };

    struct Hotspot {
        Rect area;
        Target target;
    };

    /// It leaves the shapes and letters unset, as clearing them would slow a start.
    Scene() {}

    void clear();

    /// Whether it will be seen in greys, so that colour must not be all that tells two things apart.
    bool in_greys() const { return device_.format == PixelFormat::grey16; }
    const Device& device() const { return device_; }
    void intend_for(const Device& device) { device_ = device; }

    // As on a Canvas.
    void fill(const Rect& area, Colour colour) { add(Kind::fill, area, colour); }
    void box(const Rect& area, Colour inside, Colour border, int border_width = 1);
    void disc(const Rect& square, Colour inside, Colour rim, Colour ground);
    void ball(const Rect& square, Colour colour, Colour ground);
    void token(const Rect& square, Outline outline, Colour inside, Colour rim);

    /// One line, with its capitals midway between the top and bottom of `area`.
    void text(const Rect& area, std::string_view text, const Font& font, Colour colour = theme::ink,
              Align align = Align::left);
    // These two go in the middle of `area`.
    void glyph(const Rect& area, char character, const Font& font, Colour colour, int scale);
    void picture(const Rect& area, const Picture& picture, int scale = 1);
    /// A picture with its top left corner at `corner`.
    void sprite(Point corner, const Picture& picture, int scale = 1);
    /// Fills `area`, with the bitmap's pixel `from` in the top left corner. The bitmap repeats without end.
    void bitmap(const Rect& area, const AnyBitmap& bitmap, Point from = {});

    void hotspot(const Rect& area, int index, Target::Zone zone = Target::Zone::view);

    /// Makes all that is there so far a backdrop: deaf to taps, and left out where `cover` will hide it.
    void recede(const Rect& cover, Backdrop backdrop = Backdrop::faded);

    /// Until `end_scrolling`, all that is added shows only inside `window`, and has `hidden` pixels more than
    /// fit.
    void begin_scrolling(const Rect& window, int hidden);
    void end_scrolling() { scrolling_ = false; }
    const Rect& window() const { return window_; }
    int hidden_height() const { return hidden_height_; }
    /// Notes where the keyboard's choice is, so that it can be scrolled into view.
    void focus_on(const Rect& area) { focus_ = area; }
    const Rect& focus() const { return focus_; }

    std::span<const Hotspot> hotspots() const { return hotspots_.all(); }
    Target target_at(Point position) const;
    /// Empty if the scene has no such hotspot.
    Rect area_of(Target target) const;
    Damage changes_since(const Scene& before) const;
    void paint(Canvas& canvas, const Rect& area) const;
    /// Tells its bitmaps that the screen has caught up with them.
    void mark_painted() const;

    std::span<const Shape> shapes() const { return {shapes_.data(), shape_count_}; }
    /// The shapes that are not backdrop.
    std::span<const Shape> foreground() const { return shapes().subspan(backdrop_count_); }
    std::string_view text_of(const Shape& shape) const {
        return {letters_.data() + shape.text_start, shape.size};
    }

private:
    Rect showing_of(const Shape& shape) const {
        return shape.scrolls ? shape.area.clipped_to(window_) : shape.area;
    }
    Shape& add(Kind kind, const Rect& area, Colour colour);
    bool looks_like(const Shape& shape, const Scene& other, const Shape& others) const;
    /// The last shape hides all beneath it.
    void note_cover();
    void add_bitmap_changes(Damage& damage) const;
    void paint(Canvas& canvas, const Shape& shape) const;

    std::size_t shape_count_ = 0;
    std::size_t backdrop_count_ = 0;
    std::size_t letter_count_ = 0;
    std::size_t cover_ = 0;  ///< The largest shape that is known to hide all beneath it, or else 0.
    bool has_bitmaps_ = false;
    bool scrolling_ = false;
    Device device_;
    Rect window_;
    int hidden_height_ = 0;
    Rect focus_;
    FixedVector<Hotspot, most_hotspots> hotspots_;
    std::array<char, most_text_bytes> letters_;
    union {
        std::array<Shape, most_shapes> shapes_;
    };
};

}  // namespace clamshell::ui
