#include "simulator/window/keyboard.hpp"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>

#include "platform/code_page.hpp"

namespace clamshell::sim {
namespace {

const std::map<SDL_Keycode, Key> named_keys{
    {SDLK_RETURN, Key::enter},
    {SDLK_KP_ENTER, Key::enter},
    {SDLK_ESCAPE, Key::escape},
    {SDLK_TAB, Key::tab},
    {SDLK_SPACE, Key::space},
    {SDLK_BACKSPACE, Key::backspace},
    {SDLK_DELETE, Key::forward_delete},
    {SDLK_LEFT, Key::left},
    {SDLK_RIGHT, Key::right},
    {SDLK_UP, Key::up},
    {SDLK_DOWN, Key::down},
    {SDLK_HOME, Key::home},
    {SDLK_END, Key::end},
    {SDLK_PAGEUP, Key::page_up},
    {SDLK_PAGEDOWN, Key::page_down},
    {SDLK_F1, Key::button1},
    {SDLK_F2, Key::button2},
    {SDLK_F3, Key::button3},
    {SDLK_F4, Key::button4},
    {SDLK_F5, Key::help},
    {SDLK_HELP, Key::help},
    {SDLK_F10, Key::menu},
    {SDLK_APPLICATION, Key::menu},
    {SDLK_MENU, Key::menu},
};

// The right Alt is left to the layouts that type with it.
const std::map<SDL_Keycode, ScanCode> modifier_keys{
    {SDLK_LSHIFT, ScanCode::shift}, {SDLK_RSHIFT, ScanCode::shift}, {SDLK_LCTRL, ScanCode::ctrl},
    {SDLK_RCTRL, ScanCode::ctrl},   {SDLK_LALT, ScanCode::chr},
};

/// Whether every device can type it.
bool is_typable(char32_t character) {
    return printable_of(Key{character}) != 0 && code_page::byte_of(character);
}

std::u32string characters_of(std::string_view text) {
    return boost::locale::conv::utf_to_utf<char32_t>(text.data(), text.data() + text.size());
}

bool is_digit_or_comma(Key key) {
    return digit_of(key) || key == key_for(',');
}

/// The character at `position` in a row of keys that begins at `first`, or 0.
char in_row(SDL_Scancode position, SDL_Scancode first, std::string_view row) {
    return position >= first && position - first < std::ssize(row) ? row[position - first] : '\0';
}

/// The keypad ignores Num Lock, and its decimal key is the comma between a row and a column.
char keypad_character(SDL_Scancode position) {
    return position == SDL_SCANCODE_KP_COMMA ? ',' : in_row(position, SDL_SCANCODE_KP_1, "1234567890,");
}

/// The letter, digit or comma that a US keyboard has there.
char us_character(SDL_Scancode position) {
    return position == SDL_SCANCODE_COMMA
               ? ','
               : in_row(position, SDL_SCANCODE_A, "abcdefghijklmnopqrstuvwxyz1234567890");
}

/// What the key typed, falling back on its position where a device could not use that.
Key typed_key(const SDL_Keysym& key, std::string_view text) {
    if (const char keypad = keypad_character(key.scancode); keypad != '\0') {
        return key_for(keypad);
    }
    const bool alt_gr = (key.mod & (KMOD_RALT | KMOD_MODE)) != 0;
    const bool shifted = (key.mod & KMOD_SHIFT) != 0 && (key.mod & KMOD_CAPS) == 0;
    const std::u32string characters = characters_of(text);
    const auto typed =
        static_cast<Key>(characters.empty() ? static_cast<char32_t>(key.sym) : characters.front());
    const bool letter = letter_of(typed) != '\0';
    if (characters.empty()) {
        // A dead key types nothing yet. Nor does a shortcut, or a plain key whose input method is slow.
        const bool shortcut = (key.mod & (KMOD_CTRL | KMOD_LALT)) != 0;
        if (!shortcut && (alt_gr || !(letter || (digit_of(typed) && !shifted)))) {
            return Key::none;
        }
    }
    if (characters.empty() ? character_of(typed) == '\0' : !is_typable(characters.front())) {
        return key_for(us_character(key.scancode));
    }
    // AZERTY's top row types punctuation unless shifted, but some layouts have letters there.
    const char digit = in_row(key.scancode, SDL_SCANCODE_1, "1234567890");
    return digit == '\0' || letter || is_digit_or_comma(typed) || shifted || alt_gr ? typed : key_for(digit);
}

Modifiers modifiers_of(unsigned held) {
    const auto bit = [held](unsigned mask, Modifiers modifier) {
        return (held & mask) != 0 ? modifier : Modifiers::none;
    };
    return bit(KMOD_SHIFT, Modifiers::shift) | bit(KMOD_CTRL, Modifiers::ctrl) |
           bit(KMOD_CAPS, Modifiers::caps_lock) | bit(KMOD_LALT, Modifiers::chr);
}

/// On the device these keys do not repeat at all. Others do, and the event loop decides what that means.
bool repeats_on_device(Key key) {
    return key != Key::none && key != Key::escape && key != Key::menu && key != Key::help &&
           (key < Key::button1 || key > Key::button4);
}

}  // namespace

std::optional<Keystroke> translate_key(const SDL_Keysym& key, std::string_view text) {
    if (modifier_keys.contains(key.sym)) {
        return Keystroke{Key::none, modifier_keys.at(key.sym), modifiers_of(key.mod)};
    }
    if ((key.mod & KMOD_GUI) != 0) {
        return std::nullopt;
    }
    const bool ends_accent = key.sym == SDLK_SPACE && !text.empty() && is_typable(characters_of(text)[0]);
    if (named_keys.contains(key.sym) && !ends_accent) {
        return strike(named_keys.at(key.sym), modifiers_of(key.mod));
    }
    const Key typed = typed_key(key, text);
    if (typed == Key::none) {
        return std::nullopt;
    }
    // The device types these without Shift, whatever the desktop's layout needed.
    const unsigned spent = is_digit_or_comma(typed) ? KMOD_SHIFT : KMOD_NONE;
    return strike(typed, modifiers_of(key.mod & ~spent));
}

void Keyboard::press(Finger finger, Keystroke stroke) {
    release(finger);
    // Two fingers can be on one of the device's keys. The second strikes it afresh, or shares a modifier.
    const bool was_down = is_down(stroke);
    held_[finger] = {stroke};
    if (!is_modifier(stroke.scan)) {
        if (was_down) {
            events_.push_back(Event::up(stroke));
        }
        events_.insert(events_.end(), {Event::down(stroke), Event::press(stroke)});
    } else if (!was_down) {
        events_.push_back(Event::down(stroke));
    }
}

void Keyboard::repeat(Finger finger) {
    const auto found = held_.find(finger);
    if (found != held_.end() && repeats_on_device(found->second.stroke.key)) {
        events_.push_back(Event::press(found->second.stroke, ++found->second.repeats));
    }
}

void Keyboard::release(Finger finger) {
    if (const auto released = held_.extract(finger); released && !is_down(released.mapped().stroke)) {
        events_.push_back(Event::up(released.mapped().stroke));
    }
}

void Keyboard::release_all() {
    while (!held_.empty()) {
        release(held_.begin()->first);
    }
}

void Keyboard::type(std::string_view text) {
    const auto typing = [](const auto& entry) { return entry.second.stroke.key != Key::none; };
    if (std::any_of(held_.begin(), held_.end(), typing)) {
        return;  // The text is that key's, and it has been reported.
    }
    for (const char32_t character : characters_of(text)) {
        if (is_typable(character)) {
            const auto events = events_of(strike(Key{character}));
            events_.insert(events_.end(), events.begin(), events.end());
        }
    }
}

void Keyboard::click(Keystroke drawn) {
    if (drawn.key != Key::none) {
        for (auto latch = held_.upper_bound(mouse); latch != held_.end(); ++latch) {
            drawn.modifiers = drawn.modifiers | latch->second.stroke.modifiers;
        }
        press(mouse, strike(drawn.key, drawn.modifiers));
    } else if (const Finger latch = mouse + static_cast<Finger>(drawn.scan); held_.contains(latch)) {
        release(latch);
    } else {
        press(latch, drawn);
    }
}

void Keyboard::release_click() {
    if (held_.contains(mouse)) {
        while (held_.lower_bound(mouse) != held_.end()) {
            release(held_.lower_bound(mouse)->first);
        }
    }
}

bool Keyboard::is_down(Keystroke drawn) const {
    return std::ranges::any_of(held_,
                               [drawn](const auto& entry) { return entry.second.stroke.scan == drawn.scan; });
}

}  // namespace clamshell::sim
