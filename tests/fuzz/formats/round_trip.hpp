#pragma once

#include <cstdlib>
#include <optional>

#include "epoc/formats/uids.hpp"

namespace clamshell::epoc {

/// A reader may throw FormatError and nothing else. What it accepts can be written and read back the same.
template <class Read, class Write>
void check_round_trip(ByteView file, Read read, Write write) {
    std::optional<decltype(read(file))> content;
    try {
        content = read(file);
    } catch (const FormatError&) {
        return;
    }
    if (read(write(*content)) != *content) {
        std::abort();
    }
}

/// A fuzzer seldom guesses a checksum, and would get no further than the first.
inline void mend_uid_checksum(Bytes& file) {
    if (file.size() >= checked_uids_size) {
        set_word_at(file, checked_uids_size - 4, uids_of(file).checksum());
    }
}

}  // namespace clamshell::epoc
