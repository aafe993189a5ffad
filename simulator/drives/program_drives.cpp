#include "simulator/drives/program_drives.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>

#include "simulator/drives/drive_scope.hpp"

namespace clamshell::sim {
namespace {

DriveMap with_drive_c(DriveMap folders, const std::filesystem::path& folder) {
    folders.emplace('C', folder);
    return folders;
}

}  // namespace

ProgramDrives::ProgramDrives() : folders_({}, Device{}), too_early_(true) {}

ProgramDrives::ProgramDrives(DriveMap folders, const Device& device, const std::string& program)
    : folders_(with_drive_c(std::move(folders), temporary_.path()), device) {
    current_.follow("System/Apps/" + program);
    folders_.assume_folder(whole_name(current_));
}

ProgramDrives::~ProgramDrives() {
    if (drives_in_force == this) {
        drives_in_force = nullptr;
    }
}

Errno ProgramDrives::follow(const char* path, std::string& name) const {
    if (too_early_) {
        std::fprintf(
            stderr,
            "cannot use %s yet: a desktop build has no drives while its global objects are being made\n",
            path);
        return ENODEV;
    }
    Path followed = current_;
    switch (followed.follow(path != nullptr ? path : "")) {
    case Path::Problem::empty:
        return ENOENT;
    case Path::Problem::too_long:
        return ENAMETOOLONG;
    case Path::Problem::bad_character:
        return EINVAL;
    case Path::Problem::none:
        break;
    }
    name = whole_name(followed);
    return 0;
}

DriveEntry ProgramDrives::find(const char* path) const {
    std::string name;
    const Errno error = follow(path, name);
    return error != 0 ? DriveEntry{error} : folders_.find(name);
}

Errno ProgramDrives::change_folder(const char* path) {
    const Errno error = find(path).absence_of_folder();
    if (error == 0) {
        current_.follow(path);
    }
    return error;
}

std::string ProgramDrives::current_folder() const {
    std::string name = to_utf8(current_.characters());
    std::replace(name.begin(), name.end(), '\\', '/');
    return name;
}

}  // namespace clamshell::sim
