// Debian builds newlib without C99's formats, so that `%zu` would print "zu" and take no argument. The linker
// sends each printf and scanf here, to have its format put into the older terms.

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <string_view>

#include "epoc/runtime/log.hpp"

namespace {

enum class Direction : bool { printing, scanning };

/// One `%` of a format.
struct Conversion {
    std::string_view options;  ///< From the `%` up to the length.
    std::string_view length;
    char letter;

    const char* end() const { return length.end() + (letter != '\0' ? 1 : 0); }
    bool is_hex_float() const { return letter == 'a' || letter == 'A'; }
    bool is_c99() const {
        return (!length.empty() && std::strchr("ztj", length[0]) != nullptr) || length == "hh" ||
               letter == 'F' || is_hex_float();
    }
};

std::optional<Conversion> next_conversion(const char* format) {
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

bool uses_c99(const char* format) {
    std::optional<Conversion> found = next_conversion(format);
    while (found && !found->is_c99()) {
        found = next_conversion(found->end());
    }
    return found.has_value();
}

/// Steps over what printf will take, and makes a byte of the argument of `%hh`, which `%h` then prints
/// rightly.
void narrow_argument(const Conversion& conversion, std::va_list& arguments) {
    for (const char option : conversion.options) {
        if (option == '*') {
            va_arg(arguments, int);
        }
    }
    if (conversion.length == "ll" || conversion.length == "j" ||
        std::strchr("eEfFgG", conversion.letter) != nullptr) {
        va_arg(arguments, long long);
    } else if (conversion.letter != '%') {
        int* const argument = *reinterpret_cast<int**>(&arguments);  // ARM's list is a pointer to the next.
        const int value = va_arg(arguments, int);
        if (conversion.length == "hh") {
            *argument = conversion.letter == 'd' || conversion.letter == 'i' ? static_cast<signed char>(value)
                                                                             : value & 0xFF;
        }
    }
}

/// `into` needs twice the room of `format`.
const char* translate(const char* format, Direction direction, std::va_list arguments, char* into) {
    char* end = into;
    const auto add = [&end](std::string_view text) { end += text.copy(end, text.size()); };
    while (const std::optional<Conversion> found = next_conversion(format)) {
        const std::string_view length = found->length;
        const bool prints = direction == Direction::printing;
        if (prints ? found->is_hex_float() : length == "hh") {
            static_cast<void>(clamshell::epoc::write_to_log(prints ? "This printf has no %a.\n"
                                                                   : "This scanf has no %hh.\n"));
            std::abort();
        }
        if (prints) {
            narrow_argument(*found, arguments);
        }
        add({format, found->options.end()});
        add(length == "z" || length == "t" ? "" : length == "j" ? "ll" : length);
        *end++ = found->letter == 'F' || found->is_hex_float() ? 'f' : found->letter;
        format = found->end();
    }
    std::strcpy(end, format);
    return into;
}

using Formatter = int(_reent* context, FILE* stream, const char* format, std::va_list arguments);

int call(Formatter* formatter, Direction direction, _reent* context, FILE* stream, const char* format,
         std::va_list arguments) {
    if (uses_c99(format)) {
        format = translate(format, direction, arguments,
                           static_cast<char*>(__builtin_alloca(2 * std::strlen(format) + 1)));
    }
    return formatter(context, stream, format, arguments);
}

}  // namespace

#define WRAP(name, direction)                                                                 \
    extern "C" Formatter __real_##name;                                                       \
    extern "C" int __wrap_##name(_reent* context, FILE* stream, const char* format,           \
                                 std::va_list arguments) {                                    \
        return call(__real_##name, Direction::direction, context, stream, format, arguments); \
    }

WRAP(_vfprintf_r, printing)
WRAP(_svfprintf_r, printing)
WRAP(_vfscanf_r, scanning)
WRAP(__svfscanf_r, scanning)
WRAP(__ssvfscanf_r, scanning)

// These two lie in one file with what they call, where the linker cannot come between.
extern "C" int __wrap_vfprintf(FILE* stream, const char* format, std::va_list arguments) {
    return __wrap__vfprintf_r(_REENT, stream, format, arguments);
}

extern "C" int __wrap_vfscanf(FILE* stream, const char* format, std::va_list arguments) {
    return __wrap__vfscanf_r(_REENT, stream, format, arguments);
}
