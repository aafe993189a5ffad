#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "platform/device.hpp"
#include "simulator/drives/device_name.hpp"
#include "simulator/drives/drive_map.hpp"

namespace clamshell::sim {

/// A value of `errno`, or 0.
using Errno = int;

/// What a name leads to.
struct DriveEntry {
    enum class Kind : std::uint8_t { nothing, file, folder };

    /// ENOENT means that a folder above it is missing. The rest counts only if this is 0.
    Errno error = 0;
    Kind kind = Kind::nothing;
    std::string name{};  ///< The last part, as the drive spells it.
    /// Where it is, or would be. Empty on a drive that has no folder on the host.
    std::filesystem::path host{};
    bool on_host = false;
    bool read_only = false;
    std::uint64_t size = 0;
    std::int64_t modified = 946'684'800;  ///< Seconds from 1970. What is not on the host dates from 2000.

    bool is_file() const { return kind == Kind::file; }
    bool is_folder() const { return kind == Kind::folder; }
    bool exists() const { return kind != Kind::nothing; }
    /// For a caller that needs it to exist.
    Errno absence() const;
    Errno absence_of_folder() const;
};

/// A device's drives in the host's folders. It takes whole names, matches them in any letter case, and leads
/// nowhere outside those folders. Drive C and C:\Documents always exist.
class DriveFolders {
public:
    DriveFolders(const DriveMap& folders, const Device& device);

    /// From now on the folder exists, with its drive and those above it. The host gets it only when
    /// something is made in it.
    void assume_folder(const std::string& name);

    DriveEntry find(const std::string& name) const;
    /// All in a folder that the device could name and open.
    std::vector<DriveEntry> list(const std::string& name) const;

    /// Makes the host's folders above an entry that is about to be made.
    Errno prepare(const std::string& name, const DriveEntry& entry) const;
    Errno make_folder(const std::string& name);
    Errno remove_folder(const std::string& name);
    Errno remove_file(const std::string& name) const;
    /// A file takes the place of another. Nothing takes a folder's, and a folder takes nothing's.
    Errno rename(const std::string& from, const std::string& to);

private:
    bool can_hold(const std::string& part) const;
    DriveEntry step(const DriveEntry& folder, const std::string& name) const;

    DriveMap folders_;
    bool has_code_page_;
    std::map<std::string, std::string> assumed_;  ///< Each folder's last part, by its folded name.
};

}  // namespace clamshell::sim
