#include "core/ui/scene.hpp"

#include <algorithm>

#include "platform/limit.hpp"

namespace clamshell::ui {
namespace {

/// How far the comparison of two scenes looks ahead to get back in step. Beyond that it only paints more.
constexpr int look_ahead = 32;

int left_of_text(const Rect& area, std::string_view text, const Font& font, Align align) {
    if (align == Align::left) {
        return area.left;
    }
    const int spare = area.width() - font.width(text);
    return area.left + (align == Align::centre ? (spare + 1) >> 1 : spare);
}

}  // namespace

void Scene::clear() {
    shape_count_ = 0;
    backdrop_count_ = 0;
    letter_count_ = 0;
    cover_ = 0;
    has_bitmaps_ = false;
    scrolling_ = false;
    window_ = focus_ = {};
    hidden_height_ = 0;
    hotspots_.clear();
}

void Scene::begin_scrolling(const Rect& window, int hidden) {
    scrolling_ = true;
    window_ = window;
    hidden_height_ = hidden;
}

Scene::Shape& Scene::add(Kind kind, const Rect& area, Colour colour) {
    if (shape_count_ == shapes_.size()) {
        stop_at_limit("scene shapes", most_shapes);
    }
    Shape& shape = *(shapes_.data() + shape_count_++);
    shape.area = area;
    shape.kind = kind;
    shape.faded = false;
    shape.scrolls = scrolling_;
    shape.rises = false;
    shape.align = Align::left;
    shape.size = 0;
    shape.colour = shape.edge = shape.ground = colour;
    shape.text_start = 0;
    shape.art = nullptr;
    return shape;
}

void Scene::box(const Rect& area, Colour inside, Colour border, int border_width) {
    Shape& shape = add(Kind::box, area, inside);
    shape.edge = border;
    shape.size = static_cast<std::uint16_t>(border_width);
}

void Scene::disc(const Rect& square, Colour inside, Colour rim, Colour ground) {
    Shape& shape = add(Kind::disc, square, inside);
    shape.edge = rim;
    shape.ground = ground;
}

void Scene::ball(const Rect& square, Colour colour, Colour ground) {
    add(Kind::ball, square, colour).ground = ground;
}

void Scene::token(const Rect& square, Outline outline, Colour inside, Colour rim) {
    Shape& shape = add(Kind::token, square, inside);
    shape.edge = rim;
    shape.size = static_cast<std::uint16_t>(outline);
}

void Scene::text(const Rect& area, std::string_view text, const Font& font, Colour colour, Align align) {
    if (text.size() > letters_.size() - letter_count_) {
        stop_at_limit("scene text bytes", most_text_bytes);
    }
    const int top = area.top + ((area.height() - font.cap_height) >> 1);
    Shape& shape =
        add(Kind::text, {area.left, top, area.right, top + font.cap_height + font.descent}, colour);
    shape.art = &font;
    shape.align = align;
    shape.size = static_cast<std::uint16_t>(text.size());
    shape.text_start = static_cast<std::uint16_t>(letter_count_);
    char* next = letters_.data() + letter_count_;
    letter_count_ += text.size();
    int bits = 0;
    for (const char letter : text) {
        *next++ = letter;
        bits |= letter;
    }
    if ((bits & 0x80) != 0 && font.rises(text)) {
        shape.rises = true;
        shape.area.top -= font.ascent;
    }
}

void Scene::glyph(const Rect& area, char character, const Font& font, Colour colour, int scale) {
    Shape& shape = add(Kind::glyph,
                       area.centred({font.width({&character, 1}) * scale, font.cap_height * scale}), colour);
    shape.art = &font;
    shape.size = static_cast<std::uint16_t>(scale);
    shape.text_start = static_cast<unsigned char>(character);
}

void Scene::picture(const Rect& area, const Picture& picture, int scale) {
    sprite(area.centred({picture.width * scale, picture.height * scale}).corner(), picture, scale);
}

void Scene::sprite(Point corner, const Picture& picture, int scale) {
    Shape& shape = add(Kind::picture, Rect::at(corner, {picture.width * scale, picture.height * scale}), {});
    shape.art = &picture;
    if (picture.raster != nullptr && picture.raster->opaque) {
        note_cover();
    }
    shape.size = static_cast<std::uint16_t>(scale);
}

void Scene::bitmap(const Rect& area, const AnyBitmap& bitmap, Point from) {
    Shape& shape = add(Kind::bitmap, area, {});
    shape.art = &bitmap;
    shape.text_start = static_cast<std::uint16_t>(Raster::within(from.x, bitmap.size().width));
    shape.size = static_cast<std::uint16_t>(Raster::within(from.y, bitmap.size().height));
    has_bitmaps_ = true;
    note_cover();
}

void Scene::note_cover() {
    const auto pixels = [](const Rect& area) { return static_cast<unsigned>(area.width()) * area.height(); };
    if (cover_ == 0 || pixels(shapes().back().area) >= pixels(shapes_[cover_].area)) {
        cover_ = shape_count_ - 1;
    }
}

void Scene::hotspot(const Rect& area, int index, Target::Zone zone) {
    if (!scrolling_ || area.overlaps(window_)) {
        if (hotspots_.full()) {
            stop_at_limit("scene hotspots", most_hotspots);
        }
        hotspots_.push_back({scrolling_ ? area.clipped_to(window_) : area, {zone, index}});
    }
}

void Scene::recede(const Rect& cover, Backdrop backdrop) {
    std::size_t kept = 0;
    for (const Shape& shape : shapes()) {
        if (!cover.contains(shape.area)) {
            shapes_[kept] = shape;
            shapes_[kept++].faded = backdrop == Backdrop::faded;
        }
    }
    shape_count_ = backdrop_count_ = kept;
    cover_ = 0;
    hotspots_.clear();
}

Target Scene::target_at(Point position) const {
    Target topmost;
    for (const Hotspot& hotspot : hotspots_) {
        if (hotspot.area.contains(position)) {
            topmost = hotspot.target;
        }
    }
    return topmost;
}

Rect Scene::area_of(Target target) const {
    for (const Hotspot& hotspot : hotspots_) {
        if (hotspot.target == target) {
            return hotspot.area;
        }
    }
    return {};
}

bool Scene::looks_like(const Shape& shape, const Scene& other, const Shape& others) const {
    return shape.area == others.area && shape.kind == others.kind && shape.faded == others.faded &&
           shape.scrolls == others.scrolls && shape.align == others.align && shape.size == others.size &&
           shape.colour == others.colour && shape.edge == others.edge && shape.ground == others.ground &&
           shape.art == others.art && (shape.kind != Kind::text || text_of(shape) == other.text_of(others)) &&
           (shape.kind < Kind::glyph || shape.text_start == others.text_start);
}

// Pairs off shapes that are in both scenes, keeping their order. A pixel that none of the rest touches is
// painted by the same shapes in the same order, so it has not changed.
Damage Scene::changes_since(const Scene& before) const {
    Damage damage;
    if (window_ != before.window_) {
        damage.add(window_);
        damage.add(before.window_);
    }
    const Shape* old = before.shapes_.data();
    const Shape* const old_end = old + before.shape_count_;
    for (const Shape& shape : shapes()) {
        const Shape* const limit = old_end - old > look_ahead ? old + look_ahead : old_end;
        const Shape* twin = old;
        while (twin != limit && (twin->area.left != shape.area.left || !looks_like(shape, before, *twin))) {
            ++twin;
        }
        if (twin == limit) {
            damage.add(showing_of(shape));
            continue;
        }
        for (; old != twin; ++old) {
            damage.add(before.showing_of(*old));
        }
        ++old;
    }
    for (; old != old_end; ++old) {
        damage.add(before.showing_of(*old));
    }
    if (has_bitmaps_) {
        add_bitmap_changes(damage);
    }
    return damage;
}

void Scene::add_bitmap_changes(Damage& damage) const {
    for (const Shape& shape : shapes()) {
        if (shape.kind != Kind::bitmap || shape.bitmap().changed().empty()) {
            continue;
        }
        const auto [width, height] = shape.bitmap().size();
        for (int y = shape.area.top - shape.size; y < shape.area.bottom; y += height) {
            for (int x = shape.area.left - shape.text_start; x < shape.area.right; x += width) {
                damage.add(shape.bitmap().changed().moved(x, y).clipped_to(showing_of(shape)));
            }
        }
    }
}

void Scene::mark_painted() const {
    for (const Shape& shape : shapes().first(has_bitmaps_ ? shape_count_ : 0)) {
        if (shape.kind == Kind::bitmap) {
            shape.bitmap().forget_changes();
        }
    }
}

void Scene::paint(Canvas& canvas, const Rect& area) const {
    const auto [left, top, right, bottom] = area;
    const bool covered = cover_ != 0 && showing_of(shapes_[cover_]).contains(area);
    for (const Shape& shape : shapes().subspan(covered ? cover_ : 0)) {
        if (shape.area.top < bottom && shape.area.bottom > top && shape.area.left < right &&
            shape.area.right > left) {
            canvas.clip_to(area.clipped_to(showing_of(shape)));
            canvas.set_faded(shape.faded);
            paint(canvas, shape);
        }
    }
}

void Scene::paint(Canvas& canvas, const Shape& shape) const {
    switch (shape.kind) {
    case Kind::fill:
        canvas.fill(shape.area, shape.colour);
        break;
    case Kind::box:
        canvas.box(shape.area, shape.colour, shape.edge, shape.size);
        break;
    case Kind::disc:
        canvas.disc(shape.area, shape.colour, shape.edge, shape.ground);
        break;
    case Kind::ball:
        canvas.ball(shape.area, shape.colour, shape.ground);
        break;
    case Kind::token:
        canvas.token(shape.area, static_cast<Outline>(shape.size), shape.colour, shape.edge);
        break;
    case Kind::text:
        canvas.text({left_of_text(shape.area, text_of(shape), shape.font(), shape.align),
                     shape.area.top + (shape.rises ? shape.font().ascent : 0)},
                    text_of(shape), shape.font(), shape.colour);
        break;
    case Kind::glyph:
        canvas.glyph(shape.area.corner(), static_cast<char>(shape.text_start), shape.font(), shape.colour,
                     shape.size);
        break;
    case Kind::picture:
        canvas.picture(shape.area.corner(), shape.picture(), shape.size);
        break;
    case Kind::bitmap:
        canvas.raster(shape.area, shape.bitmap().raster(), {shape.text_start, shape.size});
        break;
    }
}

}  // namespace clamshell::ui
