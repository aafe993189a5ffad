#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "platform/storage.hpp"

namespace clamshell::sim {

using Bytes = std::vector<std::uint8_t>;

/// A save that never reaches a disk.
struct MemoryStorage final : Storage {
    /// What `storage` would give a program that started now.
    static MemoryStorage copy_of(Storage& storage);

    ReadResult read(std::span<std::uint8_t> into) override;
    StorageStatus write(std::span<const std::uint8_t> bytes) override;
    StorageStatus set_aside() override;

    std::optional<Bytes> save;
    /// What every change meets. Reading reports `in_use` and `failed` too.
    StorageStatus condition = StorageStatus::ok;
    int saves_set_aside = 0;
};

}  // namespace clamshell::sim
