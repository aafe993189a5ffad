#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "platform/limit.hpp"

namespace clamshell {

/// No save of this version is larger, and no reader looks further.
inline constexpr std::size_t max_save_size = 65536;

/// Every `Storage::write` begins with this.
constexpr void require_save_fits(std::span<const std::uint8_t> bytes) {
    if (bytes.size() > max_save_size) {
        stop_at_limit("bytes in a save", max_save_size);
    }
}

enum class StorageStatus : std::uint8_t {
    ok,
    missing,  ///< There is no save yet.
    disk_full,
    read_only,
    in_use,  ///< Another program holds the save.
    failed,
};

struct ReadResult {
    StorageStatus status = StorageStatus::ok;
    std::size_t size = 0;
};

/// Where a program's one save file, NAME.sav, is kept.
class Storage {
public:
    /// Reads as much of the save as fits. With `in_use` the bytes are good, but a write may fail.
    virtual ReadResult read(std::span<std::uint8_t> into) = 0;

    /// Writes a temporary file, flushes it and puts it in the save's place. A failure keeps the old save.
    /// More than `max_save_size` bytes stop the program.
    virtual StorageStatus write(std::span<const std::uint8_t> bytes) = 0;

    /// Renames the save to the first free name of NAME.bad, NAME.bad2, NAME.bad3...
    virtual StorageStatus set_aside() = 0;

    /// Keeps other copies of the program from writing between a read and the write that follows from it.
    virtual void lock() {}
    virtual void unlock() {}

protected:
    ~Storage() = default;
};

}  // namespace clamshell
