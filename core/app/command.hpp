#pragma once

#include <array>
#include <span>

#include "core/ui/assets.hpp"
#include "core/ui/menu.hpp"

namespace clamshell::app {

/// Whatever a button, a menu item or a shortcut can ask for. A command is a constant that is known by its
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

/// Why a command cannot be carried out now, or null if it can.
using Refusal = const char*;

struct Pane {
    const char* title = "";
    Commands commands;
};

/// A pane with no commands is left out.
using MenuBar = std::array<Pane, ui::Menu::most_panes>;

// Ctrl+H, Ctrl+I and Ctrl+M are best left free: some keyboards cannot tell them from Backspace, Tab and
// Enter.
namespace commands {

// The application carries these out.
inline constexpr Command exit{"Exit", ui::Shortcut::with_ctrl('E'), ui::Symbol::door};
inline constexpr Command dismiss;

// These, like any that a program defines, go to the view on top.
inline constexpr Command accept{"", {}, ui::Symbol::tick};
inline constexpr Command next;
inline constexpr Command previous;
inline constexpr Command undo{"Undo", ui::Shortcut::with_ctrl('Z'), ui::Symbol::back};
inline constexpr Command redo{"Redo", ui::Shortcut::with_ctrl('Y')};

}  // namespace commands

}  // namespace clamshell::app
