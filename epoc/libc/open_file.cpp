#include "epoc/libc/open_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <utility>

#include "epoc/libc/errors.hpp"

namespace clamshell::epoc::libc {

using sys::Status;

int OpenFile::open(const FileName& name, int flags) {
    flags_ = flags;
    const auto has = [flags](int wanted) { return (flags & wanted) == wanted; };
    const bool writes = (flags & O_ACCMODE) != O_RDONLY;
    const sys::FileMode mode = writes ? sys::FileMode::shared_write : sys::FileMode::read_beside_writer;
    sys::RFs& server = file_server();

    Status status = Status::ok;
    if (has(O_CREAT | O_EXCL)) {
        return result_of(file_.create(server, name.text(), mode));
    }
    if (writes && has(O_TRUNC)) {
        struct stat facts {};
        status = has(O_CREAT) ? Status::ok : name.look_up(facts);
        status = failed(status) ? status : file_.replace(server, name.text(), mode);
    } else {
        status = file_.open(server, name.text(), mode);
        if (status == Status::not_found && has(O_CREAT)) {
            status = file_.create(server, name.text(), mode);
        }
    }
    return failed(status) && name.is_folder() ? fail(EISDIR) : result_of(status);
}

/// A write past the end first fills the gap with zeros.
Status OpenFile::go_to_position(bool to_write) {
    const bool appends = to_write && (flags_ & O_APPEND) != 0;
    if (server_is_at_position_ && !appends) {
        return Status::ok;
    }
    std::int32_t reached = 0;
    if (const Status status = file_.size(reached); failed(status)) {
        return status;
    }
    position_ = appends ? reached : position_;
    reached = std::min<std::int32_t>(reached, position_);
    Status status = file_.seek(sys::Whence::start, reached);
    while (to_write && reached < position_ && !failed(status)) {
        const std::array<std::uint8_t, 512> zeros{};
        const std::size_t count = std::min<std::size_t>(zeros.size(), position_ - reached);
        status = file_.write(sys::TPtrC8({zeros.data(), count}));
        reached += static_cast<std::int32_t>(count);
    }
    server_is_at_position_ = reached == position_ && !failed(status);
    return status;
}

ssize_t OpenFile::read(std::span<std::uint8_t> into) {
    if ((flags_ & O_ACCMODE) == O_WRONLY) {
        return fail(EBADF);
    }
    sys::TPtr8 bytes(into);
    Status status = go_to_position(false);
    status = failed(status) ? status : file_.read(bytes);
    if (failed(status)) {
        server_is_at_position_ = false;
        return result_of(status);
    }
    position_ += static_cast<off_t>(bytes.length());
    return static_cast<ssize_t>(bytes.length());
}

ssize_t OpenFile::write(std::span<const std::uint8_t> bytes) {
    if ((flags_ & O_ACCMODE) == O_RDONLY) {
        return fail(EBADF);
    }
    unflushed_ = true;
    Status status = go_to_position(true);
    status = failed(status) ? status : file_.write(sys::TPtrC8(bytes));
    if (failed(status)) {
        server_is_at_position_ = false;
        return result_of(status);
    }
    position_ += static_cast<off_t>(bytes.size());
    return static_cast<ssize_t>(bytes.size());
}

off_t OpenFile::seek(off_t offset, int whence) {
    const off_t from = whence == SEEK_SET   ? 0
                       : whence == SEEK_CUR ? position_
                       : whence == SEEK_END ? size()
                                            : fail(EINVAL);
    off_t to = 0;
    if (from < 0) {
        return -1;
    }
    if (__builtin_add_overflow(from, offset, &to) || to < 0) {
        return fail(EINVAL);
    }
    server_is_at_position_ = server_is_at_position_ && to == position_;
    return position_ = to;
}

off_t OpenFile::size() {
    std::int32_t size = 0;
    return result_of(file_.size(size)) < 0 ? -1 : size;
}

int OpenFile::flush() {
    return std::exchange(unflushed_, false) ? result_of(file_.flush()) : 0;
}

int OpenFile::close() {
    const int result = flush();
    file_.close();
    return result;
}

}  // namespace clamshell::epoc::libc
