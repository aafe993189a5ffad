#include "simulator/eka1/drives.hpp"

#include <string_view>

#include "simulator/eka1/fault.hpp"

namespace clamshell::eka1 {
namespace {

constexpr std::size_t longest_path = 256;
constexpr std::size_t root_length = 3;

Int error_for(StorageStatus status) {
    switch (status) {
    case StorageStatus::ok:
        return error::none;
    case StorageStatus::missing:
        return error::not_found;
    case StorageStatus::disk_full:
        return error::disk_full;
    case StorageStatus::read_only:
        return error::access_denied;
    case StorageStatus::in_use:
        return error::in_use;
    case StorageStatus::failed:
        break;
    }
    return error::general;
}

std::string folder_of(const std::string& path) {
    return path.substr(0, path.rfind('\\') + 1);
}

}  // namespace

Drives::Drives(Storage& storage, const RunOptions& options)
    : storage_(storage), files_(options.files != nullptr ? *options.files : own_files_) {
    add_folders(R"(c:\system\apps\)");
    for (const auto& [path, bytes] : files_) {
        add_folders(path);
    }
}

void Drives::install(const std::string& path, const epoc::Bytes& bytes) {
    add_folders(path);
    files_[path] = bytes;
}

void Drives::keep_save_of(const std::string& name) {
    const std::string stem = lower_case(R"(c:\system\apps\)" + name + '\\' + name);
    save_path_ = stem + ".sav";
    set_aside_stem_ = stem + ".bad";
}

bool Drives::add_folders(const std::string& path) {
    bool added = false;
    for (std::size_t end = path.find('\\'); end != std::string::npos; end = path.find('\\', end + 1)) {
        added = folders_.insert(path.substr(0, end + 1)).second;
    }
    return added;
}

Int Drives::check_name(const std::string& path) const {
    using namespace std::string_view_literals;
    if (path.size() < root_length || path.size() > longest_path || path.compare(1, 2, ":\\") != 0 ||
        path.find_first_of("<>:\"/|*?\0"sv, root_length) != std::string::npos) {
        return error::bad_name;
    }
    return folders_.contains(path.substr(0, root_length)) ? error::none : error::not_ready;
}

Int Drives::check_folder(const std::string& path) const {
    if (const Int result = check_name(path); result != error::none) {
        return result;
    }
    if (path.ends_with('\\')) {
        return error::bad_name;
    }
    return folders_.contains(folder_of(path)) ? error::none : error::path_not_found;
}

Int Drives::check_file(const std::string& path) const {
    const Int result = check_folder(path);
    return result == error::none && !files_.contains(path) ? error::not_found : result;
}

Int Drives::make_folders(const std::string& path) {
    if (const Int result = check_name(path); result != error::none) {
        return result;
    }
    return add_folders(path) ? error::none : error::exists;
}

Int Drives::read(const std::string& path, epoc::Bytes& bytes, bool beside_writer) {
    if (path == save_path_) {
        return read_save(bytes, beside_writer);
    }
    const Int result = check_file(path);
    if (result == error::none) {
        bytes = files_.at(path);
    }
    return result;
}

Int Drives::read_save(epoc::Bytes& bytes, bool beside_writer) {
    bytes.resize(2 * max_save_size);  // Enough for a program to see that a save is too large.
    const ReadResult result = storage_.read(bytes);
    bytes.resize(result.size);
    if (result.status == StorageStatus::missing) {
        return check_file(save_path_);
    }
    add_folders(save_path_);
    return result.status == StorageStatus::in_use && beside_writer ? error::none : error_for(result.status);
}

Int Drives::create(const std::string& path) {
    require(path != save_path_, "save-at-risk", "the save is being overwritten in place");
    const Int result = check_folder(path);
    if (result == error::none) {
        write(path, {});
    }
    return result;
}

void Drives::write(const std::string& path, const epoc::Bytes& bytes) {
    require(path != save_path_, "save-at-risk", "the save is being overwritten in place");
    files_[path] = bytes;
    unflushed_.insert(path);
}

void Drives::flush(const std::string& path) {
    unflushed_.erase(path);
}

Int Drives::rename(const std::string& source, const std::string& target) {
    if (source == save_path_) {
        return set_save_aside(target);
    }
    for (const Int result : {check_file(source), check_folder(target)}) {
        if (result != error::none) {
            return result;
        }
    }
    if (target == save_path_) {
        require(!unflushed_.contains(source), "save-at-risk", "the new save has not been flushed");
        const Int result = error_for(storage_.write(files_.at(source)));
        return result == error::none ? remove(source) : result;
    }
    files_[target] = std::move(files_.extract(source).mapped());
    if (unflushed_.erase(source) != 0) {
        unflushed_.insert(target);
    }
    return error::none;
}

Int Drives::set_save_aside(const std::string& path) {
    require(path.starts_with(set_aside_stem_), "save-at-risk", "the save is being moved away");
    require(!files_.contains(path), "save-at-risk", "a save that was set aside is being overwritten");
    epoc::Bytes bytes;
    Int result = read_save(bytes, true);
    if (result == error::none) {
        result = error_for(storage_.set_aside());
    }
    if (result == error::none) {
        files_[path] = bytes;
    }
    return result;
}

Int Drives::remove(const std::string& path) {
    require(path != save_path_, "save-at-risk", "the save is being deleted");
    const Int result = check_file(path);
    files_.erase(path);
    unflushed_.erase(path);
    return result;
}

void Drives::cut_power() {
    for (const std::string& path : unflushed_) {
        epoc::Bytes& bytes = files_.at(path);
        bytes.resize(bytes.size() / 2);
    }
}

}  // namespace clamshell::eka1
