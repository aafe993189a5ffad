// All but the dialogs: the toolbar, the status line, the menu and the messages.

#include "core/frames/eikon/eikon_frame.hpp"

#include "core/frames/eikon/relief.hpp"
#include "core/frames/parts.hpp"

namespace clamshell::frames {

using namespace ui;

namespace {

/// The toolbar's measures are EIKON's own for the Revo, the 5mx and the Series 7.
struct EikonRegions {
    explicit EikonRegions(Size screen)
        : low(screen.height < 200),
          tall(screen.height >= 440),
          view(Rect::at({}, screen)),
          toolbar(view.cut_right(screen.width < 600 ? 52 : 70)),
          status(view.cut_top(low ? 16 : 20)) {}

    bool narrow() const { return toolbar.width() < 70; }
    /// Whether the toolbar has the room to show the readouts.
    bool has_panel() const { return tall && !narrow(); }
    int button_height() const { return tall ? 50 : 37 - (low ? 2 : 0); }

    bool low;
    bool tall;
    Rect view;
    Rect toolbar;
    Rect status;
};

/// It is never dimmed: a press that cannot act gives a message.
void draw_tool(Scene& scene, const Rect& area, const ActionLook& action, const Font& font) {
    Rect face = relief::raise(scene, area);
    face = face.centred({face.width(), 29});
    scene.picture(face.cut_top(16), symbol_pictures[static_cast<int>(action.symbol)]);
    relief::label(scene, face, action.label, font);
}

/// Gives what is left at its foot.
Rect draw_toolbar(Scene& scene, const EikonRegions& regions, const Layout& layout) {
    const ActionLooks& actions = layout.screen_actions;
    Rect column = regions.toolbar;
    scene.fill(column.cut_left(1), theme::ink);
    scene.fill(column, relief::face);
    const Rect name = column.cut_top(regions.low ? 20 : 24);
    relief::label(scene, name, layout.badge.name, fonts::bold);
    scene.hotspot(name, 0, Target::Zone::menu);
    for (int role = 0; role < (regions.low ? 3 : role_count); ++role) {
        const Rect slot = column.cut_top(regions.button_height());
        if (actions[role].label != nullptr) {
            // Neighbours share a line.
            draw_tool(scene, {slot.left - 1, slot.top - 1, slot.right, slot.bottom}, actions[role],
                      regions.narrow() ? fonts::small : fonts::body);
            scene.hotspot(slot, role, Target::Zone::action);
        }
    }
    return column;
}

/// As high as the toolbar's name, so that a note cuts no line of text in half.
Rect room_for_notes(const Layout& layout) {
    return layout.screen().cut_top(layout.device.screen.height < 200 ? 19 : 23);
}

/// With only three buttons in the toolbar, the fourth action starts this line.
void draw_status(Scene& scene, const EikonRegions& regions, const Layout& layout,
                 const Indicators& indicators) {
    Rect line = regions.status;
    scene.fill(line.cut_bottom(1), theme::ink);
    scene.fill(line, theme::panel);
    scene.hotspot(line, 0, Target::Zone::menu);
    constexpr int cancel = static_cast<int>(Role::cancel);
    if (const char* label = layout.screen_actions[cancel].label; regions.low && label != nullptr) {
        Rect button = line.cut_left(std::max(fonts::small.width(label) + 8, 36));
        ++button.bottom;
        relief::label(scene, relief::raise(scene, button), label, fonts::small);
        scene.hotspot(button, cancel, Target::Zone::action);
    }
    line.cut_left(5);
    const Rect room = room_for_notes(layout);
    const int covered_from = layout.message.empty() ? room.right : note_area(room, layout.message).left;
    draw_status_line(scene, line.moved(0, -1), indicators, theme::ink, relief::quiet_ink,
                     !regions.has_panel(),
                     layout.notice.empty() ? covered_from : note_area(room, notice_text(layout)).left);
}

/// Raised, and with a shadow.
Rect draw_card(Scene& scene, const Rect& area, Colour top) {
    scene.fill({area.left + 3, area.bottom - 1, area.right + 2, area.bottom + 2}, relief::shade);
    scene.fill({area.right - 1, area.top + 3, area.right + 2, area.bottom}, relief::shade);
    return relief::raise(scene, area, top);
}

}  // namespace

Rect EikonFrame::view(Size screen) const {
    return EikonRegions(screen).view;
}

Rect EikonFrame::draw_surround(Scene& scene, const Layout& layout, const Indicators& indicators) const {
    const EikonRegions regions(layout.device.screen);
    Rect foot = draw_toolbar(scene, regions, layout);
    draw_status(scene, regions, layout, indicators);
    if (regions.has_panel()) {
        foot.cut_top(8);
        for (const Indicators::Readout& readout : indicators.readouts) {
            draw_readout(scene, foot.cut_top(38).inset(4, 0), readout, theme::ink, relief::quiet_ink);
        }
        foot = foot.cut_bottom(44);
    }
    if (indicators.inset_height > 0 && indicators.inset_height <= foot.height() &&
        indicators.inset_width <= foot.width()) {
        return foot.centred({foot.width(), indicators.inset_height});
    }
    // Where other programs have a clock, which would wake the processor every minute.
    if (foot.height() >= layout.badge.icon.height) {
        scene.picture(foot, layout.badge.icon);
    }
    return {};
}

void EikonFrame::draw_menu(Scene& scene, const Layout& layout, const Menu& menu) const {
    const bool low = EikonRegions(layout.device.screen).low;
    const MenuTitles titles(menu, layout.device.screen.width - 8, 21);
    const Rect card = Rect::at({2, low ? 0 : 2}, {titles.width + 4, low ? 20 : 29});
    scene.recede({}, Backdrop::plain);
    scene.hotspot(layout.screen(), Menu::outside_spot);
    Rect bar = draw_card(scene, card, relief::face);
    int index = 0;
    int pane_left = 0;
    for (const Menu::Pane& pane : menu.panes()) {
        const Rect tab = bar.cut_left(titles.width_of(pane));
        const bool open = index == menu.pane();
        if (open) {
            scene.fill(tab, relief::selection(layout));
            pane_left = tab.left - 2;
        }
        scene.text(tab, pane.title, *titles.font, open ? theme::paper : theme::ink, Align::centre);
        scene.hotspot(tab.inset(0, -2), Menu::first_title_spot + index++);
    }
    const Rect pane = place_of_pane(menu, fonts::body, Rect::at({pane_left, card.bottom - 1}, {200, 19}),
                                    layout.screen().inset(2, 2), 2);
    draw_menu_items(scene, layout, draw_card(scene, pane, theme::paper), menu, fonts::body,
                    relief::selection(layout));
}

void EikonFrame::draw_foreground(Scene& scene, const Layout& layout) const {
    Rect room = room_for_notes(layout);
    if (!layout.notice.empty()) {
        const Text notice = notice_text(layout);
        const Rect area = note_area(room, notice);
        draw_note(scene, area, notice, theme::warning_ground, theme::ink, theme::ink);
        scene.hotspot(area, 0, Target::Zone::notice);
        room = room.moved(0, area.height() + 1);
    }
    if (!layout.message.empty()) {
        draw_note(scene, note_area(room, layout.message), layout.message, theme::ink, theme::paper,
                  theme::paper);
    }
}

Habits EikonFrame::habits() const {
    return {Shortcut::with_shift_ctrl('H'), Shortcut::with_shift_ctrl('A'),
            "On a Psion\tTap a button, or press the key named under it\n"
            "Menu key or icon\tLists every command, with its shortcut\n"
            "Shift+^H, A\tHelp; about this program\n"};
}

}  // namespace clamshell::frames
