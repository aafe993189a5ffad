#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "epoc/formats/uids.hpp"
#include "platform/storage.hpp"
#include "simulator/drives/drive_map.hpp"
#include "simulator/eka1/call_failure.hpp"
#include "simulator/screen/console.hpp"
#include "simulator/screen/device_profile.hpp"

namespace clamshell::eka1 {

/// What the program did between two looks at the keyboard.
struct Step {
    enum class Cause : std::uint8_t { start, event, timer };

    Cause cause = Cause::start;
    Event event{};  ///< Only when `cause` is `event`.
    Instant time{};
    std::uint64_t instructions = 0;
    /// With `RunOptions::profile`: the instructions of each straight run of code, by its link address.
    std::map<std::uint32_t, std::uint64_t> profile{};
    std::vector<Tone> tones{};
};

/// What a phone's drives hold in memory, by whole name in UTF-8 and in lower case.
using Files = std::map<std::string, std::vector<std::uint8_t>>;

struct RunOptions {
    sim::DeviceProfile device = sim::device_profiles.front();
    std::uint32_t seed = 0;
    std::optional<CallFailure> fail_call{};
    /// Called as each step ends: just before the next `Console::wait`, or at the program's exit.
    std::function<void(const Step&)> on_step{};
    bool profile = false;
    /// A step of more instructions is an endless loop. This is about four seconds on a 9210.
    std::uint64_t longest_step = 100'000'000;

    char install_drive = 'C';
    /// If given, the drives start with these files and leave theirs here, even after a fault.
    Files* files = nullptr;
    /// Focus comes back by a press of the icon: a second copy starts, and must raise the first and exit.
    bool return_by_icon = false;
    /// Drive C and the install drive are in memory unless they are here. No others exist.
    sim::DriveMap drives{};
    /// Hears all that the program writes to NAME.log in its folder.
    std::function<void(const std::string&)> on_log{};
};

struct RunReport {
    std::size_t peak_stack = 0;           ///< Bytes.
    std::size_t peak_memory = 0;          ///< Bytes of code, data, stack, heap and bitmaps.
    std::map<std::string, int> calls;     ///< How often each system call was made.
    int requests_not_marked_pending = 0;  ///< By the program, before it made them.
};

constexpr epoc::System system_of(const Device& device) {
    return device.frame == FrameStyle::eikon ? epoc::System::r5 : epoc::System::series80;
}

struct PackageFacts {
    epoc::System system;
    std::string program;  ///< Its name, which is also that of its save.
};

/// Throws as `run_package` does if the file is not a package.
PackageFacts facts_of(const std::filesystem::path& package);

/// Installs a SIS package on a model of the device's system, starts it as its icon would, and returns once it
/// has exited cleanly. Anything else throws a `std::runtime_error` whose one line names the reason: a `Fault`
/// if the program is to blame. Exceptions from `console`, `storage` and `on_step` pass through.
RunReport run_package(const std::filesystem::path& package, sim::Console& console, Storage& storage,
                      const RunOptions& options);

}  // namespace clamshell::eka1
