#pragma once

#include <memory>
#include <optional>

#include "core/ui/assets.hpp"
#include "simulator/screen/console.hpp"
#include "simulator/screen/device_profile.hpp"

namespace clamshell::sim {

struct WindowOptions {
    std::optional<int> scale{};  ///< Real pixels to one of the device's. By default, what suits the desktop.
    bool fullscreen = false;
    bool bare = false;                 ///< The screen alone, without the device around it.
    std::optional<Date> date{};        ///< In place of the local date.
    const ui::Badge* badge = nullptr;  ///< In place of Clamshell's name and icon.
};

/// Opens the simulator's window; there can be one at a time. It installs no signal handlers.
/// Throws std::runtime_error.
std::unique_ptr<Console> open_window(const DeviceProfile& profile, const WindowOptions& options);

/// Whether the window closed because its desktop went away.
bool display_was_lost();

/// Makes the open window's `wait` wake up and give a close command. Any thread may call this while the
/// window is open, but a signal handler may not.
void request_window_close();

}  // namespace clamshell::sim
