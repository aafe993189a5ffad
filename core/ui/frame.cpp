#include "core/ui/frame.hpp"

namespace clamshell::ui {
namespace {

constexpr int side_width = 92;
constexpr int buttons_width = 96;
constexpr int margin = 8;
constexpr int dialog_title_height = 20;

constexpr bool roomy(int screen_height) {
    return screen_height >= 240;
}

constexpr int title_height(int screen_height) {
    return roomy(screen_height) ? 26 : 22;
}

Rect message_area(const FrameLayout& layout, std::string_view message) {
    Rect area = layout.title.inset(2, 2);
    area.left = std::max(area.right - fonts::bold.width(message) - 2 * margin, layout.application.left);
    return area;
}

/// A dialog that is too large for the view covers the whole of the side or title, and not a sliver of it.
Rect dialog_area(const FrameLayout& layout, Size size) {
    Rect area = layout.view.centred(size).moved((layout.view.width() - size.width + 1) / 2, 0);
    if (size.width > layout.view.width()) {
        area.left = layout.application.left;
    }
    if (size.height > layout.view.height()) {
        area.top = layout.application.top;
        area.bottom = layout.application.bottom;
    }
    return area;
}

}  // namespace

FrameLayout::FrameLayout(Size screen) : application(Rect::at({}, screen)) {
    buttons = application.cut_right(buttons_width);
    view = application;
    side = view.cut_left(side_width);
    title = view.cut_top(title_height(screen.height));
}

void draw_title(Scene& scene, const FrameLayout& layout, std::string_view title, std::string_view detail,
                std::string_view message) {
    scene.fill(layout.title, theme::main);
    scene.hotspot(layout.title, 0, Target::Zone::title);
    const int covered_from = message.empty() ? layout.title.right : message_area(layout, message).left;
    Rect line = layout.title.inset(margin, 0);
    const Rect for_title = line.cut_left(fonts::bold.width(title));
    if (for_title.right < covered_from) {
        scene.text(for_title, title, fonts::bold, theme::paper);
    }
    line.cut_left(12);
    if (message.empty() || line.left + fonts::body.width(detail) < covered_from) {
        scene.text(line.moved(0, 1), detail, fonts::body, theme::pale);
    }
}

void draw_buttons(Scene& scene, const Rect& area, const std::array<ButtonLook, button_count>& buttons) {
    Rect column = area;
    scene.fill(column.cut_left(3), theme::main);
    scene.fill(column, theme::panel);
    for (int index = 0; index < button_count; ++index) {
        const Rect slot = column.cut_top(area.height() / button_count);
        if (index > 0) {
            scene.fill({slot.left + margin, slot.top, slot.right - margin, slot.top + 1}, theme::rule);
        }
        const ButtonLook& button = buttons[index];
        if (button.label == nullptr) {
            continue;
        }
        const Colour colour = button.available ? theme::ink : theme::dimmed_ink;
        const int right = slot.right - margin;
        scene.text({slot.left + 2, slot.top, right, slot.bottom}, button.label, fonts::bold, colour,
                   Align::right);
        if (button.is_default) {
            const int top = slot.centre().y + 9;
            scene.fill({right - fonts::bold.width(button.label), top, right, top + 2}, colour);
        }
        scene.hotspot(slot, index, Target::Zone::button);
    }
}

void draw_info_message(Scene& scene, const FrameLayout& layout, std::string_view message) {
    const Rect area = message_area(layout, message);
    scene.box(area, theme::highlight, theme::ink);
    scene.text(area.inset(margin, 0), message, fonts::bold);
}

Rect draw_dialog(Scene& scene, const FrameLayout& layout, std::string_view title, Size inside) {
    constexpr int border = 2;
    Rect area = dialog_area(layout, {inside.width + 2 * (margin + border),
                                     dialog_title_height + inside.height + margin + 2 * border});
    scene.recede(area.inset(1, 1));
    scene.box(area, theme::paper, theme::main, border);
    area = area.inset(border, border);
    const Rect strip = area.cut_top(dialog_title_height);
    scene.fill(strip, theme::main);
    scene.text(strip.inset(margin, 0).moved(0, -1), title, fonts::bold, theme::paper);
    return area.centred(inside);
}

void draw_progress(Scene& scene, const Rect& area, int percent) {
    scene.box(area, theme::paper, theme::main);
    Rect bar = area.inset(2, 2);
    scene.fill(bar.cut_left(bar.width() * percent / 100), theme::main);
}

SidePanel::SidePanel(Scene& scene, const Rect& area)
    : scene_(scene), free_(area.inset(6, 0)), readout_height_(roomy(area.height()) ? 38 : 32) {
    scene.fill(area, theme::deep);
    Rect badge = free_.cut_top(title_height(area.height()));
    scene.picture(badge.cut_left(app_icon_small.width).moved(-2, 0), app_icon_small);
    scene.text(badge.moved(1, 1), "Clamshell", fonts::body, theme::paper, Align::right);
    free_.cut_top(readout_height_ - 30);
    free_.cut_bottom(2);
}

void SidePanel::readout(std::string_view label, std::string_view value, bool emphasised) {
    Rect area = take(readout_height_);
    if (emphasised) {
        scene_.box({area.left - 3, area.top - 2, area.right + 3, area.top + 28}, theme::accent,
                   theme::accent);
    }
    scene_.text(area.cut_top(9), label, fonts::small, emphasised ? theme::ink : theme::pale);
    const Font& font = value.size() <= 5 ? fonts::large : fonts::bold;
    scene_.text(area.cut_top(19), value, font, emphasised ? theme::ink : theme::paper);
}

void SidePanel::flag(std::string_view text) {
    const Rect area = free_.cut_bottom(12);
    scene_.box({area.left, area.top, area.right, area.bottom - 1}, theme::accent, theme::accent);
    scene_.text(area, text, fonts::small, theme::ink, Align::centre);
}

}  // namespace clamshell::ui
