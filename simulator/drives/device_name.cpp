#include "simulator/drives/device_name.hpp"

#include <locale>

namespace clamshell::sim {
namespace {

char32_t small_letter(char32_t character) {
    if (character < 0x80) {
        return character >= 'A' && character <= 'Z' ? character + ('a' - 'A') : character;
    }
    // Never destroyed, since a program may use files as it exits.
    static const auto* const unicode = new std::locale(std::locale::classic(), "C.UTF-8", std::locale::ctype);
    return static_cast<char32_t>(std::tolower(static_cast<wchar_t>(character), *unicode));
}

}  // namespace

std::string to_utf8(std::u16string_view characters) {
    std::string text;
    std::array<char, 3> room{};
    for (const char16_t character : characters) {
        text += utf8::encode(character, room);
    }
    return text;
}

std::string whole_name(const Path& path) {
    return to_utf8(path.is_root() ? path.characters().substr(0, 2) : path.characters());
}

std::string checked_name(std::string_view text) {
    Path path;
    const std::string name = path.follow(text) == Path::Problem::none ? whole_name(path) : "";
    return folded(name) == folded(text) ? name : "";
}

std::string folded(std::string_view name) {
    std::string text;
    std::array<char, 3> room{};
    while (!name.empty()) {
        text += utf8::encode(small_letter(utf8::take(name).value_or('?')), room);
    }
    return text;
}

}  // namespace clamshell::sim
