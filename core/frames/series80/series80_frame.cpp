#include "core/frames/series80/series80_frame.hpp"

#include "core/frames/parts.hpp"
#include "core/ui/paragraph.hpp"

namespace clamshell::frames {

using namespace ui;

namespace {

constexpr int side_width = 92;
constexpr int buttons_width = 96;
constexpr int margin = 8;
constexpr int dialog_border = 2;
constexpr int dialog_title_height = 20;
constexpr Size dialog_trim{2 * (margin + dialog_border), dialog_title_height + margin + 2 * dialog_border};

struct Regions {
    explicit Regions(Size screen)
        : roomy(screen.height >= 240),
          application(Rect::at({}, screen)),
          buttons(application.cut_right(buttons_width)),
          view(application),
          side(view.cut_left(screen.width >= 600 && screen.height >= 200 ? side_width : 0)),
          title(view.cut_top(roomy ? 26 : 22)) {}

    bool roomy;
    Rect application;  ///< All but the buttons.
    Rect buttons;
    Rect view;
    Rect side;
    Rect title;
};

Rect message_area(const Regions& regions, std::string_view message) {
    Rect room = regions.title.inset(2, 2);
    room.left = 0;
    return note_area(room, message);
}

/// Leaves out a text that `message` would half cover.
void draw_title(Scene& scene, const Regions& regions, const Indicators& indicators,
                std::string_view message) {
    scene.fill(regions.title, theme::main);
    scene.hotspot(regions.title, 0, Target::Zone::menu);
    if (regions.side.empty()) {
        draw_status_line(scene, regions.title.inset(4, 0), indicators, theme::paper, theme::pale);
        return;
    }
    const int covered_from = message.empty() ? regions.title.right : message_area(regions, message).left;
    Rect line = regions.title.inset(margin, 0);
    const Rect for_title = line.cut_left(fonts::bold.width(indicators.title));
    if (for_title.right < covered_from) {
        scene.text(for_title, indicators.title, fonts::bold, theme::paper);
    }
    line.cut_left(12);
    if (message.empty() || line.left + fonts::body.width(indicators.detail) < covered_from) {
        scene.text(line.moved(0, 1), indicators.detail, fonts::body, theme::pale);
    }
}

/// Readouts go down from the top, and flags up from the bottom.
Rect draw_side(Scene& scene, const Regions& regions, const Badge& program, const Indicators& indicators) {
    const int readout_height = regions.roomy ? 38 : 32;
    scene.fill(regions.side, theme::deep);
    Rect free = regions.side.inset(6, 0);
    Rect badge = free.cut_top(regions.title.height());
    if (fonts::small.width(program.name) <= badge.width() - program.icon.width) {
        scene.picture(badge.cut_left(program.icon.width).moved(-2, 0), program.icon);
    }
    draw_fitted(scene, badge.moved(1, 1), program.name, fonts::body, theme::paper, Align::right);
    free.cut_top(readout_height - 30);
    free.cut_bottom(2);
    for (const Indicators::Readout& readout : indicators.readouts) {
        draw_readout(scene, free.cut_top(readout_height), readout, theme::paper, theme::pale);
    }
    for (const char* flag : indicators.flags) {
        const Rect area = free.cut_bottom(12);
        scene.box({area.left, area.top, area.right, area.bottom - 1}, theme::accent, theme::accent);
        scene.text(area, flag, fonts::small, theme::ink, Align::centre);
    }
    return free.height() >= indicators.inset_height ? free.cut_top(indicators.inset_height).inset(-2, 0)
                                                    : Rect{};
}

void draw_buttons(Scene& scene, const Rect& area, const ActionLooks& actions) {
    Rect column = area;
    scene.fill(column.cut_left(3), theme::main);
    scene.fill(column, theme::panel);
    for (int role = 0; role < role_count; ++role) {
        const Rect slot = column.cut_top(area.height() / role_count);
        if (role > 0) {
            scene.fill({slot.left + margin, slot.top, slot.right - margin, slot.top + 1}, theme::rule);
        }
        const auto& [label, available, is_default, symbol, shortcut] = actions[role];
        if (label == nullptr) {
            continue;
        }
        const Colour colour = available ? theme::ink : theme::dimmed_ink;
        const int right = slot.right - margin;
        scene.text({slot.left + 2, slot.top, right, slot.bottom}, label, fonts::bold, colour, Align::right);
        if (is_default) {
            const int top = slot.centre().y + 9;
            scene.fill({right - fonts::bold.width(label), top, right, top + 2}, colour);
        }
        scene.hotspot(slot, role, Target::Zone::action);
    }
}

}  // namespace

Rect Series80Frame::view(Size screen) const {
    return Regions(screen).view;
}

Size Series80Frame::dialog_room(Size screen) const {
    return {screen.width - buttons_width - dialog_trim.width, screen.height - dialog_trim.height};
}

Rect Series80Frame::draw_surround(Scene& scene, const Layout& layout, const Indicators& indicators) const {
    const Regions regions(layout.device.screen);
    draw_title(scene, regions, indicators, layout.notice.empty() ? layout.message : notice_text(layout));
    return regions.side.empty() ? Rect{} : draw_side(scene, regions, layout.badge, indicators);
}

// A dialog stands against the buttons. One that is too large for the view covers the whole of the side or
// title, and not a sliver of it.
Rect Series80Frame::draw_dialog(Scene& scene, const Layout& layout, std::string_view title,
                                Size inside) const {
    inside = within_room(layout, inside);
    const Size size{inside.width + dialog_trim.width, inside.height + dialog_trim.height};
    Rect area = layout.view.centred(size).moved((layout.view.width() - size.width + 1) / 2, 0);
    if (size.width > layout.view.width()) {
        area.left = 0;
    }
    if (size.height > layout.view.height()) {
        area.top = 0;
        area.bottom = layout.device.screen.height;
    }
    scene.recede(area.inset(1, 1));
    scene.box(area, theme::paper, theme::main, dialog_border);
    area = area.inset(dialog_border, dialog_border);
    const Rect strip = area.cut_top(dialog_title_height);
    scene.fill(strip, theme::main);
    scene.text(strip.inset(margin, 0).moved(0, -1), title, fonts::bold, theme::paper);
    return area.centred(inside);
}

void Series80Frame::draw_field(Scene& scene, const FieldLook& field) const {
    const bool focused = field.focused;
    const Font& font = field.font();
    scene.text(field.line(field.label_area), field.label, font, focused ? theme::ink : theme::quiet_ink);
    if (field.value_area.empty()) {
        return;
    }
    scene.box(field.less_area.joined_with(field.more_area), focused ? theme::main : theme::panel,
              focused ? theme::deep : theme::rule);
    const Colour arrows = focused ? theme::accent : theme::dimmed_ink;
    scene.text(field.less_area, "<", font, arrows, Align::centre);
    scene.text(field.more_area, ">", font, arrows, Align::centre);
    scene.text(field.line(field.value_area), field.value, font, focused ? theme::paper : theme::ink,
               Align::centre);
}

void Series80Frame::draw_menu(Scene& scene, const Layout& layout, const Menu& menu) const {
    const Regions regions(layout.device.screen);
    Rect bar = regions.title;
    if (MenuTitles(menu, bar.width(), 22).font != &fonts::bold) {
        bar.left = 0;
    }
    const MenuTitles titles(menu, bar.width(), 22);
    scene.recede(bar);
    scene.hotspot(regions.application, Menu::outside_spot);
    scene.fill(bar, theme::panel);
    scene.fill(bar.cut_bottom(1), theme::main);
    int index = 0;
    for (const Menu::Pane& pane : menu.panes()) {
        const Rect tab = bar.cut_left(titles.width_of(pane));
        const bool open = index == menu.pane();
        if (open) {
            scene.fill(tab, theme::deep);
            const Rect area = place_of_pane(menu, fonts::bold, Rect::at({tab.left, tab.bottom}, {204, 20}),
                                            regions.application, 3);
            scene.box(area, theme::paper, theme::deep);
            draw_menu_items(scene, layout, area.inset(3, 3), menu, fonts::bold, theme::main);
        }
        scene.text(tab, pane.title, *titles.font, open ? theme::paper : theme::ink, Align::centre);
        scene.hotspot(tab, Menu::first_title_spot + index++);
    }
}

void Series80Frame::draw_foreground(Scene& scene, const Layout& layout) const {
    const Regions regions(layout.device.screen);
    draw_buttons(scene, regions.buttons, layout.actions);
    int down = 0;
    if (!layout.notice.empty()) {
        const Text notice = notice_text(layout);
        const Rect area = message_area(regions, notice);
        draw_note(scene, area, notice, theme::warning_ground, theme::warning, theme::ink);
        scene.hotspot(area, 0, Target::Zone::notice);
        down = area.height() + 1;
    }
    if (!layout.message.empty()) {
        const Rect area = message_area(regions, layout.message).moved(0, down);
        draw_note(scene, area, layout.message, theme::highlight, theme::ink, theme::ink);
    }
}

Habits Series80Frame::habits() const {
    return {Shortcut::plain('?'),
            {},
            "Command buttons\tDo what their labels say. Enter presses the underlined one.\n"
            "Menu\tLists every command, with its shortcut\n"};
}

}  // namespace clamshell::frames
