#include "simulator/eka1/folder_lists.hpp"

#include <algorithm>

#include "platform/code_page.hpp"
#include "simulator/eka1/open_file.hpp"
#include "simulator/screen/device_time.hpp"

namespace clamshell::eka1 {
namespace {

constexpr Word read_only_attribute = 1;
constexpr Word folder_attribute = 0x10;
constexpr Word entry_head_size = 32;

/// A TEntry, as far as the end of its name.
epoc::Bytes packed(const sim::DriveEntry& entry, System system) {
    const auto time =
        static_cast<std::uint64_t>(sim::DeviceTime::seconds_to_1970 + entry.modified) * 1'000'000;
    epoc::Bytes bytes(entry_head_size);
    Word length = 0;
    for (std::string_view rest = entry.name; !rest.empty() && length < Path::most_characters; ++length) {
        const char32_t character = utf8::take(rest).value_or('?');
        if (system == System::r5) {
            bytes.push_back(code_page::byte_of(character).value_or('?'));
        } else {
            bytes.push_back(static_cast<std::uint8_t>(character));
            bytes.push_back(static_cast<std::uint8_t>(character >> 8));
        }
    }
    epoc::set_word_at(
        bytes, 0, (entry.is_folder() ? folder_attribute : 0) | (entry.read_only ? read_only_attribute : 0));
    epoc::set_word_at(bytes, 4, static_cast<Word>(std::min<std::uint64_t>(entry.size, OpenFile::largest)));
    epoc::set_word_at(bytes, 8, static_cast<Word>(time));
    epoc::set_word_at(bytes, 12, static_cast<Word>(time >> 32));
    epoc::set_word_at(bytes, 28, length);
    bytes.resize(epoc::padded_to_word(bytes.size()), rubbish);
    return bytes;
}

void put_bytes(const Memory& memory, Address at, const epoc::Bytes& bytes) {
    std::copy(bytes.begin(), bytes.end(),
              memory.bytes(at, static_cast<Word>(bytes.size()), Access::write, 4).begin());
}

}  // namespace

void put_entry(const Thread& thread, Address at, const sim::DriveEntry& entry) {
    epoc::Bytes bytes = packed(entry, thread.system());
    bytes.resize(entry_head_size + Path::most_characters * (thread.system() == System::r5 ? 1 : 2), rubbish);
    put_bytes(thread.memory(), at, bytes);
}

Address FolderLists::create(const std::vector<sim::DriveEntry>& entries) {
    epoc::Bytes all;
    std::vector<Address> places;
    for (const sim::DriveEntry& entry : entries) {
        const epoc::Bytes bytes = packed(entry, thread_.system());
        places.push_back(static_cast<Address>(all.size()));
        all.insert(all.end(), bytes.begin(), bytes.end());
    }
    const Address cell = all.empty() ? 0 : thread_.allocate(static_cast<Int>(all.size()));
    const Address list = cell != 0 || all.empty() ? thread_.create(Resource::folder_list) : 0;
    if (list == 0) {
        thread_.free(cell);
        return 0;
    }
    put_bytes(thread_.memory(), cell, all);
    for (Address& place : places) {
        place += cell;
    }
    lists_[thread_.handle_in(Resource::folder_list, list)] = std::move(places);
    return list;
}

Int FolderLists::count(Address self) {
    return static_cast<Int>(lists_.at(thread_.handle_in(Resource::folder_list, self)).size());
}

Address FolderLists::at(Address self, Word index) {
    const std::vector<Address>& places = lists_.at(thread_.handle_in(Resource::folder_list, self));
    require(index < places.size(), "panic",
            "the CDir has no entry " + std::to_string(static_cast<Int>(index)));
    return places[index];
}

void FolderLists::destroy(Address self, Word flag) {
    const auto list = lists_.extract(thread_.handle_in(Resource::folder_list, self));
    thread_.free(list.mapped().empty() ? 0 : list.mapped().front());
    thread_.close(Resource::folder_list, self);
    thread_.destroy(self, flag);
}

}  // namespace clamshell::eka1
