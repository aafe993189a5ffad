#include "core/frames/eikon/eikon_frame.hpp"

#include "core/frames/eikon/relief.hpp"
#include "core/frames/parts.hpp"

namespace clamshell::frames {

using namespace ui;

namespace {

struct DialogMeasures {
    explicit DialogMeasures(Size screen)
        : dense(screen.height < 200 || screen.width < 600),
          margin(dense ? Size{4, 2} : Size{8, 5}),
          button(dense ? Size{62, 21} : Size{76, 23}),
          title_height(dense ? 18 : 20) {}

    /// All that is around the inside, but for the buttons.
    Size trim() const { return {2 * margin.width + 4, 2 * margin.height + title_height + 4}; }
    /// A button, and the name of its key beneath it.
    Size slot() const { return {button.width + margin.width, button.height + 11}; }

    bool dense;
    Size margin;
    Size button;
    int title_height;
};

/// A Psion has no button keys, so each button has a letter to go with Ctrl: the one that it has in the menu,
/// or the first of its label that is free. Enter and Esc have theirs.
std::array<Shortcut, role_count> keys_of(const ActionLooks& actions) {
    const auto bit = [](char capital) { return 1U << (capital - 'A'); };
    // Those that work in every dialog, and those that some keyboards cannot send.
    unsigned taken = bit('N') | bit('E') | bit('C') | bit('V') | bit('H') | bit('I') | bit('M');
    std::array<Shortcut, role_count> keys;
    for (int role = 0; role < role_count; ++role) {
        if (actions[role].is_default || role == static_cast<int>(Role::cancel)) {
            continue;
        }
        if (actions[role].shortcut.ctrl) {
            keys[role] = actions[role].shortcut;
            continue;
        }
        for (const char* next = actions[role].label; next != nullptr && *next != '\0'; ++next) {
            if (const char letter = letter_of(key_for(*next)); letter != '\0' && (taken & bit(letter)) == 0) {
                taken |= bit(letter);
                keys[role] = Shortcut::with_ctrl(letter);
                break;
            }
        }
    }
    return keys;
}

/// Cancel comes first and the main action last, from `slot` onwards.
void draw_dialog_buttons(Scene& scene, const Layout& layout, Rect slot, Point step) {
    const DialogMeasures measures(layout.device.screen);
    const std::array<Shortcut, role_count> keys = keys_of(layout.actions);
    for (int role = role_count; role-- > 0;) {
        const ActionLook& action = layout.actions[role];
        if (action.label == nullptr) {
            continue;
        }
        Rect caption = slot;
        const Rect face = relief::raise(scene, caption.cut_top(measures.button.height));
        relief::label(scene, face, action.label, measures.dense ? fonts::body : fonts::bold,
                      action.available ? theme::ink : relief::shade);
        const char* own_key = role == static_cast<int>(Role::cancel) ? "Esc" : "Enter";
        scene.text(caption, keys[role].key != Key::none ? keys[role].text(layout.device) : own_key,
                   fonts::small, relief::quiet_ink, Align::centre);
        scene.hotspot(slot, role, Target::Zone::action);
        slot = slot.moved(step.x, step.y);
    }
}

}  // namespace

Size EikonFrame::dialog_room(Size screen) const {
    const DialogMeasures measures(screen);
    return {screen.width - measures.trim().width - measures.slot().width,
            screen.height - measures.trim().height};
}

// The buttons go along the bottom if there is room, and otherwise down the right.
Rect EikonFrame::draw_dialog(Scene& scene, const Layout& layout, std::string_view title, Size inside) const {
    const Size screen = layout.device.screen;
    const DialogMeasures measures(screen);
    const Size slot = measures.slot();
    inside = within_room(layout, inside);
    const auto count =
        static_cast<int>(std::count_if(layout.actions.begin(), layout.actions.end(),
                                       [](const ActionLook& action) { return action.label != nullptr; }));
    const int foot = slot.height + measures.margin.height;
    const bool along = inside.height + foot <= dialog_room(screen).height;
    const Size body = along ? Size{std::max(inside.width, count * slot.width), inside.height + foot}
                            : Size{inside.width + slot.width, std::max(inside.height, count * slot.height)};
    const Size size{body.width + measures.trim().width, body.height + measures.trim().height};
    // Beside the toolbar, if there is room.
    Rect area = layout.screen()
                    .cut_left(size.width + 6 <= layout.view.right ? layout.view.right : screen.width)
                    .centred(size);

    scene.recede(area.inset(1, 1), Backdrop::plain);
    for (const Rect& shadow : {Rect{area.left + 4, area.bottom - 1, area.right + 3, area.bottom + 3},
                               Rect{area.right - 1, area.top + 4, area.right + 3, area.bottom}}) {
        scene.fill(shadow.clipped_to(layout.screen()), relief::shade);
    }
    area = relief::raise(scene, area, theme::paper);
    const bool grey = layout.device.format == PixelFormat::grey16;
    Rect strip = area.cut_top(measures.title_height);
    scene.fill(strip.cut_bottom(1), theme::ink);
    scene.fill(strip, grey ? relief::face : relief::selection(layout));
    scene.text(strip.inset(measures.margin.width, 0), title, fonts::bold, grey ? theme::ink : theme::paper);

    area = area.inset(measures.margin.width, measures.margin.height);
    const Size one{measures.button.width, slot.height};
    if (along) {
        const Rect row = area.cut_bottom(foot).centred({count * slot.width - measures.margin.width, foot});
        draw_dialog_buttons(scene, layout, Rect::at({row.left, row.bottom - slot.height}, one),
                            {slot.width, 0});
    } else {
        const Rect column = area.cut_right(slot.width);
        draw_dialog_buttons(scene, layout,
                            Rect::at({column.right - one.width, column.bottom - count * slot.height}, one),
                            {0, slot.height});
    }
    return area.centred(inside);
}

// A choice list: the label of the line with the focus is lit, and each value stands between two arrows.
void EikonFrame::draw_field(Scene& scene, const FieldLook& field) const {
    const Font& font = field.font();
    if (field.focused) {
        scene.fill(field.label_area.inset(2, 0).moved(-2, 0), theme::ink);
    }
    scene.text(field.line(field.label_area.inset(4, 0)), field.label, font,
               field.focused ? theme::paper : theme::ink);
    if (field.value_area.empty()) {
        return;
    }
    scene.box(field.value_area.inset(-1, 0), theme::paper, field.focused ? theme::ink : theme::dimmed_ink);
    for (const bool more : {false, true}) {
        const Rect& arrow = more ? field.more_area : field.less_area;
        scene.box(arrow, relief::face, field.focused ? theme::ink : theme::dimmed_ink);
        scene.text(arrow, more ? ">" : "<", font, theme::ink, Align::centre);
    }
    // Last, as on Series 80: the state line gives a dialog's texts in this order.
    scene.text(field.line(field.value_area), field.value, field.focused ? font : fonts::body, theme::ink,
               Align::centre);
}

std::optional<Role> EikonFrame::dialog_action_for(Shortcut shortcut, const ActionLooks& actions) const {
    const std::array<Shortcut, role_count> keys = keys_of(actions);
    const auto role = std::find(keys.begin(), keys.end(), shortcut) - keys.begin();
    return role < role_count ? std::optional(static_cast<Role>(role)) : std::nullopt;
}

}  // namespace clamshell::frames
