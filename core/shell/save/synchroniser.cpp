#include "core/shell/save/synchroniser.hpp"

#include <algorithm>
#include <utility>

namespace clamshell::save {
namespace {

const char* notice_of_failed_write(StorageStatus status, bool in_browser) {
    if (in_browser) {
        return status == StorageStatus::disk_full ? "Cannot save: the browser's storage is full"
                                                  : "Cannot save: the browser has blocked storage";
    }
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

Text notice_of_damage(const Text& losses, bool in_browser) {
    if (losses.empty()) {
        return in_browser ? "The save was damaged, and has been set aside in Earlier saves"
                          : "The save was damaged, and has been set aside as a .bad file";
    }
    return {in_browser ? "Lost the damaged {}. The old save is in Earlier saves"
                       : "Lost the damaged {}. The old save is now a .bad file",
            {losses}};
}

}  // namespace

Synchroniser::Stamp Synchroniser::Stamp::of(Bytes save) {
    return {save.size(), crc32(save.last(std::min<std::size_t>(save.size(), 4)))};
}

bool Synchroniser::take_up() {
    if (std::exchange(locked_, true)) {
        return false;
    }
    storage_.lock();
    const std::optional<Unwrapped> found = fetch();
    if (!found && payload_) {
        return false;
    }
    const Unwrapped save = found.value_or(Unwrapped{});
    SaveReader in(save.payload);
    contents_.read(in, save.is_old);
    payload_ = save.is_old ? Bytes{} : save.payload;
    if (!in.losses().empty()) {
        lose(in.losses());
    }
    return true;
}

void Synchroniser::release() {
    if (std::exchange(locked_, false)) {
        storage_.unlock();
    }
}

void Synchroniser::lose(const Text& what) {
    note(Found::damage);
    losses_ = what;
}

std::optional<Unwrapped> Synchroniser::fetch() {
    Buffer& buffer = free_buffer();
    const auto [status, size] = storage_.read(buffer);
    if (status != StorageStatus::ok && status != StorageStatus::in_use) {
        const bool has_gone = status == StorageStatus::missing && stamp_ && found_ == Found::nothing_wrong;
        was_removed_ = was_removed_ || has_gone;
        stamp_.reset();
        if (status == StorageStatus::missing) {
            note(Found::nothing_wrong);
        } else {
            note(Found::unreadable_save, "The save cannot be read, so play is not being saved");
        }
        return has_gone ? std::optional(Unwrapped{}) : std::nullopt;
    }
    was_removed_ = false;
    const Bytes bytes = Bytes(buffer).first(size);
    if (std::exchange(stamp_, Stamp::of(bytes)) == Stamp::of(bytes)) {
        return std::nullopt;
    }
    // An upgrade takes the buffer of the last payload.
    const Unwrapped save = unwrap(bytes, contents_.upgrade(), buffers_[&buffer == buffers_.data() ? 1 : 0]);
    const Verdict verdict = save.verdict;
    if (verdict == Verdict::damaged) {
        payload_ = payload_ ? std::optional(Bytes{}) : std::nullopt;
    }
    losses_ = {};
    if (verdict == Verdict::newer) {
        note(Found::newer_save, "The save is from a newer version, so play is not being saved");
    } else {
        note(verdict == Verdict::sound ? Found::nothing_wrong : Found::damage);
    }
    return verdict == Verdict::sound ? std::optional(save) : std::nullopt;
}

void Synchroniser::note(Found found, const char* notice) {
    if (std::exchange(found_, found) != found) {
        read_notice_ = notice;
    }
}

bool Synchroniser::write() {
    if (found_ > Found::damage) {
        return false;
    }
    const Bytes bytes = encode(contents_, free_buffer(), *payload_);
    if (saving() && stamp_ && !bytes.empty() && same(payload_of(bytes), *payload_)) {
        contents_.note_saved();
        return false;
    }
    StorageStatus status = bytes.empty() ? StorageStatus::failed : set_damage_aside();
    if (status == StorageStatus::ok) {
        status = storage_.write(bytes);
    }
    const bool already_told = std::exchange(failing_, status != StorageStatus::ok);
    if (!failing_) {
        stamp_ = Stamp::of(bytes);
        payload_ = payload_of(bytes);
        write_notice_ = {};
        contents_.note_saved();
    } else if (!already_told && found_damage()) {
        read_notice_ = "The save is damaged and cannot be set aside, so play is not saved";
    } else if (!already_told) {
        write_notice_ = bytes.empty() ? "Cannot save: the save would be too large"
                                      : notice_of_failed_write(status, in_browser_);
    }
    return failing_ && !already_told;
}

StorageStatus Synchroniser::set_damage_aside() {
    if (found_damage()) {
        const StorageStatus status = storage_.set_aside();
        if (status != StorageStatus::ok && status != StorageStatus::missing) {
            return status;
        }
        found_ = Found::nothing_wrong;
        stamp_.reset();
        read_notice_ = notice_of_damage(losses_, in_browser_);
    }
    return StorageStatus::ok;
}

Buffer& Synchroniser::free_buffer() {
    return buffers_[payload_ && payload_->data() == payload_of(buffers_[0]).data() ? 1 : 0];
}

}  // namespace clamshell::save
