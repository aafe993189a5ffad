#include "core/save/keeper.hpp"

#include <algorithm>
#include <utility>

namespace clamshell::save {
namespace {

Notice notice_of_failed_write(StorageStatus status) {
    switch (status) {
    case StorageStatus::disk_full:
        return "Cannot save: the disk is full";
    case StorageStatus::read_only:
        return "Cannot save: the disk or folder is read-only";
    case StorageStatus::in_use:
        return "Cannot save: another program is using the save";
    default:
        return "Cannot save: the disk reported an error";
    }
}

}  // namespace

Notice Keeper::load(Storage& storage, State& state) {
    const auto [status, size] = storage.read(buffers_[0]);
    if (status == StorageStatus::missing) {
        return nullptr;
    }
    access_ = Access::forbidden;
    if (status != StorageStatus::ok && status != StorageStatus::in_use) {
        return "The save cannot be read, so play will not be saved";
    }
    const std::span<const std::uint8_t> bytes(buffers_[0].data(), size);
    const Verdict verdict = decode(bytes, state);
    if (status == StorageStatus::in_use) {
        return "Another Clamshell is running, so play here will not be saved";
    }
    if (verdict == Verdict::newer) {
        return "The save is from a newer version, so play will not be saved";
    }
    if (verdict == Verdict::damaged) {
        access_ = Access::damaged_save_in_the_way;
        failing_ = clear_the_way(storage) != StorageStatus::ok;
        return failing_ ? "The save is damaged and cannot be set aside, so play is not saved"
                        : "The save was damaged, and has been set aside as a .bad file";
    }
    access_ = Access::free;
    stored_ = bytes;
    return nullptr;
}

Notice Keeper::store(Storage& storage, const State& state) {
    if (access_ == Access::forbidden) {
        return nullptr;
    }
    const std::span<const std::uint8_t> bytes =
        encode(state, buffers_[stored_.data() == buffers_[0].data() ? 1 : 0]);
    if (!failing_ && std::equal(bytes.begin(), bytes.end(), stored_.begin(), stored_.end())) {
        return nullptr;
    }
    StorageStatus status = clear_the_way(storage);
    if (status == StorageStatus::ok) {
        status = storage.write(bytes);
    }
    const bool already_told = std::exchange(failing_, status != StorageStatus::ok);
    if (!failing_) {
        stored_ = bytes;
    }
    return failing_ && !already_told ? notice_of_failed_write(status) : nullptr;
}

StorageStatus Keeper::clear_the_way(Storage& storage) {
    if (access_ == Access::damaged_save_in_the_way) {
        const StorageStatus status = storage.set_aside();
        if (status != StorageStatus::ok && status != StorageStatus::missing) {
            return status;
        }
        access_ = Access::free;
    }
    return StorageStatus::ok;
}

}  // namespace clamshell::save
