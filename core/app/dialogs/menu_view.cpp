#include "core/app/dialogs/menu_view.hpp"

namespace clamshell::app {

void MenuView::open(const Screen& screen) {
    menu_.clear();
    add_pane("Game", game_commands, screen);
    if (!screen.commands().empty()) {
        add_pane("Play", screen.commands(), screen);
    }
    add_pane("Tools", tool_commands, screen);
}

void MenuView::add_pane(const char* title, std::span<const Command> commands, const Screen& screen) {
    menu_.add_pane(title);
    for (const Command command : commands) {
        const CommandName& name = name_of(command);
        menu_.add_item(
            {static_cast<int>(command), name.label, name.shortcut, screen.refusal(command) == nullptr});
    }
}

Buttons MenuView::buttons() const {
    return {{{{"Select", Command::accept}, {}, {}, {"Cancel", Command::dismiss}}}};
}

void MenuView::run(Command /*accept*/) {
    shell().run(Command::dismiss);
    shell().run(static_cast<Command>(menu_.selected().id));
}

void MenuView::handle_tap(int index) {
    if (const ui::Menu::Tap tap = menu_.handle_tap(index); tap != ui::Menu::Tap::moved) {
        shell().run(tap == ui::Menu::Tap::picked ? Command::accept : Command::dismiss);
    }
}

}  // namespace clamshell::app
