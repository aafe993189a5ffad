#include "core/app/view.hpp"

#include "core/app/application.hpp"

namespace clamshell::app {

using namespace ui;

ActionLooks looks_of(const View& view, const Device& device) {
    const Actions actions = view.actions();
    ActionLooks looks;
    for (int index = 0; index < role_count; ++index) {
        const auto role = static_cast<Role>(index);
        if (const auto [label, command, audience] = actions[role];
            command != nullptr && is_for(audience, device)) {
            looks[index] = {label, view.refusal(*command) == nullptr, role == actions.default_role,
                            command->symbol, command->shortcut};
        }
    }
    return looks;
}

bool View::has_keys() const {
    return app_.device().has_keys();
}

const char* Screen::title() const {
    return app().badge().name;
}

Rect View::draw_buttons(Scene& scene, Rect area) const {
    for (const Command* command : commands()) {
        const Text label = has_keys()
                               ? Text("{}: {}", {command->shortcut.text(app_.device()), command->label})
                               : command->label;
        const Font& font = area.height() >= 24 ? fonts::body : fonts::small;
        const Rect box = area.cut_right(font.width(label) + 12);
        scene.box(box, theme::panel, theme::quiet_ink);
        scene.text(box, label, font, theme::ink, Align::centre);
        scene.hotspot(box, static_cast<int>(command->shortcut.key), Target::Zone::key);
        area.cut_right(6);
    }
    return area;
}

}  // namespace clamshell::app
