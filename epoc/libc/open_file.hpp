#pragma once

#include <sys/types.h>

#include "epoc/libc/file_name.hpp"

namespace clamshell::epoc::libc {

/// An RFile that behaves as a POSIX file does. A call that fails sets `errno` and gives -1.
class OpenFile {
public:
    int open(const FileName& name, int flags);

    ssize_t read(std::span<std::uint8_t> into);
    ssize_t write(std::span<const std::uint8_t> bytes);
    off_t seek(off_t offset, int whence);
    off_t size();
    int flush();
    /// The file is closed even if its last bytes cannot be stored.
    int close();

private:
    sys::Status go_to_position(bool to_write);

    sys::RFile file_;
    int flags_ = 0;
    /// It may lie past the end, which the server's cannot.
    off_t position_ = 0;
    bool server_is_at_position_ = true;
    bool unflushed_ = false;
};

}  // namespace clamshell::epoc::libc
