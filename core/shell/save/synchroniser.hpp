#pragma once

#include <string_view>

#include "core/shell/save/save_file.hpp"
#include "platform/device.hpp"

namespace clamshell::save {

/// Keeps the contents and the stored save in step, whoever else writes that save. It never writes over one
/// that it has not read.
class Synchroniser {
public:
    Synchroniser(Storage& storage, Contents& contents, const Device& device)
        : storage_(storage), contents_(contents), in_browser_(device.keys == KeyNames::browser) {}

    /// Keeps other copies from writing until `release`, and reads the whole save if it has changed since this
    /// copy last read or wrote it. Returns whether it did.
    bool take_up();
    void release();
    /// Notes that the rules have refused a part of the save, such as the "game of Pairs".
    void lose(const Text& what);

    /// Whether the stored save is damaged, wholly or in part, and waits for `write` to set it aside.
    bool found_damage() const { return found_ == Found::damage; }

    bool was_removed() const { return was_removed_; }

    /// Writes the contents, if they differ from what `take_up` has just found. A run of failures gives one
    /// notice, and this returns whether it has just been given.
    bool write();

    /// False while changes are not reaching storage.
    bool saving() const { return found_ == Found::nothing_wrong && !failing_; }

    /// News of lost or unsaved play. It stays until it is acknowledged, or is no longer true.
    std::string_view notice() const { return !read_notice_.empty() ? read_notice_ : write_notice_; }
    void acknowledge() { (!read_notice_.empty() ? read_notice_ : write_notice_) = {}; }

private:
    enum class Found : std::uint8_t { nothing_wrong, damage, unreadable_save, newer_save };

    /// Tells one save from another without comparing them: its size and its last bytes, the checksum.
    struct Stamp {
        static Stamp of(Bytes save);

        std::size_t size = 0;
        std::uint32_t ending = 0;

        friend bool operator==(Stamp, Stamp) = default;
    };

    /// The save, if it has changed and can be opened. One that has been removed is empty.
    std::optional<Unwrapped> fetch();
    void note(Found found, const char* notice = "");
    StorageStatus set_damage_aside();
    /// The buffer that does not hold the payload.
    Buffer& free_buffer();

    Storage& storage_;
    Contents& contents_;
    bool in_browser_;  ///< There the player knows of no disk and no files.
    Found found_ = Found::nothing_wrong;
    bool failing_ = false;
    bool locked_ = false;
    bool was_removed_ = false;
    Text losses_;
    Text read_notice_;
    Text write_notice_;

    std::optional<Stamp> stamp_;     ///< Of the stored save, if there is one.
    std::optional<Bytes> payload_;   ///< As it was last read or written. Empty if its format was old.
    std::array<Buffer, 2> buffers_;  ///< Not cleared, which would slow the start on a device.
};

}  // namespace clamshell::save
