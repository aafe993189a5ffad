#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "platform/utf8.hpp"

namespace clamshell {

/// The whole name of a file or folder on a device, such as C:\Documents\a.txt. It has no `.` or `..` in it,
/// and only a drive's root ends in a backslash.
class Path {
public:
    static constexpr std::size_t most_characters = 256;

    enum class Problem : std::uint8_t { none, empty, too_long, bad_character };

    explicit constexpr Path(char drive = 'C') : characters_{static_cast<char16_t>(drive), ':', '\\'} {}

    /// Goes where the UTF-8 `name` leads from this folder. Either slash will do, and `..` stops at the root.
    constexpr Problem follow(std::string_view name) {
        if (name.empty()) {
            return Problem::empty;
        }
        if (const int letter = name[0] & ~0x20;
            name.size() > 1 && name[1] == ':' && letter >= 'A' && letter <= 'Z') {
            characters_[0] = static_cast<char16_t>(letter);
            size_ = root_size;
            name.remove_prefix(2);
        } else if (is_slash(name[0])) {
            size_ = root_size;
        }
        while (!name.empty()) {
            const auto length =
                static_cast<std::size_t>(std::find_if(name.begin(), name.end(), is_slash) - name.begin());
            if (const Problem problem = step({name.data(), length}); problem != Problem::none) {
                return problem;
            }
            name.remove_prefix(std::min(length + 1, name.size()));
        }
        return Problem::none;
    }

    constexpr bool is_root() const { return size_ == root_size; }
    constexpr std::u16string_view characters() const { return {characters_.data(), size_}; }

private:
    static constexpr std::size_t root_size = 3;

    static constexpr bool is_slash(char character) { return character == '/' || character == '\\'; }

    constexpr Problem step(std::string_view name) {
        if (name == "..") {
            while (!is_root() && characters_[--size_] != '\\') {
            }
        } else if (!name.empty() && name != ".") {
            bool fits = is_root() || append('\\');
            while (fits && !name.empty()) {
                const char32_t character = utf8::take(name).value_or(0);
                if (character < ' ' ||
                    std::u32string_view(U"<>:\"|*?").find(character) != std::u32string_view::npos) {
                    return Problem::bad_character;
                }
                fits = append(character);
            }
            return fits ? Problem::none : Problem::too_long;
        }
        return Problem::none;
    }

    constexpr bool append(char32_t character) {
        if (size_ == most_characters) {
            return false;
        }
        characters_[size_++] = static_cast<char16_t>(character);
        return true;
    }

    std::array<char16_t, most_characters> characters_;
    std::size_t size_ = root_size;
};

}  // namespace clamshell
