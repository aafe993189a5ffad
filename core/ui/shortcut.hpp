#pragma once

#include "core/base/text.hpp"
#include "platform/device.hpp"
#include "platform/keys.hpp"

namespace clamshell::ui {

/// A key, alone or with Ctrl. A letter is held as its capital.
struct Shortcut {
    Key key = Key::none;
    bool ctrl = false;
    bool shift = false;  ///< Only in a frame's `Habits`. Elsewhere Shift makes no difference.

    static constexpr Shortcut plain(char character) { return {key_for(character)}; }
    static constexpr Shortcut with_ctrl(char capital) { return {key_for(capital), true}; }
    static constexpr Shortcut with_shift_ctrl(char capital) { return {key_for(capital), true, true}; }

    static constexpr Shortcut of(Keystroke stroke) {
        if (stroke.shortcut() != '\0') {
            return with_ctrl(stroke.shortcut());
        }
        if (stroke.key == Key::help) {
            return plain('?');
        }
        return letter_of(stroke.key) != '\0' ? plain(letter_of(stroke.key)) : Shortcut{stroke.key};
    }

    /// What to press on this device.
    Text text(const Device& device) const {
        const bool browser = device.keys == KeyNames::browser;
        if (key == Key::space || key == Key::tab) {
            return key == Key::space ? "Space" : browser ? "F8" : "Tab";
        }
        const std::array letter{character_of(key), '\0'};
        const char* modifier = browser ? "Alt+" : "Ctrl+";
        return {"{}{}{}", {shift ? "Shift+" : "", ctrl ? modifier : "", letter.data()}};
    }

    friend constexpr bool operator==(Shortcut, Shortcut) = default;
};

}  // namespace clamshell::ui
