// opendir takes a copy of the names, so that a folder which is never closed holds nothing of the system's.

#include <dirent.h>

#include <cstdlib>
#include <cstring>

#include "epoc/libc/errors.hpp"
#include "epoc/libc/file_name.hpp"

using namespace clamshell;
using namespace clamshell::epoc;

/// Its records follow it. Each is a `d_type` and a name with its NUL, and a NUL ends them all.
struct __folder {
    dirent entry;
    const char* next;
};

namespace {

template <class Take>
void write_records(const sys::CDir& list, Take take) {
    for (std::int32_t index = 0, count = list.count(); index < count; ++index) {
        const sys::TEntry& entry = list.at(index);
        take(static_cast<char>(entry.is_folder() ? DT_DIR : DT_REG));
        for (const sys::native::Character code : entry.name()) {
            std::array<char, 3> bytes{};
            std::ranges::for_each(utf8::encode(sys::native::character_of(code), bytes), take);
        }
        take('\0');
    }
    take('\0');
}

}  // namespace

extern "C" {

DIR* opendir(const char* path) {
    const libc::FileName name(path);
    if (!name) {
        return nullptr;
    }
    sys::CDir* list = nullptr;
    const sys::Status status =
        libc::file_server().list(name.as_folder(), sys::Listing::everything, sys::Sorting::none, list);
    if (failed(status)) {
        struct stat facts {};
        errno = !failed(name.look_up(facts)) && S_ISREG(facts.st_mode) ? ENOTDIR : libc::errno_for(status);
        return nullptr;
    }
    std::size_t size = sizeof(DIR);
    write_records(*list, [&size](char /*byte*/) { ++size; });
    auto* const folder = static_cast<DIR*>(std::calloc(size, 1));
    if (folder != nullptr) {
        char* end = reinterpret_cast<char*>(folder + 1);
        write_records(*list, [&end](char byte) { *end++ = byte; });
        rewinddir(folder);
    }
    list->destroy(sys::Destroy::and_free);
    return folder;
}

void rewinddir(DIR* folder) {
    folder->next = reinterpret_cast<const char*>(folder + 1);
}

dirent* readdir(DIR* folder) {
    if (*folder->next == '\0') {
        return nullptr;
    }
    dirent& entry = folder->entry;
    entry.d_ino = 1;  // Some programs skip a 0.
    entry.d_type = static_cast<unsigned char>(*folder->next++);
    folder->next += strlcpy(entry.d_name, folder->next, sizeof entry.d_name) + 1;
    return &entry;
}

int closedir(DIR* folder) {
    std::free(folder);
    return 0;
}

}  // extern "C"
