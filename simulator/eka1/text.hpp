#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace clamshell::eka1 {

/// In lower case: Symbian compares names without regard to it.
inline std::string folded(std::string_view text) {
    std::string result(text);
    for (char& character : result) {
        if (character >= 'A' && character <= 'Z') {
            character = static_cast<char>(character - 'A' + 'a');
        }
    }
    return result;
}

inline std::string hex(std::uint32_t value) {
    std::string text = "0x";
    for (int shift = 28; shift >= 0; shift -= 4) {
        text += "0123456789ABCDEF"[(value >> shift) & 15];
    }
    return text;
}

}  // namespace clamshell::eka1
