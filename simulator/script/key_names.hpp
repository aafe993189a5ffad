#pragma once

#include <string>
#include <string_view>

#include "platform/keys.hpp"

namespace clamshell::sim {

/// Reads a name such as `7`, `Enter`, `Ctrl+N` or `U+00E9`, in any letter case. Throws UsageError.
/// `Shift`, `Ctrl` and `Chr` are keys too, with a scan code but no key code.
Keystroke parse_key_name(std::string_view name);

/// The name that `parse_key_name` reads as the same key code, scan code, modifiers and shortcut.
std::string key_name(Keystroke stroke);

/// The keystroke that types `character`: a capital is Shift with its letter. Throws UsageError.
Keystroke keystroke_for(char32_t character);

}  // namespace clamshell::sim
