// The calls that take the name of a file or a folder.

#include <unistd.h>

#include <cstdio>
#include <cstring>

#include "epoc/libc/errors.hpp"
#include "epoc/libc/file_name.hpp"

using namespace clamshell;
using namespace clamshell::epoc::libc;
using epoc::sys::Status;

namespace {

/// It errs towards true, for a few marks that differ as letters do.
bool differ_only_in_case(const Path& first, const Path& second) {
    return std::ranges::equal(first.characters(), second.characters(),
                              [](char16_t a, char16_t b) { return (a | 0x20) == (b | 0x20); });
}

/// As a system call's result, but -1 with ENOTDIR for a file.
int require_folder(const FileName& name) {
    struct stat facts {};
    return !name || result_of(name.look_up(facts)) < 0 ? -1 : S_ISDIR(facts.st_mode) ? 0 : fail(ENOTDIR);
}

}  // namespace

extern "C" {

int _stat(const char* path, struct stat* facts) {
    const FileName name(path);
    return name ? result_of(name.look_up(*facts)) : -1;
}

int _unlink(const char* path) {
    const FileName name(path);
    return !name ? -1 : name.is_folder() ? fail(EISDIR) : result_of(file_server().remove(name.text()));
}

/// Weak, as newlib has one that leaves folders alone.
[[gnu::weak]] int remove(const char* path) {
    const int result = _unlink(path);
    return result < 0 && errno == EISDIR ? rmdir(path) : result;
}

/// Weak too: newlib's wants links.
[[gnu::weak]] int rename(const char* from, const char* to) {
    const FileName source(from);
    const FileName target(to);
    struct stat facts {};
    if (!source || !target || result_of(source.look_up(facts)) < 0) {
        return -1;
    }
    if (source.path().characters()[0] != target.path().characters()[0]) {
        return fail(EXDEV);
    }
    if (source.path().characters() == target.path().characters()) {
        return 0;
    }
    if (S_ISDIR(facts.st_mode) || differ_only_in_case(source.path(), target.path())) {
        return result_of(file_server().rename(source.text(), target.text()));
    }
    return target.is_folder() ? fail(EISDIR) : result_of(file_server().replace(source.text(), target.text()));
}

int mkdir(const char* path, mode_t /*permissions*/) {
    const FileName name(path);
    struct stat facts {};
    return !name                          ? -1
           : !failed(name.look_up(facts)) ? fail(EEXIST)
                                          : result_of(file_server().make_folder(name.as_folder()));
}

int _mkdir(const char* path, mode_t permissions) {
    return mkdir(path, permissions);
}

int rmdir(const char* path) {
    const FileName name(path);
    if (require_folder(name) < 0) {
        return -1;
    }
    const Status status = file_server().remove_folder(name.as_folder());
    return status == Status::in_use ? fail(ENOTEMPTY) : result_of(status);
}

int chdir(const char* path) {
    const FileName name(path);
    if (require_folder(name) < 0) {
        return -1;
    }
    current_folder() = name.path();
    return 0;
}

char* getcwd(char* into, std::size_t room) {
    std::array<char, 3 * Path::most_characters + 1> text{};
    char* end = text.data();
    for (const char16_t character : current_folder().characters()) {
        std::array<char, 3> bytes{};
        end = std::ranges::copy(utf8::encode(character == '\\' ? '/' : character, bytes), end).out;
    }
    if (into == nullptr) {
        return strdup(text.data());
    }
    if (strlcpy(into, text.data(), room) >= room) {
        errno = ERANGE;
        return nullptr;
    }
    return into;
}

}  // extern "C"
