#include "simulator/window/surround.hpp"

#include <cmath>

#include "core/ui/canvas.hpp"

namespace clamshell::sim {
namespace {

using ui::Canvas;
namespace fonts = ui::fonts;

constexpr Colour outline{0x112};
constexpr Colour metal{0xBBC};
constexpr Colour metal_light{0xEEF};
constexpr Colour metal_shade{0x889};
constexpr Colour glass{0x223};
constexpr Colour engraving{0x445};
constexpr Colour accent{0x9DF};
constexpr Colour white{0xFFF};

constexpr int margin = 5;
constexpr int left_bezel = 21;
constexpr int right_bezel = 57;
constexpr int top_bezel = 13;
constexpr int hinge_height = 9;
constexpr int base_height = 47;
constexpr int key_height = 27;
constexpr int key_gap = 4;
constexpr int key_travel = 2;
constexpr int command_buttons = 4;

void fill_rounded(Canvas& canvas, const Rect& area, int radius, Colour colour) {
    canvas.fill(area.inset(0, radius), colour);
    for (int row = 0; row < radius; ++row) {
        const double rise = radius - row - 0.5;
        const int inset = radius - static_cast<int>(std::lround(std::sqrt(radius * radius - rise * rise)));
        for (const int y : {area.top + row, area.bottom - 1 - row}) {
            canvas.fill({area.left + inset, y, area.right - inset, y + 1}, colour);
        }
    }
}

struct Finish {
    Colour light;
    Colour face;
    Colour edge;
};

/// A rounded slab, lit from above, whose front edge shows `depth` pixels. Gives its top face.
Rect draw_slab(Canvas& canvas, Rect area, int radius, int depth, const Finish& finish) {
    fill_rounded(canvas, area, radius, outline);
    area = area.inset(1, 1);
    fill_rounded(canvas, area, radius - 1, finish.edge);
    area.cut_bottom(depth);
    fill_rounded(canvas, area, radius - 1, finish.light);
    area.cut_top(1);
    fill_rounded(canvas, area, radius - 1, finish.face);
    return area;
}

void draw_centred(Canvas& canvas, const Rect& area, std::string_view text, const ui::Font& font,
                  Colour colour) {
    canvas.text(area.centred({font.width(text), font.cap_height}).corner(), text, font, colour);
}

void draw_arrow(Canvas& canvas, Point centre, Key key) {
    constexpr int length = 5;
    const int direction = key == Key::left || key == Key::up ? 1 : -1;
    for (int step = 0; step < length; ++step) {
        const int along = direction * (step - length / 2);
        const Rect line = key == Key::left || key == Key::right ? Rect{along, -step, along + 1, step + 1}
                                                                : Rect{-step, along, step + 1, along + 1};
        canvas.fill(line.moved(centre.x, centre.y), white);
    }
}

void draw_caption(Canvas& canvas, const Rect& face, const Surround::Button& button) {
    if (button.key >= Key::left && button.key <= Key::down) {
        draw_arrow(canvas, face.centre(), button.key);
        return;
    }
    const ui::Font& key_font = button.name.empty() ? fonts::bold : fonts::body;
    const int name_width = fonts::bold.width(button.name);
    const int space = button.name.empty() || button.desktop_key.empty() ? 0 : 7;
    const Rect line =
        face.centred({name_width + space + key_font.width(button.desktop_key), fonts::bold.cap_height});
    canvas.text(line.corner(), button.name, fonts::bold, white);
    canvas.text({line.left + name_width + space, line.bottom - key_font.cap_height}, button.desktop_key,
                key_font, accent);
}

void draw_hinge(Canvas& canvas, const Rect& gap) {
    constexpr int knuckle = 96;
    canvas.fill(gap.inset(40, 0), outline);
    canvas.fill(gap.inset(41, 2), engraving);
    canvas.fill({gap.left + 41, gap.top + 2, gap.right - 41, gap.top + 3}, Colour{0x667});
    for (const int left : {gap.left + 64, gap.right - 64 - knuckle}) {
        draw_slab(canvas, {left, gap.top - 3, left + knuckle, gap.bottom + 3}, 4, 4,
                  {white, metal, metal_shade});
    }
}

void draw_earpiece(Canvas& canvas, Point centre) {
    for (int slot = -3; slot <= 3; ++slot) {
        const Rect area = Rect::at({centre.x - 3, centre.y + 5 * slot - 1}, {6, 2});
        canvas.fill(area.moved(0, 1), metal_light);
        canvas.fill(area, engraving);
    }
}

}  // namespace

Surround::Surround(Size screen, bool bare) : size_(screen), screen_(Rect::at({}, screen)) {
    if (bare) {
        return;
    }
    screen_ = screen_.moved(margin + left_bezel, margin + top_bezel);
    lid_ = {margin, margin, screen_.right + right_bezel, screen_.bottom + top_bezel + 3};
    base_ = Rect::at({margin, lid_.bottom + hinge_height}, {lid_.width(), base_height});
    size_ = {base_.right + margin, base_.bottom + margin};

    Rect column{screen_.right + 12, screen_.top, lid_.right - 7, screen_.bottom};
    auto key = static_cast<std::uint32_t>(Key::button1);
    for (const std::string_view name : {"F1", "F2", "F3", "F4"}) {
        const Rect slot = column.cut_top(screen.height / command_buttons);
        buttons_.push_back({slot.inset(0, 7), Key{key++}, "", name});
    }
    lay_out_deck();
}

void Surround::lay_out_deck() {
    Rect row = Rect::at({base_.left + 14, base_.top + 8}, {base_.width() - 28, key_height});
    const auto from_left = [&](int width, Key key, std::string_view name, std::string_view desktop_key) {
        buttons_.push_back({row.cut_left(width), key, name, desktop_key});
        row.cut_left(key_gap);
    };
    const auto from_right = [&](int width, Key key, std::string_view name) {
        buttons_.push_back({row.cut_right(width), key, name, ""});
        row.cut_right(key_gap);
    };
    from_left(48, Key::escape, "Esc", "");
    from_left(80, Key::menu, "Menu", "F10");
    from_left(70, Key::help, "Help", "F5");
    from_right(62, Key::enter, "Enter");
    for (const Key arrow : {Key::right, Key::down, Key::up, Key::left}) {
        from_right(29, arrow, "");
    }
    legend_ = row;
}

const Surround::Button* Surround::button_at(Point point) const {
    for (const Button& button : buttons_) {
        if (button.area.contains(point)) {
            return &button;
        }
    }
    return nullptr;
}

void Surround::draw(const Surface& surface) const {
    if (lid_.empty()) {
        return;
    }
    Canvas canvas(surface);
    canvas.fill(surface.bounds(), backdrop);
    draw_slab(canvas, lid_, 14, 3, {metal_light, metal, metal_shade});
    draw_slab(canvas, base_, 14, 5, {metal_light, metal, metal_shade});
    draw_hinge(canvas, {lid_.left, lid_.bottom, lid_.right, base_.top});

    const Rect pane = screen_.inset(-6, -6);
    fill_rounded(canvas, pane.moved(0, 1), 6, metal_light);
    fill_rounded(canvas, pane, 6, glass);
    canvas.fill(screen_.inset(-1, -1), Colour{0x000});
    draw_earpiece(canvas, {(lid_.left + pane.left + 1) / 2, pane.centre().y});

    for (const Button& button : buttons_) {
        if (button.area.top < screen_.bottom) {  // A line leads from a command button to its label.
            const int y = button.area.centre().y - 1;
            canvas.fill({screen_.right + 1, y, pane.right, y + 2}, accent);
            canvas.fill({pane.right, y, button.area.left, y + 2}, engraving);
        }
        draw_button(surface, button, false);
    }
    draw_legend(surface, "");
}

void Surround::draw_button(const Surface& surface, const Button& button, bool pressed) {
    constexpr Finish raised{Colour{0x778}, Colour{0x445}, Colour{0x223}};
    constexpr Finish sunk{Colour{0x135}, Colour{0x258}, Colour{0x135}};
    Canvas canvas(surface);
    canvas.fill(button.area, metal);
    Rect cap = button.area;
    cap.cut_top(pressed ? key_travel : 0);
    draw_caption(canvas, draw_slab(canvas, cap, 5, pressed ? 0 : key_travel, pressed ? sunk : raised),
                 button);
}

void Surround::draw_legend(const Surface& surface, std::string_view notice) const {
    Canvas canvas(surface);
    canvas.clip_to(legend_);
    canvas.fill(legend_, metal);
    Rect lower = legend_;
    const Rect upper = lower.cut_top(15);
    draw_centred(canvas, upper.moved(0, 1), "C L A M S H E L L", fonts::bold, metal_light);
    draw_centred(canvas, upper, "C L A M S H E L L", fonts::bold, engraving);
    draw_centred(canvas, lower, notice.empty() ? "F11 full screen   ·   F12 screenshot" : notice,
                 fonts::small, notice.empty() ? Colour{0x334} : Colour{0x038});
}

}  // namespace clamshell::sim
