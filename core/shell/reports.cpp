#include "core/shell/reports.hpp"

namespace clamshell::shell {

namespace {

/// Buttons and keys to tap are no part of what a dialog says.
void put_overlay_text(const App& app, Description& out) {
    using Zone = ui::Target::Zone;
    for (const ui::Scene::Shape& shape : app.overlay_shapes()) {
        const Zone zone = app.scene().target_at(shape.area.centre()).zone;
        if (shape.kind == ui::Scene::Kind::text && shape.size > 0 && zone != Zone::action &&
            zone != Zone::key) {
            out.text(no_key, app.scene().text_of(shape));
        }
    }
}

void describe_screen(const Navigator& navigator, Description& out) {
    Game* game = navigator.open_game();
    const auto fields = out.object(game != nullptr ? game->info().name : "today");
    if (game != nullptr && game->info().id_tag) {
        out.text("id", game->deal().id().text());
    }
    navigator.screen().describe(out);
    if (game != nullptr && game->deal().replay()) {
        out.flag("replay", true);
    }
    if (game != nullptr && game->label.holder == Holder::day) {
        out.text("daily", text_of_date(game->label.day));
    }
}

Text name_of(ui::Target target, const View& top, const ui::ActionLooks& actions) {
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
        return key == Key::backspace ? "Delete" : ui::Shortcut{key}.text();
    default:
        return top.spot_name(target.index);
    }
}

}  // namespace

void describe(const App& app, Description& out) {
    const Navigator& navigator = app.navigator();
    const auto line = out.object();
    out.text("screen", navigator.open_game() != nullptr ? navigator.open_game()->info().name : "home");
    out.text("message", app.notice(), app.message());
    if (!app.notice().empty()) {
        out.text("notice", app.notice());
    }
    describe_screen(navigator, out);
    if (const View* overlay = navigator.overlay()) {
        overlay->describe(out);
        const auto dialog = out.object("dialog");
        out.text("title", overlay->title());
        const auto texts = out.array("text");
        put_overlay_text(app, out);
    }
    if (!app.copied().empty()) {
        out.text("clipboard", app.copied());
    }
    {
        const auto buttons = out.array("buttons");
        for (const ui::ActionLook& action : looks_of(navigator.top(), app.scene().device())) {
            out.text(no_key, action.label != nullptr ? action.label : "");
        }
    }
    out.flag("saving", app.saving());
}

void speak(const App& app, Description& out) {
    const auto phrases = out.array();
    Speech speech(out);
    speech.say(app.notice());
    speech.say(app.navigator().overlay() != nullptr ? app.navigator().top().title() : app.title());
    const std::size_t said = out.json().size();
    app.navigator().top().speak(speech);
    if (app.navigator().overlay() != nullptr && out.json().size() == said) {
        put_overlay_text(app, out);
    }
    if (out.json().find(app.message()) == std::string_view::npos) {
        speech.say(app.message());
    }
}

void list_hotspots(const App& app, Description& out) {
    const View& top = app.navigator().top();
    const ui::ActionLooks actions = looks_of(top, app.scene().device());
    const auto list = out.array();
    for (const auto& [area, target] : app.scene().hotspots()) {
        if (const Text name = name_of(target, top, actions); !name.empty()) {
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

}  // namespace clamshell::shell
