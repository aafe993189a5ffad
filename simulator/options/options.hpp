#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "simulator/drives/drive_map.hpp"
#include "simulator/screen/device_profile.hpp"
#include "simulator/window/window.hpp"

namespace clamshell::sim {

/// What any program's command line asks for.
struct Options {
    bool help = false;
    bool version = false;

    DeviceProfile device = device_profiles.front();
    bool device_given = false;
    std::optional<std::uint32_t> seed;
    std::optional<Date> date;
    std::optional<std::filesystem::path> state_folder;  ///< Always set unless `headless` is.
    DriveMap drives;
    WindowOptions window;

    bool headless = false;
    bool trace = false;
    std::optional<std::filesystem::path> script;  ///< Always set when `headless` is.
    std::optional<std::filesystem::path> record;
    std::optional<std::filesystem::path> package;  ///< What runs in place of the native program.
    std::string program;                           ///< Whose save is in use.
};

}  // namespace clamshell::sim
