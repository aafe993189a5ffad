#pragma once

#include <cstring>
#include <optional>
#include <string_view>

namespace clamshell::epoc::libc {

/// One `%` of a format for printf or scanf.
struct Conversion {
    std::string_view options;  ///< From the `%` up to the length.
    std::string_view length;
    char letter;

    static std::optional<Conversion> first_in(const char* format) {
        const char* const start = std::strchr(format, '%');
        if (start == nullptr) {
            return std::nullopt;
        }
        const char* length = start + 1;
        while (*length >= ' ' && *length <= '9' && *length != '%') {
            ++length;
        }
        const char* const letter = length + std::strspn(length, "lhzLtj");
        return Conversion{{start, length}, {length, letter}, *letter};
    }

    const char* end() const { return length.end() + (letter != '\0' ? 1 : 0); }
    bool has(char option) const { return options.find(option) != std::string_view::npos; }
    bool is_one_of(std::string_view letters) const { return letters.find(letter) != std::string_view::npos; }
    bool is_c99() const {
        return length == "z" || length == "t" || length == "j" || length == "hh" || is_one_of("aAF");
    }
};

}  // namespace clamshell::epoc::libc
