#include "core/frames/touch/touch_frame.hpp"

#include <algorithm>

#include "core/ui/left_out.hpp"
#include "core/ui/paragraph.hpp"

namespace clamshell::frames {

using namespace ui;

namespace {

constexpr int sheet_margin = 6;

struct TouchRegions {
    explicit TouchRegions(Size screen)
        : upright(screen.height >= screen.width),
          page(Rect::at({}, screen)),
          buttons(upright ? page.cut_bottom(finger_size + (screen.height >= 400 ? 12 : 4))
                          : page.cut_right(70)),
          view(page),
          title(view.cut_top(finger_size)),
          way_out(title.cut_left(46)),
          menu(title.cut_right(42)),
          readouts(upright || title.width() < 300
                       ? view.cut_top(13)
                       : title.cut_right(std::clamp(title.width() - 130, 210, 280))) {}

    bool upright;
    Rect page;  ///< All but the buttons.
    Rect buttons;
    Rect view;
    Rect title;
    Rect way_out;
    Rect menu;
    Rect readouts;
};

void draw_bar_button(Scene& scene, const Rect& area, std::string_view label, Target target) {
    scene.box(area.inset(2, 3), theme::main, theme::main);
    scene.text(area, label, fonts::body, theme::paper, Align::centre);
    scene.hotspot(area, target.index, target.zone);
}

/// In brief, "Pairs left: 3" is "left 3". A label such as "Player 1" stays whole.
Text in_words(const Indicators::Readout& readout, bool briefly) {
    const std::string_view label = readout.label;
    if (!briefly || label.empty() || label.back() < 'a') {
        return {"{}: {}", {readout.label, readout.value}};
    }
    return {"{} {}", {readout.label + (label.rfind(' ') + 1), readout.value}};
}

int width_of_readouts(const Indicators& indicators, const Font& font) {
    int width = 0;
    for (const Indicators::Readout& readout : indicators.readouts) {
        width += font.width(in_words(readout, false));
    }
    return width;
}

void draw_readouts(Scene& scene, Rect line, const Indicators& indicators) {
    for (const char* flag : indicators.flags) {
        if (const int width = fonts::small.width(flag) + 6; width <= line.width()) {
            const Rect area = line.cut_right(width + 2).centred({width, 11});
            scene.box(area, theme::accent, theme::accent);
            scene.text(area, flag, fonts::small, theme::ink, Align::centre);
        } else {
            leave_out(scene, flag);
        }
    }
    const int count = indicators.readouts.size();
    const auto fits_in = [&](const Font& font) {
        return width_of_readouts(indicators, font) + 6 * count <= line.width();
    };
    const Font& font =
        count + indicators.flags.size() <= 2 && fits_in(fonts::body) ? fonts::body : fonts::small;
    const bool briefly = !fits_in(font);
    for (const Indicators::Readout& readout : indicators.readouts) {
        const Text text = in_words(readout, briefly);
        const bool emphasised = readout.emphasised;
        if (const int width = font.width(text) + (briefly ? 4 : 6); width <= line.width()) {
            const Rect area = line.cut_left(width).centred({width, 13});
            scene.fill(area, emphasised ? theme::accent : theme::deep);
            scene.text(area.moved(0, -1), text, font, emphasised ? theme::ink : theme::pale, Align::centre);
        } else {
            leave_out(scene, text);
        }
    }
}

void draw_chevron(Scene& scene, const Rect& area, int way) {
    for (int step = 0; step < 6; ++step) {
        scene.fill(area.centred({12 - 2 * step, 1}).moved(0, way * (step - 3)), theme::paper);
    }
    scene.hotspot(area, way, Target::Zone::scroll);
}

/// The first is nearest the thumb.
void draw_actions(Scene& scene, const TouchRegions& regions, std::span<const ActionLook> actions) {
    scene.fill(regions.buttons, theme::panel);
    Rect rest = regions.buttons.inset(1, 1);
    auto left = std::count_if(actions.begin(), actions.end(),
                              [](const ActionLook& look) { return look.label != nullptr; });
    for (int role = 0; role < std::ssize(actions); ++role) {
        const ActionLook& action = actions[role];
        if (action.label == nullptr) {
            continue;
        }
        const int share = static_cast<int>(left--);
        const Rect area = regions.upright ? rest.cut_right(rest.width() / share)
                                          : rest.cut_bottom(std::min(rest.height() / share, 64));
        const bool strong = role == 0 && action.is_default && action.available;
        scene.box(area.inset(1, 1), strong ? theme::main : theme::paper, strong ? theme::deep : theme::rule);
        const Colour ink = action.available ? theme::ink : theme::dimmed_ink;
        draw_fitted(scene, area.inset(2, 0), action.label, fonts::bold, strong ? theme::paper : ink,
                    Align::centre);
        scene.hotspot(area, role, Target::Zone::action);
    }
}

/// Hangs from the top of `room`, as far down as it must.
Rect draw_banner(Scene& scene, Rect room, std::string_view text, Colour ground, Colour border) {
    room.bottom =
        std::max(room.bottom, room.top + paragraph_size(text, fonts::body, room.width() - 8).height + 2);
    scene.box(room, ground, border);
    draw_paragraph(scene, room.inset(4, 0), text, fonts::body, theme::ink, Align::centre);
    return room;
}

}  // namespace

Rect TouchFrame::view(Size screen) const {
    return TouchRegions(screen).view;
}

Sizes TouchFrame::sizes() const {
    return {
        .target = finger_size, .row = finger_size + 2, .button = finger_size, .key = finger_size, .gap = 1};
}

Size TouchFrame::dialog_room(Size screen) const {
    const Rect page = TouchRegions(screen).page;
    return {page.width() - 2 * sheet_margin, page.height() - finger_size - 2 * sheet_margin};
}

Rect TouchFrame::draw_surround(Scene& scene, const Layout& layout, const Indicators& indicators) const {
    const TouchRegions regions(layout.device.screen);
    scene.fill({0, 0, regions.page.right, regions.view.top}, theme::deep);
    constexpr int cancel = static_cast<int>(Role::cancel);
    Rect title = regions.title.inset(2, 1);
    if (const char* label = layout.screen_actions[cancel].label) {
        draw_bar_button(scene, regions.way_out, label, {Target::Zone::action, cancel});
    } else {
        scene.picture(regions.way_out, layout.badge.icon);
    }
    draw_bar_button(scene, regions.menu, "Menu", {Target::Zone::menu});
    const std::string_view detail =
        indicators.brief != nullptr ? indicators.brief : indicators.detail.c_str();
    if (!detail.empty() && fonts::small.width(detail) <= title.width()) {
        scene.text(title.cut_bottom(12), detail, fonts::small, theme::pale, Align::centre);
    } else if (indicators.brief != nullptr) {
        leave_out(scene, detail);
    }
    draw_fitted(scene, title, indicators.title, fonts::bold, theme::paper, Align::centre);
    draw_readouts(scene, regions.readouts.inset(2, 0), indicators);
    return {};
}

Rect TouchFrame::draw_dialog(Scene& scene, const Layout& layout, std::string_view title, Size inside) const {
    Rect page = TouchRegions(layout.device.screen).page;
    const int needed = inside.height + 2 * sheet_margin;
    // A sliver of the screen above the sheet would show nothing.
    Rect sheet =
        page.cut_bottom(needed + 3 * finger_size > page.height() ? page.height() : needed + finger_size);
    scene.recede(sheet);
    scene.fill(sheet, theme::paper);
    Rect bar = sheet.cut_top(finger_size);
    scene.fill(bar, theme::main);
    if (needed > sheet.height()) {
        draw_chevron(scene, bar.cut_right(finger_size), 1);
        draw_chevron(scene, bar.cut_right(finger_size), -1);
    }
    bar.cut_left(sheet_margin);
    draw_fitted(scene, bar, title, fonts::bold, theme::paper);
    sheet = sheet.inset(sheet_margin, sheet_margin);
    return sheet.cut_top(std::min(inside.height, sheet.height()));
}

void TouchFrame::draw_field(Scene& scene, const FieldLook& field) const {
    scene.text(field.label_area, field.label, fonts::body, theme::quiet_ink);
    if (field.value_area.empty()) {
        return;
    }
    scene.box(field.less_area.joined_with(field.more_area), field.focused ? theme::highlight : theme::panel,
              theme::rule);
    scene.text(field.less_area, "<", fonts::bold, theme::main, Align::centre);
    scene.text(field.more_area, ">", fonts::bold, theme::main, Align::centre);
    draw_fitted(scene, field.value_area, field.value, fonts::bold, theme::ink, Align::centre);
}

// If there are several panes, their titles come first.
void TouchFrame::draw_menu(Scene& scene, const Layout& layout, const Menu& menu) const {
    const auto& items = menu.panes()[menu.pane()].items;
    const int titles = menu.panes().size() > 1 ? static_cast<int>(menu.panes().size()) : 0;
    int width = 100;
    for (const Menu::Item& item : items) {
        width = std::max(width, fonts::small.width(item.label) + 6);
    }
    const int columns = std::max(layout.room().width / width, 1);
    const int rows = (titles + items.size() + columns - 1) / columns;
    const Rect area = ui::draw_dialog(scene, layout, "Menu", {0, rows * sizes().row});
    const Size size{area.width() / columns, sizes().row};
    const auto cell_at = [&](int place) {
        return Rect::at(area.corner(), size)
            .moved(place % columns * size.width, place / columns * size.height);
    };
    for (int index = 0; index < titles; ++index) {
        const Rect cell = cell_at(index);
        scene.box(cell.inset(1, 1), index == menu.pane() ? theme::deep : theme::main, theme::deep);
        draw_fitted(scene, cell.inset(3, 0), menu.panes()[index].title, fonts::bold, theme::paper,
                    Align::centre);
        scene.hotspot(cell, Menu::first_title_spot + index);
    }
    scene.focus_on(cell_at(titles + menu.item()));
    for (int index = 0; index < items.size(); ++index) {
        const Rect cell = cell_at(titles + index);
        scene.box(cell.inset(1, 1), index == menu.item() ? theme::highlight : theme::panel, theme::rule);
        draw_fitted(scene, cell.inset(3, 0), items[index].label, fonts::body,
                    items[index].available ? theme::ink : theme::dimmed_ink, Align::centre);
        scene.hotspot(cell, index);
    }
}

void TouchFrame::draw_foreground(Scene& scene, const Layout& layout) const {
    const TouchRegions regions(layout.device.screen);
    // A screen's way out is in its title bar.
    draw_actions(scene, regions,
                 std::span(layout.actions).first(layout.covered ? role_count : role_count - 1));
    Rect room{regions.way_out.right, 0, regions.menu.left, finger_size};
    if (!layout.notice.empty()) {
        const Rect area = draw_banner(scene, {0, 0, regions.page.right, finger_size},
                                      Text("{}. Tap to close.", {layout.notice.data()}),
                                      theme::warning_ground, theme::warning);
        scene.hotspot(area, 0, Target::Zone::notice);
        room = room.moved(0, area.bottom);
    }
    if (!layout.message.empty()) {
        draw_banner(scene, room, layout.message, theme::highlight, theme::ink);
    }
}

Habits TouchFrame::habits() const {
    return {Shortcut::plain('?'), {}, "", true};
}

}  // namespace clamshell::frames
