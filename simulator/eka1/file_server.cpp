#include "simulator/eka1/file_server.hpp"

#include <algorithm>

namespace clamshell::eka1 {
namespace {

constexpr Word sharing_mode = 3;
constexpr Word write_mode = 0x200;
constexpr Word with_folders = 0x10;

enum Whence : Word { from_start = 1, from_here, from_end };

}  // namespace

Int FileServer::connect(Address self) {
    thread_.open(Resource::file_session, thread_.construct(Resource::file_session, self));
    return error::none;
}

std::string FileServer::path_in(Address session, Address descriptor) const {
    thread_.handle_in(Resource::file_session, session);
    const std::u16string path = thread_.memory().characters_of(descriptor);
    return path.size() <= Path::most_characters && path.find(u'\\') == 2 ? sim::to_utf8(path) : "";
}

std::string FileServer::name_in(Address session, Address descriptor) const {
    return sim::checked_name(path_in(session, descriptor));
}

std::string FileServer::folder_in(Address session, Address descriptor) const {
    return sim::checked_name(sim::parent_of(path_in(session, descriptor)));
}

const FileServer::File* FileServer::user_of(const std::string& name) const {
    const std::string key = sim::folded(name);
    const auto found = std::find_if(files_.begin(), files_.end(), [&](const auto& open) {
        return sim::is_within(sim::folded(open.second.name), key);
    });
    return found != files_.end() ? &found->second : nullptr;
}

Int FileServer::rename(Address self, Address from, Address to) {
    const std::string source = name_in(self, from);
    return user_of(source) != nullptr ? error::in_use : drives_.rename(source, name_in(self, to));
}

Int FileServer::rename_over(Address self, Address from, Address to) {
    const std::string source = name_in(self, from);
    const std::string target = name_in(self, to);
    return user_of(source) != nullptr || user_of(target) != nullptr ? error::in_use
                                                                    : drives_.replace(source, target);
}

Int FileServer::remove(Address self, Address path) {
    const std::string name = name_in(self, path);
    return user_of(name) != nullptr ? error::in_use : drives_.remove(name);
}

Int FileServer::entry(Address self, Address path, Address result) {
    const std::string name =
        path_in(self, path).ends_with('\\') ? folder_in(self, path) : name_in(self, path);
    sim::DriveEntry found;
    if (const Int code = drives_.find(name, found); code != error::none) {
        return code;
    }
    if (sim::is_root(name)) {
        return error::bad_name;
    }
    put_entry(thread_, result, found);
    return error::none;
}

Int FileServer::list(Address self, Address path, Word mask, Word order, Address result) {
    // What follows the last backslash is a pattern for the names.
    const std::string pattern = sim::folded(sim::last_part_of(path_in(self, path)));
    const bool everything = pattern.empty() || pattern == "*";
    require(order == 0 && (everything || pattern.find_first_of("*?") == std::string::npos), "not-modelled",
            "a folder's list that is sorted, or chosen by wildcards");
    thread_.memory().put(result, {0});
    std::vector<sim::DriveEntry> entries;
    if (const Int code = drives_.list(folder_in(self, path), entries); code != error::none) {
        return code;
    }
    std::erase_if(entries, [&](const sim::DriveEntry& each) {
        return (each.is_folder() && (mask & with_folders) == 0) ||
               (!everything && sim::folded(each.name) != pattern);
    });
    const Address made = lists_.create(entries);
    thread_.memory().put(result, {made});
    return made != 0 ? error::none : error::no_memory;
}

Int FileServer::open_file(Address self, Address session, Address path, Word mode, Drives::Opening::Way way) {
    using Opening = Drives::Opening;
    const Opening opening{way, static_cast<Opening::Sharing>(mode & sharing_mode),
                          (mode & write_mode) != 0 || way != Opening::Way::open};
    File file{thread_.memory().word(session), name_in(session, path), opening};
    if (opening.sharing > Opening::Sharing::any ||
        (opening.sharing == Opening::Sharing::readers && opening.writable)) {
        return error::argument;
    }
    if (const File* const other = user_of(file.name); other != nullptr && way != Opening::Way::create) {
        const bool is_folder = sim::folded(other->name) != sim::folded(file.name);
        const bool shares = way == Opening::Way::open && opening.sharing != Opening::Sharing::exclusive &&
                            opening.sharing == other->opening.sharing;
        if (!is_folder && !shares) {
            return error::in_use;
        }
    }
    const Int result = drives_.open(file.name, opening, *file.contents);
    if (result == error::none) {
        files_.emplace(thread_.open(Resource::file, thread_.construct(Resource::file, self)),
                       std::move(file));
    }
    return result;
}

FileServer::File& FileServer::file_in(Address self) {
    File& file = files_.at(thread_.handle_in(Resource::file, self));
    require(thread_.is_open(Resource::file_session, file.session), "bad-handle",
            "the file's RFs has been closed");
    return file;
}

Int FileServer::read(Address self, Address buffer) {
    File& file = file_in(self);
    const Memory& memory = thread_.memory();
    memory.fill(buffer, {});  // Only a descriptor that can be filled has a maximum length.
    epoc::Bytes bytes;
    const Int result = file.contents->read(file.position, memory.word(buffer + 4), bytes);
    file.position += memory.fill(buffer, bytes);
    return result;
}

Int FileServer::write(Address self, Address data) {
    return store(file_in(self), thread_.memory().data_of(data));
}

void FileServer::write_half(Address self, Address data) {
    const epoc::ByteView whole = thread_.memory().data_of(data);
    store(file_in(self), whole.first(whole.size() / 2));
}

Int FileServer::store(File& file, epoc::ByteView data) {
    const Int result = file.opening.writable ? drives_.write(file.name, *file.contents, file.position, data)
                                             : error::access_denied;
    file.position += result == error::none ? data.size() : 0;
    return result;
}

Int FileServer::seek(Address self, Word whence, Address position) {
    File& file = file_in(self);
    const std::int64_t offset = static_cast<Int>(thread_.memory().word(position));
    if (whence < from_start || whence > from_end || (whence == from_start && offset < 0)) {
        return error::argument;
    }
    const auto end = static_cast<std::int64_t>(file.contents->size());
    const auto here = static_cast<std::int64_t>(file.position);
    const std::int64_t origin = whence == from_start ? 0 : whence == from_here ? here : end;
    file.position = std::clamp<std::int64_t>(origin + offset, 0, end);
    if (whence != from_start) {
        thread_.memory().put(position, {static_cast<Word>(file.position)});
    }
    return error::none;
}

Int FileServer::size(Address self, Address result) {
    thread_.memory().put(result, {static_cast<Word>(file_in(self).contents->size())});
    return error::none;
}

Int FileServer::flush(Address self) {
    const File& file = file_in(self);
    return drives_.flush(file.name, *file.contents);
}

void FileServer::close(Address self) {
    if (thread_.memory().word(self) != 0) {
        file_in(self);
        files_.erase(thread_.close(Resource::file, self));
    }
}

}  // namespace clamshell::eka1
