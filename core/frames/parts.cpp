#include "core/frames/parts.hpp"

#include "core/ui/left_out.hpp"
#include "core/ui/paragraph.hpp"

namespace clamshell::frames {

using namespace ui;

namespace {

constexpr int note_margin = 8;
constexpr int lowest_item = 10;

int width_of_keys(Shortcut shortcut) {
    return shortcut.shift ? 76 : 48;
}

/// Takes the text's room off one end of `line`, if it is there.
void put(Scene& scene, Rect& line, std::string_view text, const Font& font, Colour ink, Align end) {
    if (const int width = font.width(text); width <= line.width()) {
        scene.text(end == Align::left ? line.cut_left(width) : line.cut_right(width), text, font, ink);
    }
}

}  // namespace

void draw_status_line(Scene& scene, Rect line, const Indicators& indicators, Colour ink, Colour quiet_ink,
                      bool with_readouts, int covered_from) {
    for (int index = with_readouts ? indicators.readouts.size() : 0; index-- > 0;) {
        const auto& [name, value, emphasised] = indicators.readouts[index];
        const Text label(digit_of(key_for(std::string_view(name).back())) ? "{}:" : "{}", {name});
        // Room for two digits, so that the others stay put as a count grows.
        const int value_width = std::max(fonts::bold.width(value), 15) + 3;
        Rect area = line.cut_right(fonts::small.width(label) + value_width + 7);
        line.cut_right(1);
        if (area.right > covered_from) {
            continue;
        }
        if (emphasised) {
            scene.box(area.inset(0, 1), theme::accent, theme::ink);
        }
        scene.text(area.cut_right(value_width), value, fonts::bold, emphasised ? theme::ink : ink);
        scene.text(area.inset(3, 0).moved(0, 2), label, fonts::small, emphasised ? theme::ink : quiet_ink);
    }
    const bool covered = covered_from < line.right;
    line.right = std::min(line.right, covered_from);
    for (const char* flag : indicators.flags) {
        if (const int width = fonts::small.width(flag) + 6; width + 3 <= line.width()) {
            const Rect area = line.cut_right(width + 3).centred({width, 12});
            scene.box(area, theme::paper, theme::quiet_ink);
            scene.text(area, flag, fonts::small, theme::ink, Align::centre);
        } else if (!covered) {
            leave_out(scene, flag);
        }
    }
    line.cut_right(4);
    put(scene, line, indicators.title, fonts::bold, ink, Align::left);
    line.cut_left(10);
    line.top += 2;
    const bool fits = fonts::body.width(indicators.detail) <= line.width();
    put(scene, line, indicators.detail, fits ? fonts::body : fonts::small, quiet_ink, Align::left);
}

void draw_readout(Scene& scene, Rect area, const Indicators::Readout& readout, Colour ink, Colour quiet_ink) {
    const auto& [label, value, emphasised] = readout;
    if (emphasised) {
        scene.box({area.left - 3, area.top - 2, area.right + 3, area.top + 28}, theme::accent, theme::accent);
    }
    scene.text(area.cut_top(9), label, fonts::small, emphasised ? theme::ink : quiet_ink);
    const bool is_short = value.size() <= area.width() >> 4;
    scene.text(area.cut_top(19), value, is_short ? fonts::large : fonts::bold, emphasised ? theme::ink : ink);
}

Rect note_area(Rect room, std::string_view text) {
    const Size size = paragraph_size(text, fonts::bold, room.width() - 2 * note_margin);
    room.bottom += size.height - line_pitch(fonts::bold);
    return room.cut_right(size.width + 2 * note_margin);
}

void draw_note(Scene& scene, const Rect& area, std::string_view text, Colour ground, Colour border,
               Colour ink) {
    scene.box(area, ground, border);
    draw_paragraph(scene, area.inset(note_margin, 0), text, fonts::bold, ink);
}

Text notice_text(const Layout& layout) {
    return {"{} (Esc)", {layout.notice.data()}};
}

Size within_room(const Layout& layout, Size inside) {
    const Size room = layout.room();
    return {std::min(inside.width, room.width), std::min(inside.height, room.height)};
}

MenuTitles::MenuTitles(const Menu& menu, int room, int widest_gap) {
    const auto panes = static_cast<int>(menu.panes().size());
    for (const Font* each : {&fonts::bold, &fonts::body, &fonts::small}) {
        font = each;
        width = 0;
        for (const Menu::Pane& pane : menu.panes()) {
            width += font->width(pane.title);
        }
        gap = std::clamp((room - width) / panes, 0, widest_gap);
        width += panes * gap;
        if (gap >= 8) {
            break;
        }
    }
}

Rect place_of_pane(const Menu& menu, const Font& font, const Rect& wanted, const Rect& room, int border) {
    const auto& items = menu.panes()[menu.pane()].items;
    int width = wanted.width();
    for (const Menu::Item& item : items) {
        width = std::max(width, font.width(item.label) + width_of_keys(item.shortcut) + 16 + 2 * border);
    }
    width = std::min(width, room.width());
    const int depth = room.bottom - wanted.top - 2 * border;
    const int height = std::clamp<int>(depth / items.size(), lowest_item, wanted.height());
    return Rect::at({std::min<int>(wanted.left, room.right - width), wanted.top},
                    {width, std::min(items.size(), depth / height) * height + 2 * border});
}

void draw_menu_items(Scene& scene, const Layout& layout, Rect area, const Menu& menu, const Font& font,
                     Colour selection) {
    const auto& items = menu.panes()[menu.pane()].items;
    if (const int least = items.size() * lowest_item; least > area.height()) {
        area.cut_right(4);
        area = scroll_within(scene, layout, area, least);
    }
    const int height = area.height() / items.size();
    const bool cramped = height < 14;
    for (int index = 0; index < items.size(); ++index) {
        const Menu::Item& item = items[index];
        const Rect row = area.cut_top(height);
        Colour colour = item.available ? theme::ink : theme::dimmed_ink;
        if (index == menu.item()) {
            scene.focus_on(row);
            scene.fill(row, selection);
            colour = item.available ? theme::paper : theme::rule;
        }
        // In a low row the descenders need what room there is.
        Rect line = row.inset(8, 0).moved(0, height < 16 ? -1 : 0);
        const Text keys = item.shortcut.text(layout.device);
        const bool level = &font == &fonts::bold && !cramped;
        scene.text(line.cut_right(width_of_keys(item.shortcut)).moved(0, 1), keys,
                   level ? fonts::body : fonts::small, colour, Align::right);
        draw_fitted(scene, line, item.label,
                    height < 12 ? fonts::small
                    : cramped   ? fonts::body
                                : font,
                    colour);
        scene.hotspot(row, index);
    }
    scene.end_scrolling();
}

}  // namespace clamshell::frames
