#pragma once

#include "core/app/view.hpp"

namespace clamshell::shell {

using app::Audience;
using app::Command;
using app::Commands;
using app::Description;
using app::no_key;
using app::Speech;

namespace commands {

using app::commands::accept;
using app::commands::dismiss;
using app::commands::exit;
using app::commands::next;
using app::commands::previous;
using app::commands::redo;
using app::commands::undo;

// The shell carries these out.
inline constexpr Command new_game{"New game", ui::Shortcut::with_ctrl('N'), ui::Symbol::fresh};
inline constexpr Command set_up{"Set up a game", ui::Shortcut::with_ctrl('B'), ui::Symbol::sliders};
inline constexpr Command game_id{"Game ID", ui::Shortcut::with_ctrl('D')};
inline constexpr Command give_up{"Give up", ui::Shortcut::with_ctrl('G')};
inline constexpr Command home{"Home", ui::Shortcut::with_ctrl('W'), ui::Symbol::house};
inline constexpr Command copy{"Copy ID or result", ui::Shortcut::with_ctrl('C')};
inline constexpr Command share{"Share", {}, ui::Symbol::onward};
inline constexpr Command paste{"Paste an ID", ui::Shortcut::with_ctrl('V')};
inline constexpr Command statistics{"Statistics", ui::Shortcut::with_ctrl('S'), ui::Symbol::bars};
inline constexpr Command calendar{"Calendar", ui::Shortcut::with_ctrl('L'), ui::Symbol::month};
inline constexpr Command settings{"Settings", ui::Shortcut::with_ctrl('K')};
inline constexpr Command help{"Help", ui::help_shortcut, ui::Symbol::query};
inline constexpr Command about{"About Clamshell", ui::about_shortcut};
inline constexpr Command abandon;
inline constexpr Command resign;
inline constexpr Command leave_practice{"", {}, ui::Symbol::door};
inline constexpr Command reset_statistics;

// This, like any that a view defines, goes to the view on top.
inline constexpr Command again{"", {}, ui::Symbol::again};

// The commands that work everywhere, in the two outer panes of the menu.
inline constexpr std::array game_pane{&new_game, &set_up, &give_up, &game_id, &copy, &paste, &home, &exit};
inline constexpr std::array tools_pane{&statistics, &calendar, &settings, &help, &about};
/// Those of them that a finger has a use for, at home and in a game.
inline constexpr std::array touch_home_pane{&help, &set_up, &game_id, &settings, &about};
inline constexpr std::array touch_game_pane{&new_game, &set_up, &give_up, &share, &game_id, &settings};
/// All of those that a child's game offers. None leads to another game.
inline constexpr std::array child_pane{&new_game, &home, &help, &exit};

}  // namespace commands

}  // namespace clamshell::shell
