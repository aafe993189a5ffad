#pragma once

#include "platform/storage.hpp"
#include "simulator/script/player.hpp"
#include "simulator/script/recorder.hpp"

namespace clamshell::sim {

/// A failure to save shows on the screen, so a recorder must hear of it and a player must bring it about.
class ScriptedStorage final : public Storage {
public:
    /// The player and the recorder may each be null.
    ScriptedStorage(Storage& storage, Player* player, Recorder* recorder)
        : storage_(storage), player_(player), recorder_(recorder) {}

    ReadResult read(std::span<std::uint8_t> into) override { return storage_.read(into); }
    StorageStatus write(std::span<const std::uint8_t> bytes) override {
        return attempt([&] { return storage_.write(bytes); });
    }
    StorageStatus set_aside() override {
        return attempt([&] { return storage_.set_aside(); });
    }

private:
    template <class Change>
    StorageStatus attempt(Change change) {
        StorageStatus status = player_ != nullptr ? player_->outcome_of_saving() : StorageStatus::ok;
        if (status == StorageStatus::ok) {
            status = change();
        }
        if (recorder_ != nullptr) {
            recorder_->note_outcome(status);
        }
        return status;
    }

    Storage& storage_;
    Player* player_;
    Recorder* recorder_;
};

}  // namespace clamshell::sim
