#pragma once

#include <dirent.h>

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "simulator/drives/drive_folders.hpp"
#include "simulator/drives/temporary_folder.hpp"

namespace clamshell::sim {

/// The drives of a program that is compiled for the desktop, and what its C library would remember of them
/// on a device. Its calls come here while a `DriveScope` says so.
class ProgramDrives {
public:
    /// What `opendir` found.
    struct Listing {
        std::vector<DriveEntry> entries;
        std::size_t next = 0;
        std::tuple<dirent, dirent64> latest{};
    };

    /// For the time before the command line has been read. Every name is refused, with a complaint.
    ProgramDrives();
    /// Unless `folders` has a drive C, that lasts only as long as this does.
    ProgramDrives(DriveMap folders, const Device& device, const std::string& program);
    ~ProgramDrives();

    /// Gives the whole name of what the program calls `path`.
    Errno follow(const char* path, std::string& name) const;
    DriveEntry find(const char* path) const;
    Errno change_folder(const char* path);
    /// With forward slashes.
    std::string current_folder() const;

    DriveFolders& folders() { return folders_; }
    std::map<DIR*, Listing>& listings() { return listings_; }

private:
    TemporaryFolder temporary_;
    DriveFolders folders_;
    Path current_;
    bool too_early_ = false;
    std::map<DIR*, Listing> listings_;
};

}  // namespace clamshell::sim
