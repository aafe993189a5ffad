#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace clamshell::test {

/// An assertion that serves GoogleTest and libFuzzer alike.
inline void require(bool holds, const char* complaint, std::string_view detail = "") {
    if (!holds) {
        throw std::logic_error(complaint + std::string(detail));
    }
}

}  // namespace clamshell::test
