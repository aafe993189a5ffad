#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

namespace clamshell::epoc::libc {

using HexFloatText = std::array<char, 48>;

/// What `%a` prints for a finite number, after `sign` if it is not negative. A `precision` below 0 gives all
/// of its digits, and no precision gives over 32.
constexpr HexFloatText hex_float(double number, int precision, bool capitals, std::string_view sign) {
    constexpr int all_digits = 13;
    const auto bits = std::bit_cast<std::uint64_t>(number);
    const auto stored_exponent = static_cast<int>(bits >> 52 & 0x7FF);
    std::uint64_t digits = (bits << 12 >> 12) | std::uint64_t{stored_exponent != 0} << 52;
    const int exponent = digits == 0 ? 0 : std::max(stored_exponent, 1) - 1023;
    if (precision < 0) {
        precision = std::max(all_digits - std::countr_zero(digits) / 4, 0);
    } else if (precision < all_digits) {
        const int dropped = 4 * (all_digits - precision);
        digits += (std::uint64_t{1} << (dropped - 1)) - 1 + (digits >> dropped & 1);  // Halves go to even.
    }

    HexFloatText text{};
    const std::string_view letters = capitals ? "0123456789ABCDEFXP" : "0123456789abcdefxp";
    char* end = std::ranges::copy(bits >> 63 != 0 ? "-" : sign, text.data()).out;
    *end++ = '0';
    *end++ = letters[16];
    for (int place = 0; place <= std::min(precision, 32); ++place) {
        if (place == 1) {
            *end++ = '.';
        }
        *end++ = letters[place <= all_digits ? digits >> 4 * (all_digits - place) & 15 : 0];
    }
    *end++ = letters[17];
    *end++ = exponent < 0 ? '-' : '+';
    const int size = std::max(exponent, -exponent);
    for (int power = 1000; power > 0; power /= 10) {
        if (size >= power || power == 1) {
            *end++ = letters[size / power % 10];
        }
    }
    return text;
}

}  // namespace clamshell::epoc::libc
