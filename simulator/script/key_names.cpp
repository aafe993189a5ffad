#include "simulator/script/key_names.hpp"

#include <algorithm>
#include <array>
#include <boost/locale/encoding_utf.hpp>
#include <charconv>
#include <cstdio>

#include "platform/code_page.hpp"
#include "terminal/text.hpp"
#include "terminal/usage_error.hpp"

namespace clamshell::sim {
namespace {

/// A key with two names is written with the first.
constexpr auto named_keys = std::to_array<Named<Key>>({
    {"Enter", Key::enter},
    {"Esc", Key::escape},
    {"Space", Key::space},
    {"Tab", Key::tab},
    {"Backspace", Key::backspace},
    {"Left", Key::left},
    {"Right", Key::right},
    {"Up", Key::up},
    {"Down", Key::down},
    {"Menu", Key::menu},
    {"Help", Key::help},
    {"Cba1", Key::button1},
    {"Cba2", Key::button2},
    {"Cba3", Key::button3},
    {"Cba4", Key::button4},
    {"Delete", Key::forward_delete},
    {"Home", Key::home},
    {"End", Key::end},
    {"PageUp", Key::page_up},
    {"PageDown", Key::page_down},
    {"Return", Key::enter},
    {"Escape", Key::escape},
    {"F1", Key::button1},
    {"F2", Key::button2},
    {"F3", Key::button3},
    {"F4", Key::button4},
    {"F5", Key::help},
    {"F10", Key::menu},
    {"PgUp", Key::page_up},
    {"PgDn", Key::page_down},
    {"SideMenu", Key::sidebar_menu},
    {"Clipboard", Key::sidebar_clipboard},
    {"Infrared", Key::sidebar_infrared},
    {"ZoomIn", Key::sidebar_zoom_in},
    {"ZoomOut", Key::sidebar_zoom_out},
});

constexpr std::array<Named<Modifiers>, 5> prefixes{{
    {"Ctrl+", Modifiers::ctrl},
    {"Shift+", Modifiers::shift},
    {"Chr+", Modifiers::chr},
    {"Alt+", Modifiers::alt},
    {"Caps+", Modifiers::caps_lock},
}};

constexpr std::array<Named<ScanCode>, 3> modifier_keys{{
    {"Shift", ScanCode::shift},
    {"Ctrl", ScanCode::ctrl},
    {"Chr", ScanCode::chr},
}};

constexpr std::uint32_t last_key_code = 0xFFFF;

Modifiers take_prefixes(std::string_view& lower) {
    Modifiers modifiers = Modifiers::none;
    for (const auto* prefix = prefixes.begin(); prefix != prefixes.end();) {
        if (lower.starts_with(lower_case(prefix->name))) {
            modifiers = modifiers | prefix->value;
            lower.remove_prefix(prefix->name.size());
            prefix = prefixes.begin();
        } else {
            ++prefix;
        }
    }
    return modifiers;
}

std::string code_name(std::uint32_t code) {
    std::array<char, 16> name{};
    std::snprintf(name.data(), name.size(), "U+%04X", static_cast<unsigned>(code));
    return name.data();
}

Key key_of(char32_t character) {
    if (character < ' ' || character > last_key_code) {
        throw UsageError("no key types the character " + code_name(character));
    }
    return static_cast<Key>(character);
}

/// The key's own name, or its character, or nothing.
std::string plain_name(Key key) {
    const auto* named = std::ranges::find(named_keys, key, &Named<Key>::value);
    if (named != named_keys.end()) {
        return std::string(named->name);
    }
    const char32_t character = printable_of(key);
    const bool invisible = character == 0 || character == U'\u00A0' || character == U'\u00AD';
    return invisible || !code_page::byte_of(character)
               ? ""
               : boost::locale::conv::utf_to_utf<char>(std::u32string(1, character));
}

}  // namespace

Keystroke parse_key_name(std::string_view name) {
    const std::string lower = lower_case(name);
    std::string_view rest = lower;
    const Modifiers modifiers = take_prefixes(rest);
    if (const std::optional<Key> key = value_named(named_keys, rest)) {
        return strike(*key, modifiers);
    }
    if (const std::optional<ScanCode> scan = value_named(modifier_keys, rest)) {
        return {Key::none, *scan, modifiers};
    }
    if (const std::u32string characters = decode_utf8(rest); characters.size() == 1) {
        return strike(key_of(characters.front()), modifiers);
    }
    if (rest.starts_with("u+")) {
        std::uint32_t code = 0;
        const char* const end = rest.data() + rest.size();
        const auto [stop, error] = std::from_chars(rest.data() + 2, end, code, 16);
        if (error == std::errc{} && stop == end && code <= last_key_code) {
            return {Key{code}, scan_code_of(Key{code}), modifiers};
        }
    }
    if (rest == "f11" || rest == "f12") {
        throw UsageError(
            "F11 and F12 are the window's keys, not the device's; use --fullscreen or screenshot");
    }
    throw UsageError("unknown key " + cited(name) +
                     "; use one character, Enter, Esc, Space, Tab, Backspace, Left, Right, Up, Down, Menu, "
                     "Help, Cba1 to Cba4, F1 to F5, F10 or another name in man clamshell");
}

std::string key_name(Keystroke stroke) {
    const auto* modifier = std::ranges::find(modifier_keys, stroke.scan, &Named<ScanCode>::value);
    if (modifier != modifier_keys.end()) {
        return std::string(modifier->name);
    }
    std::string held;
    for (const Named<Modifiers>& prefix : prefixes) {
        if (has(stroke.modifiers, prefix.value)) {
            held += prefix.name;
        }
    }
    if (stroke.shortcut() != '\0') {
        return held + stroke.shortcut();
    }
    // A letter's case follows from Shift, which Caps Lock belies.
    const std::string plain = plain_name(stroke.key);
    const bool reads_back = !plain.empty() && parse_key_name(held + plain).key == stroke.key;
    return held + (reads_back ? plain : code_name(static_cast<std::uint32_t>(stroke.key)));
}

Keystroke keystroke_for(char32_t character) {
    const bool capital = character >= 'A' && character <= 'Z';
    return strike(key_of(character), capital ? Modifiers::shift : Modifiers::none);
}

}  // namespace clamshell::sim
