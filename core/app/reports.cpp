#include "core/app/reports.hpp"

namespace clamshell::app {

namespace {

/// Buttons and keys to tap are no part of what a dialog says.
void put_overlay_text(const Application& app, Description& out) {
    using Zone = ui::Target::Zone;
    for (const ui::Scene::Shape& shape : app.overlay_shapes()) {
        const Zone zone = app.scene().target_at(shape.area.centre()).zone;
        if (shape.kind == ui::Scene::Kind::text && shape.size > 0 && zone != Zone::action &&
            zone != Zone::key) {
            out.text(no_key, app.scene().text_of(shape));
        }
    }
}

Text name_of(ui::Target target, const View& top, const ui::ActionLooks& actions, const Device& device) {
    using Zone = ui::Target::Zone;
    const auto key = static_cast<Key>(target.index);
    switch (target.zone) {
    case Zone::action:
        return actions[target.index].label;
    case Zone::menu:
        return "Menu";
    case Zone::notice:
        return "Close the notice";
    case Zone::scroll:
        return target.index > 0 ? "Scroll down" : "Scroll up";
    case Zone::key:
        for (const Command* command : top.commands()) {
            if (command->shortcut.key == key) {
                return command->label;
            }
        }
        return key == Key::backspace ? "Delete" : ui::Shortcut{key}.text(device);
    default:
        return top.spot_name(target.index);
    }
}

}  // namespace

void describe_messages(const Application& app, Description& out) {
    out.text("message", app.notice(), app.message());
    if (!app.notice().empty()) {
        out.text("notice", app.notice());
    }
}

void describe_dialog(const Application& app, Description& out) {
    if (const View* overlay = app.overlay()) {
        overlay->describe(out);
        const auto dialog = out.object("dialog");
        out.text("title", overlay->title());
        const auto texts = out.array("text");
        put_overlay_text(app, out);
    }
}

void describe_buttons(const Application& app, Description& out) {
    const auto buttons = out.array("buttons");
    for (const ui::ActionLook& action : looks_of(app.top(), app.device())) {
        out.text(no_key, action.label != nullptr ? action.label : "");
    }
}

void describe(const Application& app, Description& out) {
    const auto line = out.object();
    out.text("screen", app.screen().title());
    describe_messages(app, out);
    app.screen().describe(out);
    describe_dialog(app, out);
    describe_buttons(app, out);
}

void speak(const Application& app, Description& out) {
    const auto phrases = out.array();
    Speech speech(out);
    speech.say(app.notice());
    speech.say(app.top().title());
    const std::size_t said = out.json().size();
    app.top().speak(speech);
    if (app.overlay() != nullptr && out.json().size() == said) {
        put_overlay_text(app, out);
    }
    if (out.json().find(app.message()) == std::string_view::npos) {
        speech.say(app.message());
    }
}

void list_hotspots(const Application& app, Description& out) {
    const View& top = app.top();
    const ui::ActionLooks actions = looks_of(top, app.scene().device());
    const auto list = out.array();
    for (const auto& [area, target] : app.scene().hotspots()) {
        if (const Text name = name_of(target, top, actions, app.device()); !name.empty()) {
            const auto entry = out.object();
            out.text("name", name);
            if (target.zone == ui::Target::Zone::action && !actions[target.index].available) {
                out.flag("disabled", true);
            }
            const auto sides = out.array("area");
            for (const int number : {area.left, area.top, area.width(), area.height()}) {
                out.number(no_key, number);
            }
        }
    }
}

}  // namespace clamshell::app
