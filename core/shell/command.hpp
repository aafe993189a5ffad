#pragma once

#include <span>

#include "core/ui/assets.hpp"
#include "core/ui/shortcut.hpp"

namespace clamshell::shell {

/// Whatever an action, a menu item or a shortcut can ask for. A command is a constant that is known by its
/// address, so anyone may define more.
struct Command {
    constexpr explicit Command(const char* label = "", ui::Shortcut shortcut = {}, ui::Symbol symbol = {})
        : label(label), shortcut(shortcut), symbol(symbol) {}
    Command(const Command&) = delete;

    friend constexpr bool operator==(const Command& a, const Command& b) { return &a == &b; }

    const char* label;  ///< For a menu.
    ui::Shortcut shortcut;
    ui::Symbol symbol;  ///< For a toolbar.
};

using Commands = std::span<const Command* const>;

// Ctrl+H, Ctrl+I and Ctrl+M are left free: some keyboards cannot tell them from Backspace, Tab and Enter.
namespace commands {

// The shell carries these out.
inline constexpr Command new_game{"New game", ui::Shortcut::with_ctrl('N'), ui::Symbol::fresh};
inline constexpr Command set_up{"Set up a game", ui::Shortcut::with_ctrl('B'), ui::Symbol::sliders};
inline constexpr Command game_id{"Game ID", ui::Shortcut::with_ctrl('D')};
inline constexpr Command give_up{"Give up", ui::Shortcut::with_ctrl('G')};
inline constexpr Command home{"Home", ui::Shortcut::with_ctrl('W'), ui::Symbol::house};
inline constexpr Command exit{"Exit", ui::Shortcut::with_ctrl('E'), ui::Symbol::door};
inline constexpr Command copy{"Copy ID or result", ui::Shortcut::with_ctrl('C')};
inline constexpr Command share{"Share", {}, ui::Symbol::onward};
inline constexpr Command paste{"Paste an ID", ui::Shortcut::with_ctrl('V')};
inline constexpr Command statistics{"Statistics", ui::Shortcut::with_ctrl('S'), ui::Symbol::bars};
inline constexpr Command calendar{"Calendar", ui::Shortcut::with_ctrl('L'), ui::Symbol::month};
inline constexpr Command settings{"Settings", ui::Shortcut::with_ctrl('K')};
inline constexpr Command help{"Help", ui::Shortcut::plain('?'), ui::Symbol::query};
inline constexpr Command about{"About Clamshell"};
inline constexpr Command dismiss;
inline constexpr Command abandon;
inline constexpr Command resign;
inline constexpr Command leave_practice{"", {}, ui::Symbol::door};
inline constexpr Command reset_statistics;

// These, like any that a view defines, go to the view on top.
inline constexpr Command accept{"", {}, ui::Symbol::tick};
inline constexpr Command again{"", {}, ui::Symbol::again};
inline constexpr Command next;
inline constexpr Command previous;
inline constexpr Command undo{"Undo", ui::Shortcut::with_ctrl('Z'), ui::Symbol::back};
inline constexpr Command redo{"Redo", ui::Shortcut::with_ctrl('Y')};

// The commands that work everywhere, in the two outer panes of the menu.
inline constexpr std::array game_pane{&new_game, &set_up, &give_up, &game_id, &copy, &paste, &home, &exit};
inline constexpr std::array tools_pane{&statistics, &calendar, &settings, &help, &about};
/// Those of them that a finger has a use for.
inline constexpr std::array touch_pane{&new_game, &set_up,     &give_up,  &share, &game_id,
                                       &calendar, &statistics, &settings, &help,  &about};
/// All of those that a child's game offers. None leads to another game.
inline constexpr std::array child_pane{&new_game, &home, &help, &exit};

}  // namespace commands

}  // namespace clamshell::shell
