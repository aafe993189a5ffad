#include "core/shell/dialogs/menu_view.hpp"

namespace clamshell::shell {

View& MenuView::filled_for(const Screen& screen) {
    menu_.clear();
    commands_.clear();
    menu_.add_pane("Game");
    if (shell().is_childs_game()) {
        add_items(Commands(commands::child_pane).first(touch() ? 3 : 4), screen);
        return *this;
    }
    if (touch()) {
        // One pane, without the tiles that are in view at home.
        add_items(screen.has_tiles() ? Commands{} : screen.commands(), screen);
        add_items(commands::touch_pane, screen);
        return *this;
    }
    add_items(commands::game_pane, screen);
    if (!screen.commands().empty()) {
        menu_.add_pane("Play");
        add_items(screen.commands(), screen);
    }
    menu_.add_pane("Tools");
    add_items(commands::tools_pane, screen);
    return *this;
}

void MenuView::add_items(Commands pane, const Screen& screen) {
    for (const Command* command : pane) {
        ui::Shortcut shortcut = command->shortcut;
        if (*command == commands::help || *command == commands::about) {
            const ui::Habits habits = shell().frame().habits();
            shortcut = *command == commands::help ? habits.help : habits.about;
        }
        menu_.add_item({commands_.size(), command->label, shortcut,
                        screen.refusal(*command) == nullptr && shell().refusal(*command) == nullptr});
        commands_.push_back(command);
    }
}

Actions MenuView::actions() const {
    return {.primary = {"Select", &commands::accept, Audience::keyboard},
            .cancel = {"Cancel", &commands::dismiss}};
}

void MenuView::run(const Command& /*accept*/) {
    shell().run(commands::dismiss);
    shell().run(*commands_[menu_.selected().id]);
}

Text MenuView::spot_name(int spot) const {
    if (spot >= ui::Menu::first_title_spot) {
        return {"{} menu", {menu_.panes()[spot - ui::Menu::first_title_spot].title}};
    }
    return spot >= 0 ? menu_.panes()[menu_.pane()].items[spot].label : "";
}

void MenuView::speak(Speech& speech) const {
    const ui::Menu::Item& item = menu_.selected();
    speech.say(menu_.panes()[menu_.pane()].title);
    const Text keys = touch() ? Text() : item.shortcut.text();
    speech.say(
        Text(item.available ? "{} {}" : "{} {}, not available",
             {item.label, shell().device().keys == KeyNames::browser ? ui::with_browser_keys(keys) : keys}));
}

void MenuView::handle_tap(int spot) {
    if (const ui::Menu::Tap tap = menu_.handle_tap(spot); tap != ui::Menu::Tap::moved) {
        shell().run(tap == ui::Menu::Tap::picked ? commands::accept : commands::dismiss);
    }
}

}  // namespace clamshell::shell
