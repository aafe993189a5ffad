#pragma once

#include <array>
#include <cstdint>

namespace clamshell::relay {

enum class Verb : std::int32_t {
    open,
    create,
    replace_file,
    close,
    read,
    write,
    fill,  ///< Writes `number` bytes at a time, until that fails.
    seek,
    size,
    flush,
    rename,
    replace,
    remove,
    make_folder,
    make_folders,
    remove_folder,
    entry,
    list,
    copy_listed,  ///< Reads all of a TEntry from the end of a list.
    keep_list,
};

/// A TBufC.
struct Text {
    std::int32_t length = 0;
    std::array<std::uint8_t, 640> bytes{};
};

/// What a test asks the program in arm/ to do, and what came of it.
struct Call {
    Verb verb{};
    std::int32_t file = 0;    ///< Which of two handles.
    std::int32_t number = 0;  ///< A mode, a count, a mask or an offset.
    std::int32_t whence = 0;
    Text first{};
    Text second{};

    std::int32_t status = 0;
    Text answer{};  ///< In bytes.
};

}  // namespace clamshell::relay
