#include "simulator/eka1/drives.hpp"

#include <fcntl.h>

#include <algorithm>

#include "simulator/eka1/fault.hpp"

namespace clamshell::eka1 {
namespace {

using sim::DriveEntry;
using sim::folded;
using Way = Drives::Opening::Way;
using Sharing = Drives::Opening::Sharing;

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

Int absence_of(const DriveEntry& entry) {
    return entry.error != 0 || entry.exists() ? error_of(entry.error) : error::not_found;
}

/// For a call that needs a file, and not a folder.
Int absence_of_file(const DriveEntry& entry) {
    return entry.error == 0 && entry.is_folder() ? error::access_denied : absence_of(entry);
}

}  // namespace

Drives::Drives(Storage& storage, const RunOptions& options)
    : storage_(storage),
      options_(options),
      folders_(options.drives, options.device),
      files_(options.files != nullptr ? *options.files : own_files_) {
    for (const auto& [path, bytes] : files_) {
        folders_.assume_folder(sim::parent_of(path));
        labels_[path] = {sim::last_part_of(path)};
    }
}

void Drives::install(const std::string& path, const epoc::Bytes& bytes) {
    folders_.assume_folder(sim::parent_of(path));
    files_[folded(path)] = bytes;
    labels_[folded(path)] = {sim::last_part_of(path)};
}

void Drives::belong_to(const std::string& name, bool has_save) {
    const std::string stem = R"(C:\System\Apps\)" + name + '\\' + name;
    save_name_ = has_save ? stem + ".sav" : "";
    save_key_ = folded(save_name_);
    stem_ = folded(stem);
}

/// It does not see the save, since even reading that has effects.
DriveEntry Drives::look_up(const std::string& name) const {
    const std::string key = folded(name);
    if (const auto found = files_.find(key); found != files_.end()) {
        return {
            .kind = DriveEntry::Kind::file, .name = labels_.at(key).spelling, .size = found->second.size()};
    }
    const DriveEntry entry = folders_.find(name);
    return key == save_key_ ? DriveEntry{entry.error} : entry;
}

Int Drives::find(const std::string& name, DriveEntry& entry) {
    if (folded(name) != save_key_) {
        entry = look_up(name);
        return absence_of(entry);
    }
    epoc::Bytes bytes;
    const Int result = read_save(bytes, true);
    entry = {.kind = DriveEntry::Kind::file, .name = sim::last_part_of(save_name_), .size = bytes.size()};
    return result;
}

Int Drives::list(const std::string& name, std::vector<DriveEntry>& entries) {
    if (const DriveEntry folder = look_up(name); folder.error != 0 || !folder.is_folder()) {
        return folder.error != 0 ? error_of(folder.error) : error::path_not_found;
    }
    const std::string key = folded(name);
    entries = folders_.list(name);
    std::erase_if(entries, [&](const DriveEntry& entry) {
        const std::string inner = key + '\\' + folded(entry.name);
        return files_.contains(inner) || inner == save_key_;
    });
    for (const auto& [inner, bytes] : files_) {
        if (sim::parent_of(inner) == key) {
            entries.push_back(look_up(inner));
        }
    }
    if (DriveEntry save; key == sim::parent_of(save_key_) && find(save_name_, save) == error::none) {
        entries.push_back(save);
    }
    return error::none;
}

Int Drives::make_folder(const std::string& name) {
    const DriveEntry entry = look_up(name);
    if (entry.error != 0 || entry.exists()) {
        return entry.error != 0 ? error_of(entry.error) : error::exists;
    }
    if (folded(name) == sim::parent_of(stem_)) {
        folders_.assume_folder(name);  // The save alone must leave no mark on the host's drive.
        return error::none;
    }
    return error_of(folders_.make_folder(name));
}

Int Drives::make_folders(const std::string& name) {
    if (look_up(name).error == ENOENT) {
        if (const Int result = make_folders(sim::parent_of(name)); result != error::none) {
            return result == error::exists ? error::access_denied : result;
        }
    }
    return make_folder(name);
}

Int Drives::remove_folder(const std::string& name) {
    std::vector<DriveEntry> entries;
    Int result = absence_of(look_up(name));
    result = result != error::none ? result : list(name, entries);
    if (result != error::none) {
        return result;
    }
    return entries.empty() ? error_of(folders_.remove_folder(name)) : error::in_use;
}

Int Drives::read(const std::string& path, epoc::Bytes& bytes) {
    OpenFile file;
    const Int result = open(sim::checked_name(path), {}, file);
    return result != error::none ? result : file.read(0, OpenFile::largest, bytes);
}

Int Drives::read_save(epoc::Bytes& bytes, bool beside_writer) {
    bytes.resize(2 * max_save_size);  // Enough for a program to see that a save is too large.
    const ReadResult result = storage_.read(bytes);
    bytes.resize(result.size);
    if (result.status == StorageStatus::missing) {
        return absence_of(look_up(save_name_));
    }
    folders_.assume_folder(sim::parent_of(save_name_));
    return result.status == StorageStatus::in_use && beside_writer ? error::none : error_for(result.status);
}

Int Drives::open(const std::string& name, Opening opening, OpenFile& file) {
    if (folded(name) == save_key_) {
        require(opening.way == Way::open, "save-at-risk", "the save is being overwritten in place");
        return read_save(file.attach_copy(), opening.sharing == Sharing::any);
    }
    const DriveEntry entry = look_up(name);
    if (entry.error == 0 && !entry.exists() && opening.way != Way::open) {
        return create(name, entry, opening, file);
    }
    if (entry.error == 0 && opening.way == Way::create) {
        return error::exists;
    }
    if (const Int result = absence_of_file(entry); result != error::none) {
        return result;
    }
    if (entry.read_only && opening.writable) {
        return error::access_denied;
    }
    if (opening.way == Way::replace) {
        return create(name, entry, opening, file);
    }
    if (entry.on_host) {
        return file.open(entry.host, opening.writable ? O_RDWR : O_RDONLY);
    }
    file.attach(files_.at(folded(name)));
    return error::none;
}

Int Drives::create(const std::string& name, const DriveEntry& entry, Opening opening, OpenFile& file) {
    const std::string key = folded(name);
    const bool becomes_the_save = key == stem_ + ".tmp" && opening.sharing == Sharing::exclusive;
    if (entry.host.empty() || becomes_the_save) {
        file.attach(files_[key] = epoc::Bytes());
        labels_[key] = {entry.name, true};
        return error::none;
    }
    const Int result = error_of(folders_.prepare(name, entry));
    return result != error::none
               ? result
               : file.open(entry.host, O_RDWR | (entry.on_host ? O_TRUNC : O_CREAT | O_EXCL));
}

std::size_t Drives::room_in_memory() const {
    std::size_t room = memory_size;
    for (const auto& [key, bytes] : files_) {
        room -= std::min(room, bytes.size());
    }
    return room;
}

Int Drives::write(const std::string& name, OpenFile& file, std::size_t position, epoc::ByteView data) {
    const std::string key = folded(name);
    require(key != save_key_, "save-at-risk", "the save is being overwritten in place");
    if (options_.on_log && key.substr(1) == stem_.substr(1) + ".log") {
        options_.on_log(std::string(data.begin(), data.end()));
    }
    if (file.is_in_memory()) {
        if (position + data.size() > file.size() + room_in_memory()) {
            return error::disk_full;
        }
        labels_.at(key).unflushed = true;
    }
    return file.write(position, data);
}

Int Drives::flush(const std::string& name, const OpenFile& file) {
    if (const auto label = labels_.find(folded(name)); label != labels_.end()) {
        label->second.unflushed = false;
    }
    return file.flush();
}

Int Drives::rename(const std::string& source, const std::string& target) {
    DriveEntry from;
    DriveEntry to;
    if (const Int result = find(source, from); result != error::none) {
        return result;
    }
    const bool changes_case = folded(source) == folded(target);
    if (find(target, to) == error::none && (!changes_case || from.host != to.host)) {
        return error::exists;
    }
    if (from.is_file()) {
        return replace(source, target);
    }
    require(sim::is_root(source) || !sim::is_within(save_key_, folded(source)), "save-at-risk",
            "the save's folder is being moved away");
    return move(source, target);
}

Int Drives::replace(const std::string& source, const std::string& target) {
    if (folded(source) == save_key_) {
        return set_save_aside(target);
    }
    const DriveEntry from = look_up(source);
    const DriveEntry to = look_up(target);
    for (const Int result :
         {absence_of_file(from), error_of(to.error), source[0] != target[0] ? error::argument : error::none,
          to.is_folder() ? error::access_denied : error::none}) {
        if (result != error::none) {
            return result;
        }
    }
    if (folded(target) == save_key_) {
        return replace_save(source);
    }
    if (from.host.empty() == to.host.empty()) {
        return move(source, target);
    }
    const Int result = copy(source, target);
    return result != error::none ? result : remove(source);
}

/// For a folder, or a file that stays in memory or stays on the host.
Int Drives::move(const std::string& source, const std::string& target) {
    if (!files_.contains(folded(source))) {
        if (const Int result = error_of(folders_.rename(source, target)); result != error::none) {
            return result;
        }
    }
    sim::move_keys(files_, folded(source), folded(target));
    sim::move_keys(labels_, folded(source), folded(target));
    if (const auto label = labels_.find(folded(target)); label != labels_.end()) {
        label->second.spelling = sim::last_part_of(target);
    }
    return error::none;
}

Int Drives::copy(const std::string& source, const std::string& target) {
    epoc::Bytes bytes;
    OpenFile file;
    Int result = read(source, bytes);
    result = result != error::none ? result : open(target, {Way::replace, Sharing::any, true}, file);
    return result != error::none ? result : write(target, file, 0, bytes);
}

Int Drives::replace_save(const std::string& source) {
    const auto label = labels_.find(folded(source));
    require(label == labels_.end() || !label->second.unflushed, "save-at-risk",
            "the new save has not been flushed");
    epoc::Bytes bytes;
    Int result = read(source, bytes);
    result = result != error::none ? result : error_for(storage_.write(bytes));
    return result != error::none ? result : remove(source);
}

Int Drives::set_save_aside(const std::string& name) {
    require(folded(name).starts_with(stem_ + ".bad"), "save-at-risk", "the save is being moved away");
    require(!look_up(name).exists(), "save-at-risk", "a save that was set aside is being overwritten");
    epoc::Bytes bytes;
    Int result = read_save(bytes, true);
    if (result == error::none) {
        result = error_for(storage_.set_aside());
    }
    if (result == error::none) {
        install(name, bytes);
    }
    return result;
}

Int Drives::remove(const std::string& name) {
    const std::string key = folded(name);
    require(key != save_key_, "save-at-risk", "the save is being deleted");
    if (files_.erase(key) != 0) {
        labels_.erase(key);
        return error::none;
    }
    const Int result = absence_of_file(look_up(name));
    return result != error::none ? result : error_of(folders_.remove_file(name));
}

void Drives::cut_power() {
    for (auto& [key, bytes] : files_) {
        bytes.resize(labels_.at(key).unflushed ? bytes.size() / 2 : bytes.size());
    }
}

}  // namespace clamshell::eka1
