#include "core/app/menu_view.hpp"

#include "core/app/application.hpp"

namespace clamshell::app {

bool MenuView::fill(const MenuBar& bar) {
    menu_.clear();
    commands_.clear();
    const ui::Habits habits = app().frame().habits();
    std::size_t items = 0;
    for (const Pane& pane : bar) {
        items += pane.commands.size();
    }
    const bool joined = habits.joins_panes && items <= ui::Menu::most_items;
    for (const auto& [title, commands] : bar) {
        if (!commands.empty() && (commands_.empty() || !joined)) {
            menu_.add_pane(title);
        }
        for (const Command* command : commands) {
            menu_.add_item(
                {commands_.size(), command->label, habits.shown(command->shortcut),
                 app().screen().refusal(*command) == nullptr && app().refusal(*command) == nullptr});
            commands_.push_back(command);
        }
    }
    return !commands_.empty();
}

void MenuView::select(ui::Shortcut shortcut) {
    for (int pane = 0; pane < std::ssize(menu_.panes()); ++pane) {
        for (int index = 0; const ui::Menu::Item& item : menu_.panes()[pane].items) {
            if (item.shortcut == shortcut) {
                menu_.select(pane, index);
            }
            ++index;
        }
    }
}

Actions MenuView::actions() const {
    return {.primary = {"Select", &commands::accept, Audience::keyboard},
            .cancel = {"Cancel", &commands::dismiss}};
}

void MenuView::run(const Command& /*accept*/) {
    app().run(commands::dismiss);
    app().run(*commands_[menu_.selected().id]);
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
    const Text keys = has_keys() ? item.shortcut.text(app().device()) : Text();
    speech.say(Text(item.available ? "{} {}" : "{} {}, not available", {item.label, keys}));
}

void MenuView::handle_tap(int spot) {
    if (const ui::Menu::Tap tap = menu_.handle_tap(spot); tap != ui::Menu::Tap::moved) {
        app().run(tap == ui::Menu::Tap::picked ? commands::accept : commands::dismiss);
    }
}

}  // namespace clamshell::app
