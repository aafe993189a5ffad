#pragma once

#include <type_traits>

#include "core/app/application.hpp"

namespace clamshell::app {

/// One value, such as a high score or a struct of settings, as the program's whole save. Members that a later
/// version adds at the end of a struct start with their usual values.
template <class T>
class Saved {
public:
    static_assert(sizeof(T) <= max_save_size, "A save holds at most 64 KiB");

    explicit Saved(Application& app) : app_(app) {
        const StorageStatus status = app.host().storage().read(bytes()).status;
        // A save that cannot be read now must not be replaced.
        may_write_ = status == StorageStatus::ok || status == StorageStatus::missing;
    }

    const T& operator*() const { return value_; }
    const T* operator->() const { return &value_; }

    /// Writes it at once, and tells the user if that fails.
    void set(const T& value) {
        value_ = value;
        const StorageStatus status =
            may_write_ ? app_.host().storage().write(bytes()) : StorageStatus::failed;
        if (status != StorageStatus::ok) {
            app_.say(status == StorageStatus::disk_full ? "Not saved: there is no room" : "Could not save");
        }
    }

private:
    static_assert(std::is_trivially_copyable_v<T>, "A saved value is kept as its bytes");

    std::span<std::uint8_t> bytes() { return {reinterpret_cast<std::uint8_t*>(&value_), sizeof(T)}; }

    Application& app_;
    T value_{};
    bool may_write_;
};

}  // namespace clamshell::app
