#include "simulator/storage/memory_storage.hpp"

#include <algorithm>

namespace clamshell::sim {

MemoryStorage MemoryStorage::copy_of(Storage& storage) {
    // Enough for an oversized file still to be oversized.
    Bytes bytes(max_save_size + 1);
    const ReadResult result = storage.read(bytes);
    bytes.resize(result.size);

    MemoryStorage copy;
    if (result.status == StorageStatus::ok || !bytes.empty()) {
        copy.save = bytes;
    }
    if (result.status != StorageStatus::missing) {
        copy.condition = result.status;
    }
    return copy;
}

ReadResult MemoryStorage::read(std::span<std::uint8_t> into) {
    if (condition == StorageStatus::failed) {
        return {condition};
    }
    if (!save) {
        return {StorageStatus::missing};
    }
    const std::size_t size = std::min(into.size(), save->size());
    std::copy_n(save->begin(), size, into.begin());
    return {condition == StorageStatus::in_use ? condition : StorageStatus::ok, size};
}

StorageStatus MemoryStorage::write(std::span<const std::uint8_t> bytes) {
    require_save_fits(bytes);
    if (condition == StorageStatus::ok) {
        save.emplace(bytes.begin(), bytes.end());
    }
    return condition;
}

StorageStatus MemoryStorage::set_aside() {
    if (condition == StorageStatus::ok) {
        save.reset();
        ++saves_set_aside;
    }
    return condition;
}

}  // namespace clamshell::sim
