#include "simulator/drives/drive_folders.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <set>

#include "platform/code_page.hpp"
#include "simulator/posix/system.hpp"

namespace clamshell::sim {
namespace {

namespace fs = std::filesystem;

Errno outcome_of(int result) {
    return result == 0 ? 0 : errno;
}

std::set<std::string> names_in(const fs::path& folder) {
    std::set<std::string> names;
    std::error_code error;
    for (fs::directory_iterator each(folder, error), end; !error && each != end; each.increment(error)) {
        names.insert(each->path().filename().string());
    }
    return names;
}

/// The exact spelling comes first, since the host may have several. Empty if none matches.
std::string spelling_in(const fs::path& folder, const std::string& part) {
    if (struct stat facts{}; lstat((folder / part).c_str(), &facts) == 0) {
        return part;
    }
    const std::string wanted = folded(part);
    for (const std::string& name : names_in(folder)) {
        if (folded(name) == wanted) {
            return name;
        }
    }
    return {};
}

/// A link that leads to nothing counts as leading out, since a write would follow it.
bool leads_out(const fs::path& file, const fs::path& root) {
    std::error_code error;
    if (!fs::is_symlink(file, error)) {
        return false;
    }
    const fs::path target = fs::canonical(file, error);
    return error || std::mismatch(root.begin(), root.end(), target.begin(), target.end()).first != root.end();
}

/// A device has only plain files and folders, and a pipe would hang the program.
void read_facts(DriveEntry& entry) {
    struct stat facts {};
    if (stat(entry.host.c_str(), &facts) != 0 || !(S_ISREG(facts.st_mode) || S_ISDIR(facts.st_mode))) {
        entry.error = EACCES;
        return;
    }
    entry.on_host = true;
    entry.kind = S_ISDIR(facts.st_mode) ? DriveEntry::Kind::folder : DriveEntry::Kind::file;
    entry.read_only = entry.is_file() && (facts.st_mode & 0222) == 0;
    entry.size = entry.is_file() ? facts.st_size : 0;
    entry.modified = facts.st_mtime;
}

Errno check_move(const std::string& from, const DriveEntry& source, const std::string& to,
                 const DriveEntry& target) {
    if (source.absence() != 0 || target.error != 0) {
        return source.absence() != 0 ? source.absence() : target.error;
    }
    if (from[0] != to[0]) {
        return EXDEV;
    }
    if (is_root(from) || is_within(folded(parent_of(to)), folded(from))) {
        return EBUSY;
    }
    if (!target.exists() || (folded(from) == folded(to) && source.host == target.host)) {
        return 0;
    }
    if (source.is_folder() || target.is_folder()) {
        return source.is_folder() ? EEXIST : EISDIR;
    }
    return target.read_only ? EACCES : 0;
}

}  // namespace

Errno DriveEntry::absence() const {
    return error != 0 || exists() ? error : ENOENT;
}

Errno DriveEntry::absence_of_folder() const {
    return error == 0 && is_file() ? ENOTDIR : absence();
}

DriveFolders::DriveFolders(const DriveMap& folders, const Device& device)
    : has_code_page_(device.frame == FrameStyle::eikon) {
    for (const auto& [letter, folder] : folders) {
        folders_[letter] = follow_links(folder.has_filename() ? folder : folder.parent_path());
        assume_folder({letter, ':'});
    }
    assume_folder(R"(C:\Documents)");
    assume_folder(R"(C:\System\Apps)");
}

void DriveFolders::assume_folder(const std::string& name) {
    assumed_.emplace(folded(name), last_part_of(name));
    if (parent_of(name) != name) {
        assume_folder(parent_of(name));
    }
}

bool DriveFolders::can_hold(const std::string& part) const {
    if (part.find_first_not_of(' ') == std::string::npos || part.find('\\') != std::string::npos ||
        checked_name("C:\\" + part).empty()) {
        return false;
    }
    for (std::string_view rest = part; has_code_page_ && !rest.empty();) {
        if (!code_page::byte_of(utf8::take(rest).value_or(0))) {
            return false;
        }
    }
    return true;
}

DriveEntry DriveFolders::find(const std::string& name) const {
    if (name.empty()) {
        return {EINVAL};
    }
    if (!is_root(name)) {
        const DriveEntry folder = find(parent_of(name));
        if (folder.error != 0 || !folder.is_folder()) {
            return {folder.error != 0 ? folder.error : ENOENT};
        }
        return step(folder, name);
    }
    DriveEntry root{assumed_.contains(folded(name)) ? 0 : ENODEV, DriveEntry::Kind::folder};
    if (const auto found = folders_.find(name[0]); found != folders_.end()) {
        std::error_code error;
        root.host = found->second;
        root.on_host = fs::is_directory(root.host, error);
    }
    return root;
}

DriveEntry DriveFolders::step(const DriveEntry& folder, const std::string& name) const {
    DriveEntry entry{.name = last_part_of(name)};
    if (!can_hold(entry.name)) {
        return {EINVAL};
    }
    const std::string spelling = folder.on_host ? spelling_in(folder.host, entry.name) : "";
    if (!spelling.empty()) {
        entry.name = spelling;
        entry.host = folder.host / spelling;
        if (leads_out(entry.host, folders_.at(name[0]))) {
            return {EACCES};
        }
        read_facts(entry);
        return entry;
    }
    if (const auto assumed = assumed_.find(folded(name)); assumed != assumed_.end()) {
        entry.kind = DriveEntry::Kind::folder;
        entry.name = assumed->second;
    }
    entry.host = folder.host.empty() ? fs::path() : folder.host / entry.name;
    return entry;
}

std::vector<DriveEntry> DriveFolders::list(const std::string& name) const {
    const DriveEntry folder = find(name);
    const std::string stem = name + '\\';
    std::set<std::string> parts = names_in(folder.host);
    for (const auto& [key, part] : assumed_) {
        if (!is_root(key) && parent_of(key) == folded(name)) {
            parts.insert(step(folder, stem + part).name);
        }
    }
    std::vector<DriveEntry> entries;
    for (const std::string& part : parts) {
        if (can_hold(part) && !checked_name(stem + part).empty()) {
            entries.push_back(step(folder, stem + part));
        }
    }
    std::erase_if(entries, [](const DriveEntry& entry) { return entry.absence() != 0; });
    return entries;
}

Errno DriveFolders::prepare(const std::string& name, const DriveEntry& entry) const {
    std::error_code error;
    if (!fs::is_directory(entry.host.parent_path(), error)) {
        error = folder_at(folders_.at(name[0]))->open();
        if (!error) {
            fs::create_directories(entry.host.parent_path(), error);
        }
    }
    return error.value();
}

Errno DriveFolders::make_folder(const std::string& name) {
    const DriveEntry entry = find(name);
    if (entry.error != 0 || entry.exists()) {
        return entry.error != 0 ? entry.error : EEXIST;
    }
    if (entry.host.empty()) {
        assume_folder(name);
        return 0;
    }
    const Errno error = prepare(name, entry);
    return error != 0 ? error : outcome_of(mkdir(entry.host.c_str(), 0777));
}

Errno DriveFolders::remove_folder(const std::string& name) {
    const DriveEntry entry = find(name);
    if (entry.absence_of_folder() != 0) {
        return entry.absence_of_folder();
    }
    if (is_root(name) || !list(name).empty()) {
        return is_root(name) ? EBUSY : ENOTEMPTY;
    }
    if (entry.on_host && rmdir(entry.host.c_str()) != 0) {
        return errno;
    }
    assumed_.erase(folded(name));
    return 0;
}

Errno DriveFolders::remove_file(const std::string& name) const {
    const DriveEntry entry = find(name);
    if (entry.absence() != 0) {
        return entry.absence();
    }
    if (entry.is_folder() || entry.read_only) {
        return entry.is_folder() ? EISDIR : EACCES;
    }
    return outcome_of(unlink(entry.host.c_str()));
}

Errno DriveFolders::rename(const std::string& from, const std::string& to) {
    const DriveEntry source = find(from);
    const DriveEntry target = find(to);
    if (const Errno error = check_move(from, source, to, target); error != 0) {
        return error;
    }
    if (source.on_host) {
        // The second step gives it the letter case that was asked for.
        const fs::path spelled = target.host.parent_path() / last_part_of(to);
        if (const Errno error = prepare(to, target); error != 0) {
            return error;
        }
        if (::rename(source.host.c_str(), target.host.c_str()) != 0 ||
            ::rename(target.host.c_str(), spelled.c_str()) != 0) {
            return errno;
        }
    }
    if (assumed_.contains(folded(from))) {
        move_keys(assumed_, folded(from), folded(to));
        assumed_[folded(to)] = last_part_of(to);
    }
    return 0;
}

}  // namespace clamshell::sim
