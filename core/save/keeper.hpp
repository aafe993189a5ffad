#pragma once

#include "core/save/save_file.hpp"

namespace clamshell::save {

/// Something to tell the player, or null.
using Notice = const char*;

/// Moves the state to and from storage. It never writes over a save that it could not read.
class Keeper {
public:
    Notice load(Storage& storage, State& state);

    /// Writes only if the state differs from what is stored. A run of failures gives one notice.
    Notice store(Storage& storage, const State& state);

    /// False while changes are not reaching storage.
    bool saving() const { return access_ == Access::free && !failing_; }

private:
    enum class Access : std::uint8_t { free, damaged_save_in_the_way, forbidden };

    StorageStatus clear_the_way(Storage& storage);

    Access access_ = Access::free;
    bool failing_ = false;
    std::span<const std::uint8_t> stored_;  ///< In one of the buffers; the other is for the next save.
    std::array<Buffer, 2> buffers_{};
};

}  // namespace clamshell::save
