#pragma once

#include <string>

#include "epoc/formats/bytes.hpp"

namespace clamshell::epoc {

/// The text of the FormatError that a call throws, or "accepted".
template <class Function, class... Arguments>
std::string refusal(Function function, const Arguments&... arguments) {
    try {
        function(arguments...);
    } catch (const FormatError& error) {
        return error.what();
    }
    return "accepted";
}

inline Bytes with_word(Bytes file, std::size_t offset, std::uint32_t value) {
    set_word_at(file, offset, value);
    return file;
}

}  // namespace clamshell::epoc
