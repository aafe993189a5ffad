#pragma once

#include <cstdint>

#include "platform/keys.hpp"

namespace clamshell::app {

/// Whatever a command button, a menu item or a shortcut can ask for. All three share one dispatch.
enum class Command : std::uint8_t {
    none,

    // The navigator carries these out.
    new_game,
    set_up,
    game_id,
    statistics,
    settings,
    help,
    about,
    home,
    exit,
    play_master,
    play_pairs,
    play_codemaker,
    give_up,
    review,
    dismiss,
    abandon,

    // These go to the view on top.
    accept,
    undo,
    redo,
    hint,
    copy_guess,
    hold,
    resign,
    next,
    previous,
    toggle,
};

struct CommandName {
    Command command;
    const char* label;
    const char* shortcut;  ///< As the menu shows it, which is also how it is matched.
};

/// `command` must be one that appears in a menu.
const CommandName& name_of(Command command);

/// The command that `stroke` is the shortcut of, if any.
Command command_for(Keystroke stroke);

}  // namespace clamshell::app
