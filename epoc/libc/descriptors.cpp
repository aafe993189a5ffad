// The calls that take a file descriptor. newlib's own names for them start with an underscore.

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

#include "epoc/libc/console.hpp"
#include "epoc/libc/errors.hpp"
#include "epoc/libc/exit.hpp"
#include "epoc/libc/open_file.hpp"
#include "epoc/runtime/log.hpp"

using namespace clamshell::epoc;
using namespace clamshell::epoc::libc;

namespace {

/// One of the first three is the keyboard, the screen or the log until a file takes its place.
constinit std::array<std::optional<OpenFile>, 64> files;
constinit std::array<bool, 3> standard_closed{};

bool is_standard(int descriptor) {
    return descriptor >= 0 && descriptor <= STDERR_FILENO && !standard_closed[descriptor];
}

template <class Action>
auto with_file(int descriptor, Action action) -> decltype(action(*files[0])) {
    return static_cast<std::size_t>(descriptor) < files.size() && files[descriptor]
               ? action(*files[descriptor])
               : fail(EBADF);
}

[[gnu::destructor(files_priority)]] void close_files() {
    if (_GLOBAL_REENT->__cleanup != nullptr) {
        _GLOBAL_REENT->__cleanup(_GLOBAL_REENT);
    }
    for (std::optional<OpenFile>& file : files) {
        if (file) {
            file->close();
            file.reset();
        }
    }
}

}  // namespace

extern "C" {

int _open(const char* path, int flags, int /*permissions*/) {
    const FileName name(path);
    if (!name) {
        return -1;
    }
    for (int descriptor = 0; descriptor < std::ssize(files); ++descriptor) {
        if (std::optional<OpenFile>& file = files[descriptor]; !file && !is_standard(descriptor)) {
            if (file.emplace().open(name, flags) == 0) {
                return descriptor;
            }
            file.reset();
            return -1;
        }
    }
    return fail(EMFILE);
}

int creat(const char* path, mode_t permissions) {
    return open(path, O_WRONLY | O_CREAT | O_TRUNC, permissions);
}

int _close(int descriptor) {
    if (is_standard(descriptor)) {
        standard_closed[descriptor] = true;
        return 0;
    }
    return with_file(descriptor, [descriptor](OpenFile& file) {
        const int result = file.close();
        files[descriptor].reset();
        return result;
    });
}

ssize_t _read(int descriptor, void* into, std::size_t room) {
    if (descriptor == STDIN_FILENO && is_standard(descriptor)) {
        return static_cast<ssize_t>(read_input({static_cast<char*>(into), room}));
    }
    return with_file(descriptor, [=](OpenFile& file) {
        return file.read({static_cast<std::uint8_t*>(into), room});
    });
}

ssize_t _write(int descriptor, const void* bytes, std::size_t size) {
    if (descriptor == STDIN_FILENO || !is_standard(descriptor)) {
        return with_file(descriptor, [=](OpenFile& file) {
            return file.write({static_cast<const std::uint8_t*>(bytes), size});
        });
    }
    const std::string_view text(static_cast<const char*>(bytes), size);
    if (descriptor == STDOUT_FILENO) {
        write_output(text);
    } else if (result_of(write_to_log(text)) < 0) {
        return -1;
    }
    return static_cast<ssize_t>(size);
}

off_t _lseek(int descriptor, off_t offset, int whence) {
    return is_standard(descriptor)
               ? fail(ESPIPE)
               : with_file(descriptor, [=](OpenFile& file) { return file.seek(offset, whence); });
}

int _fstat(int descriptor, struct stat* facts) {
    *facts = {};
    facts->st_nlink = 1;
    facts->st_mode = (is_standard(descriptor) ? S_IFCHR : S_IFREG) | DEFFILEMODE;
    facts->st_size =
        is_standard(descriptor) ? 0 : with_file(descriptor, [](OpenFile& file) { return file.size(); });
    return facts->st_size < 0 ? -1 : 0;
}

int _isatty(int descriptor) {
    if (is_standard(descriptor) && descriptor != STDERR_FILENO) {
        return 1;
    }
    errno = ENOTTY;
    return 0;
}

int fsync(int descriptor) {
    return with_file(descriptor, [](OpenFile& file) { return file.flush(); });
}

int __real_fflush(FILE* stream);

/// The console puts off painting a flood of lines, but not those that the program asks to have shown.
int __wrap_fflush(FILE* stream) {
    const int result = __real_fflush(stream);
    if (stream == stdout || stream == nullptr) {
        flush_output();
    }
    return result;
}

}  // extern "C"
