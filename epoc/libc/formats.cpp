// Debian builds newlib without C99's formats, so that `%zu` would print "zu" and take no argument. The linker
// sends each printf and scanf here, to have its format put into the older terms.

#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <span>

#include "epoc/libc/conversion.hpp"
#include "epoc/libc/hex_float.hpp"

using namespace clamshell::epoc::libc;

namespace {

enum class Direction : bool { printing, scanning };

/// What the new argument of a conversion may point to.
struct StandIn {
    HexFloatText text;
    short scanned;
    unsigned char* byte;  ///< Where that belongs, or null.
};

/// Writes a new format and new arguments. The program's stay as they are, since it may use them again.
class Translation {
public:
    /// The most that one conversion adds to either.
    static constexpr std::size_t room_for_each = 24;

    Translation(std::va_list given, char* format, char* arguments)
        : given_(given), format_(format), arguments_(arguments) {}

    void add_text(std::string_view text) { format_ += text.copy(format_, text.size()); }

    void add_for_printing(const Conversion& conversion, StandIn& stand_in) {
        if (conversion.is_one_of("aA")) {
            add_hex_float(conversion, stand_in);
            return;
        }
        add_older_form(conversion);
        for (const char option : conversion.options) {
            if (option == '*') {
                add_argument(va_arg(given_, int));
            }
        }
        if (conversion.length == "ll" || conversion.length == "j" || conversion.is_one_of("eEfFgG")) {
            add_argument(va_arg(given_, long long));
        } else if (conversion.length == "hh" && conversion.letter != 'n') {
            const int value = va_arg(given_, int);
            add_argument(conversion.is_one_of("di") ? static_cast<signed char>(value) : value & 0xFF);
        } else if (conversion.letter != '%') {
            add_pointer(conversion, stand_in);
        }
    }

    void add_for_scanning(const Conversion& conversion, StandIn& stand_in) {
        add_older_form(conversion);
        if (conversion.letter != '%' && !conversion.has('*')) {
            add_pointer(conversion, stand_in);
        }
    }

private:
    /// On ARM a list is a row of values, each at a multiple of its size.
    template <class Value>
    void add_argument(Value value) {
        arguments_ += reinterpret_cast<std::uintptr_t>(arguments_) % sizeof(Value);
        arguments_ = static_cast<char*>(mempcpy(arguments_, &value, sizeof(Value)));
    }

    /// Any other value of one word passes for a pointer too.
    void add_pointer(const Conversion& conversion, StandIn& stand_in) {
        void* pointer = va_arg(given_, void*);
        if (conversion.length == "hh") {
            stand_in.byte = static_cast<unsigned char*>(pointer);
            stand_in.scanned = *stand_in.byte;
            pointer = &stand_in.scanned;
        }
        add_argument(pointer);
    }

    void add_older_form(const Conversion& conversion) {
        const std::string_view length = conversion.length;
        add_text(conversion.options);
        add_text(length == "z" || length == "t" ? "" : length == "j" ? "ll" : length == "hh" ? "h" : length);
        add_text({conversion.is_one_of("aAF") ? "f" : &conversion.letter, 1});
    }

    void add_hex_float(const Conversion& conversion, StandIn& stand_in) {
        const char* option = conversion.options.data() + std::strspn(conversion.options.data(), "%+- #0");
        const auto take_number = [&] {
            return *option == '*' ? (++option, va_arg(given_, int))
                                  : static_cast<int>(std::strtol(option, const_cast<char**>(&option), 10));
        };
        const int width = take_number();
        const int precision = *option++ == '.' ? take_number() : -1;
        const double number = va_arg(given_, double);
        add_argument(conversion.has('-') ? -std::abs(width) : width);
        if (std::isfinite(number)) {
            stand_in.text = hex_float(number, precision, conversion.letter == 'A',
                                      conversion.has('+')   ? "+"
                                      : conversion.has(' ') ? " "
                                                            : "");
            add_text("%*s");
            add_argument(stand_in.text.data());
        } else {
            add_text(conversion.letter == 'A' ? "%*G" : "%*g");
            add_argument(number);
        }
    }

    std::va_list given_;
    char* format_;
    char* arguments_;
};

using Formatter = int(_reent* context, FILE* stream, const char* format, std::va_list arguments);

int call(Formatter* formatter, Direction direction, _reent* context, FILE* stream, const char* format,
         std::va_list arguments) {
    std::size_t count = 0;
    bool uses_c99 = false;
    for (auto each = Conversion::first_in(format); each; each = Conversion::first_in(each->end())) {
        ++count;
        uses_c99 = uses_c99 || each->is_c99();
    }
    if (!uses_c99) {
        return formatter(context, stream, format, arguments);
    }

    auto* const new_format =
        static_cast<char*>(__builtin_alloca(std::strlen(format) + count * Translation::room_for_each));
    auto* const new_arguments = static_cast<char*>(__builtin_alloca(count * Translation::room_for_each));
    const std::span stand_ins(static_cast<StandIn*>(__builtin_alloca(count * sizeof(StandIn))), count);
    Translation translation(arguments, new_format, new_arguments);
    for (StandIn& stand_in : stand_ins) {
        const Conversion conversion = *Conversion::first_in(format);
        stand_in.byte = nullptr;
        translation.add_text({format, conversion.options.data()});
        direction == Direction::printing ? translation.add_for_printing(conversion, stand_in)
                                         : translation.add_for_scanning(conversion, stand_in);
        format = conversion.end();
    }
    translation.add_text({format, std::strlen(format) + 1});

    std::memcpy(&arguments, &new_arguments, sizeof arguments);  // The list is only a pointer.
    const int result = formatter(context, stream, new_format, arguments);
    for (const StandIn& stand_in : stand_ins) {
        if (stand_in.byte != nullptr) {
            *stand_in.byte = static_cast<unsigned char>(stand_in.scanned);
        }
    }
    return result;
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
