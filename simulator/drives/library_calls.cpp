// Stands in for the C library's calls that take a file's name, in a program's desktop build and in its tests.
// Being in the executable, these are called by the C++ library too. Unless a program's drives are in force,
// each goes straight on to the function that it hides.

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "simulator/drives/drive_scope.hpp"
#include "simulator/drives/program_drives.hpp"

namespace clamshell::sim {
namespace {

template <class Function>
Function* hidden(const char* call) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, call));
}

int result_of(Errno error) {
    errno = error != 0 ? error : errno;
    return error != 0 ? -1 : 0;
}

/// `action` takes the program's drives, and gives an `Errno`.
template <class Action>
int on_drives(Action action) {
    ProgramDrives& drives = *drives_in_force;
    const Errno former = errno;
    const Errno error = outside_drives([&] { return action(drives); });
    errno = former;
    return result_of(error);
}

/// The same, for an action that takes the drives' folders and a whole name.
template <class Action>
int on_name(const char* path, Action action) {
    return on_drives([&](ProgramDrives& drives) {
        std::string name;
        const Errno error = drives.follow(path, name);
        return error != 0 ? error : action(drives.folders(), name);
    });
}

Errno check_opening(const DriveFolders& folders, const std::string& name, const DriveEntry& entry,
                    int flags) {
    if (entry.error != 0 || !entry.exists()) {
        return entry.error == 0 && (flags & O_CREAT) != 0 ? folders.prepare(name, entry) : entry.absence();
    }
    if ((flags & (O_CREAT | O_EXCL)) == (O_CREAT | O_EXCL)) {
        return EEXIST;
    }
    if (entry.is_folder()) {
        return EISDIR;
    }
    return entry.read_only && (flags & O_ACCMODE) != O_RDONLY ? EACCES : 0;
}

/// Gives `call` the host's name for the file.
template <class Call>
auto open_with(const char* path, int flags, Call call) {
    if (drives_in_force == nullptr || path == nullptr) {
        return call(path);
    }
    DriveEntry entry;
    if (on_name(path, [&](const DriveFolders& folders, const std::string& name) {
            entry = folders.find(name);
            return check_opening(folders, name, entry, flags);
        }) == 0) {
        return call(entry.host.c_str());
    }
    // The call must fail in its own way: `freopen` closes its stream.
    const Errno error = errno;
    const auto failure = call("");
    errno = error;
    return failure;
}

int flags_of(const char* mode) {
    if (mode[0] == 'r') {
        return std::strchr(mode, '+') != nullptr ? O_RDWR : O_RDONLY;
    }
    return O_WRONLY | O_CREAT | (std::strchr(mode, 'x') != nullptr ? O_EXCL : 0);
}

FILE* open_stream(const char* call, const char* path, const char* mode) {
    return open_with(path, flags_of(mode), [&](const char* file) {
        return hidden<FILE*(const char*, const char*)>(call)(file, mode);
    });
}

FILE* reopen_stream(const char* call, const char* path, const char* mode, FILE* stream) {
    return open_with(path, flags_of(mode), [&](const char* file) {
        return hidden<FILE*(const char*, const char*, FILE*)>(call)(file, mode, stream);
    });
}

/// A device has no permissions, so those that a program asks for count for nothing.
int open_descriptor(const char* call, const char* path, int flags, mode_t mode) {
    mode = drives_in_force != nullptr ? 0666 : mode;
    return open_with(path, flags, [&](const char* file) {
        return hidden<int(const char*, int, ...)>(call)(file, flags, mode);
    });
}

/// The letters that take the place of the pattern's last six go back to the program.
int open_unique(const char* call, char* pattern) {
    return open_with(pattern, O_RDWR | O_CREAT, [&](const char* file) {
        constexpr std::size_t letters = 6;
        std::string chosen = file;
        const int descriptor = hidden<int(char*)>(call)(chosen.data());
        if (descriptor >= 0 && std::strlen(pattern) >= letters) {
            chosen.copy(pattern + std::strlen(pattern) - letters, letters, chosen.size() - letters);
        }
        return descriptor;
    });
}

mode_t mode_in(std::va_list rest, int flags) {
    return (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0;
}

/// A device has no links, so a program's `lstat` is `following`.
template <class Facts>
int describe(const char* call, const char* following, const char* path, Facts* facts) {
    if (drives_in_force == nullptr) {
        return hidden<int(const char*, Facts*)>(call)(path, facts);
    }
    return on_drives([&](const ProgramDrives& drives) {
        const DriveEntry entry = drives.find(path);
        if (entry.absence() == 0 && entry.on_host) {
            return hidden<int(const char*, Facts*)>(following)(entry.host.c_str(), facts) == 0 ? 0 : errno;
        }
        *facts = {};
        facts->st_mode = S_IFDIR | ACCESSPERMS;
        facts->st_nlink = 1;
        facts->st_mtime = entry.modified;
        return entry.absence();
    });
}

ProgramDrives::Listing* listing_of(DIR* folder) {
    if (drives_in_force == nullptr) {
        return nullptr;
    }
    const auto found = drives_in_force->listings().find(folder);
    return found != drives_in_force->listings().end() ? &found->second : nullptr;
}

template <class Record>
Record* read_folder(const char* call, DIR* folder) {
    ProgramDrives::Listing* const listing = listing_of(folder);
    if (listing == nullptr) {
        return hidden<Record*(DIR*)>(call)(folder);
    }
    if (listing->next == listing->entries.size()) {
        return nullptr;
    }
    const DriveEntry& entry = listing->entries[listing->next++];
    Record& record = std::get<Record>(listing->latest) = {};
    record.d_ino = 1;  // Some programs skip a 0.
    record.d_type = entry.is_folder() ? DT_DIR : DT_REG;
    entry.name.copy(record.d_name, sizeof record.d_name - 1);
    return &record;
}

}  // namespace

// Each has a name of its own in C++, since the library's headers wrap and rename theirs.
#define STAND_IN(result, name, ...)                                                    \
    [[gnu::visibility("default")]] result stand_in_##name(__VA_ARGS__) __asm__(#name); \
    result stand_in_##name(__VA_ARGS__)

STAND_IN(FILE*, fopen, const char* path, const char* mode) {
    return open_stream("fopen", path, mode);
}

STAND_IN(FILE*, fopen64, const char* path, const char* mode) {
    return open_stream("fopen64", path, mode);
}

STAND_IN(FILE*, freopen, const char* path, const char* mode, FILE* stream) {
    return reopen_stream("freopen", path, mode, stream);
}

STAND_IN(FILE*, freopen64, const char* path, const char* mode, FILE* stream) {
    return reopen_stream("freopen64", path, mode, stream);
}

STAND_IN(int, open, const char* path, int flags, ...) {
    std::va_list rest;
    va_start(rest, flags);
    const mode_t mode = mode_in(rest, flags);
    va_end(rest);
    return open_descriptor("open", path, flags, mode);
}

STAND_IN(int, open64, const char* path, int flags, ...) {
    std::va_list rest;
    va_start(rest, flags);
    const mode_t mode = mode_in(rest, flags);
    va_end(rest);
    return open_descriptor("open64", path, flags, mode);
}

STAND_IN(int, __open_2, const char* path, int flags) {
    return open_descriptor("__open_2", path, flags, 0);
}

STAND_IN(int, __open64_2, const char* path, int flags) {
    return open_descriptor("__open64_2", path, flags, 0);
}

STAND_IN(int, creat, const char* path, mode_t mode) {
    return open_descriptor("open", path, O_WRONLY | O_CREAT | O_TRUNC, mode);
}

STAND_IN(int, creat64, const char* path, mode_t mode) {
    return open_descriptor("open64", path, O_WRONLY | O_CREAT | O_TRUNC, mode);
}

STAND_IN(int, mkstemp, char* pattern) {
    return open_unique("mkstemp", pattern);
}

STAND_IN(int, mkstemp64, char* pattern) {
    return open_unique("mkstemp64", pattern);
}

STAND_IN(int, stat, const char* path, struct stat* facts) {
    return describe("stat", "stat", path, facts);
}

STAND_IN(int, stat64, const char* path, struct stat64* facts) {
    return describe("stat64", "stat64", path, facts);
}

STAND_IN(int, lstat, const char* path, struct stat* facts) {
    return describe("lstat", "stat", path, facts);
}

STAND_IN(int, lstat64, const char* path, struct stat64* facts) {
    return describe("lstat64", "stat64", path, facts);
}

STAND_IN(int, access, const char* path, int wanted) {
    if (drives_in_force == nullptr) {
        return hidden<int(const char*, int)>("access")(path, wanted);
    }
    return on_drives([&](const ProgramDrives& drives) {
        const DriveEntry entry = drives.find(path);
        return entry.read_only && (wanted & W_OK) != 0 ? EACCES : entry.absence();
    });
}

STAND_IN(int, mkdir, const char* path, mode_t mode) {
    if (drives_in_force == nullptr) {
        return hidden<int(const char*, mode_t)>("mkdir")(path, mode);
    }
    return on_name(path,
                   [](DriveFolders& folders, const std::string& name) { return folders.make_folder(name); });
}

STAND_IN(int, rmdir, const char* path) {
    if (drives_in_force == nullptr) {
        return hidden<int(const char*)>("rmdir")(path);
    }
    return on_name(
        path, [](DriveFolders& folders, const std::string& name) { return folders.remove_folder(name); });
}

STAND_IN(int, unlink, const char* path) {
    if (drives_in_force == nullptr) {
        return hidden<int(const char*)>("unlink")(path);
    }
    return on_name(path,
                   [](DriveFolders& folders, const std::string& name) { return folders.remove_file(name); });
}

STAND_IN(int, remove, const char* path) {
    if (drives_in_force == nullptr) {
        return hidden<int(const char*)>("remove")(path);
    }
    return on_name(path, [](DriveFolders& folders, const std::string& name) {
        return folders.find(name).is_folder() ? folders.remove_folder(name) : folders.remove_file(name);
    });
}

STAND_IN(int, rename, const char* from, const char* to) {
    if (drives_in_force == nullptr) {
        return hidden<int(const char*, const char*)>("rename")(from, to);
    }
    return on_drives([&](ProgramDrives& drives) {
        std::string source;
        std::string target;
        Errno error = drives.follow(from, source);
        error = error != 0 ? error : drives.follow(to, target);
        return error != 0 ? error : drives.folders().rename(source, target);
    });
}

STAND_IN(DIR*, opendir, const char* path) {
    const auto open_folder = hidden<DIR*(const char*)>("opendir");
    if (drives_in_force == nullptr) {
        return open_folder(path);
    }
    DIR* folder = nullptr;
    auto& listings = drives_in_force->listings();
    on_name(path, [&](const DriveFolders& folders, const std::string& name) {
        const DriveEntry entry = folders.find(name);
        if (const Errno error = entry.absence_of_folder(); error != 0) {
            return error;
        }
        // The library's own object is never read. It is only a handle, which every call accepts.
        folder = open_folder(entry.on_host ? entry.host.c_str() : "/");
        if (folder == nullptr) {
            return errno;
        }
        listings[folder] = {folders.list(name)};
        return 0;
    });
    return folder;
}

STAND_IN(dirent*, readdir, DIR* folder) {
    return read_folder<dirent>("readdir", folder);
}

STAND_IN(dirent64*, readdir64, DIR* folder) {
    return read_folder<dirent64>("readdir64", folder);
}

STAND_IN(void, rewinddir, DIR* folder) {
    if (ProgramDrives::Listing* const listing = listing_of(folder)) {
        listing->next = 0;
    }
    hidden<void(DIR*)>("rewinddir")(folder);
}

STAND_IN(int, closedir, DIR* folder) {
    if (drives_in_force != nullptr) {
        drives_in_force->listings().erase(folder);
    }
    return hidden<int(DIR*)>("closedir")(folder);
}

STAND_IN(int, chdir, const char* path) {
    if (drives_in_force == nullptr) {
        return hidden<int(const char*)>("chdir")(path);
    }
    return on_drives([&](ProgramDrives& drives) { return drives.change_folder(path); });
}

STAND_IN(char*, getcwd, char* buffer, std::size_t size) {
    if (drives_in_force == nullptr) {
        return hidden<char*(char*, std::size_t)>("getcwd")(buffer, size);
    }
    const std::string folder = drives_in_force->current_folder();
    if (buffer == nullptr && size == 0) {
        return strdup(folder.c_str());
    }
    if (result_of(size <= folder.size() ? ERANGE : 0) != 0) {
        return nullptr;
    }
    buffer = buffer != nullptr ? buffer : static_cast<char*>(std::malloc(size));
    return buffer != nullptr ? static_cast<char*>(std::memcpy(buffer, folder.c_str(), folder.size() + 1))
                             : nullptr;
}

STAND_IN(char*, __getcwd_chk, char* buffer, std::size_t size, std::size_t room) {
    return size > room ? hidden<char*(char*, std::size_t, std::size_t)>("__getcwd_chk")(buffer, size, room)
                       : stand_in_getcwd(buffer, size);
}

/// AddressSanitizer calls this before it opens the executable to name the lines of its report.
STAND_IN(void, __asan_on_error, void) {
    drives_in_force = nullptr;
}

}  // namespace clamshell::sim
