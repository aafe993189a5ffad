#include "core/app/command.hpp"

#include <algorithm>
#include <array>

#include "core/base/text.hpp"

namespace clamshell::app {
namespace {

// Ctrl+H, Ctrl+I and Ctrl+M are left free: some keyboards cannot tell them from Backspace, Tab and Enter.
constexpr std::array<CommandName, 20> names{{
    {Command::new_game, "New game", "Ctrl+N"},
    {Command::set_up, "Set up a game", "Ctrl+B"},
    {Command::game_id, "Game ID", "Ctrl+D"},
    {Command::home, "Home", "Ctrl+W"},
    {Command::exit, "Exit", "Ctrl+E"},
    {Command::statistics, "Statistics", "Ctrl+S"},
    {Command::settings, "Settings", "Ctrl+K"},
    {Command::help, "Help", "?"},
    {Command::about, "About Clamshell", ""},
    {Command::play_master, "Master", "M"},
    {Command::play_pairs, "Pairs", "P"},
    {Command::play_codemaker, "You set the code", "Y"},
    {Command::undo, "Undo", "Ctrl+Z"},
    {Command::redo, "Redo", "Ctrl+Y"},
    {Command::hint, "Hint", "H"},
    {Command::copy_guess, "Copy last guess", "C"},
    {Command::hold, "Hold ball", "Space"},
    {Command::give_up, "Give up", "Ctrl+G"},
    {Command::review, "Review", "R"},
    {Command::previous, "Earlier turn", "Tab"},
}};

Text shortcut_of(Keystroke stroke) {
    if (const char letter = stroke.shortcut(); letter != '\0') {
        Text text("Ctrl+");
        text.append(letter);
        return text;
    }
    switch (stroke.key) {
    case Key::space:
        return "Space";
    case Key::tab:
        return "Tab";
    case Key::help:
        return "?";
    default:
        Text text;
        text.append(letter_of(stroke.key) != '\0' ? letter_of(stroke.key) : character_of(stroke.key));
        return text;
    }
}

}  // namespace

const CommandName& name_of(Command command) {
    return *std::find_if(names.begin(), names.end(),
                         [command](const CommandName& name) { return name.command == command; });
}

Command command_for(Keystroke stroke) {
    const Text shortcut = shortcut_of(stroke);
    for (const CommandName& name : names) {
        if (shortcut.view() == name.shortcut) {
            return name.command;
        }
    }
    return Command::none;
}

}  // namespace clamshell::app
