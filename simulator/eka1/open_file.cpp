#include "simulator/eka1/open_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>

namespace clamshell::eka1 {

Int error_of(sim::Errno error) {
    switch (error) {
    case 0:
        return error::none;
    case ENOENT:
    case ENOTDIR:
        return error::path_not_found;
    case EEXIST:
        return error::exists;
    case EBUSY:
    case ENOTEMPTY:
    case ETXTBSY:
        return error::in_use;
    case ENODEV:
        return error::not_ready;
    case EACCES:
    case EISDIR:
    case EPERM:
    case EROFS:
        return error::access_denied;
    case EDQUOT:
    case EFBIG:
    case ENOSPC:
        return error::disk_full;
    case EINVAL:
    case ENAMETOOLONG:
        return error::bad_name;
    case EXDEV:
        return error::argument;
    case EMFILE:
    case ENFILE:
    case ENOMEM:
        return error::no_memory;
    default:
        return error::general;
    }
}

Int OpenFile::open(const std::filesystem::path& file, int flags) {
    return error_of(host_.adopt(::open(file.c_str(), flags | O_CLOEXEC, 0666)).value());
}

std::size_t OpenFile::size() const {
    if (is_in_memory()) {
        return bytes_->size();
    }
    struct stat facts {};
    fstat(host_.get(), &facts);
    return std::min<std::size_t>(facts.st_size, largest);
}

Int OpenFile::read(std::size_t position, std::size_t count, epoc::Bytes& into) const {
    into.resize(std::min(count, std::max(size(), position) - position));
    if (is_in_memory()) {
        std::copy_n(bytes_->data() + position, into.size(), into.data());
        return error::none;
    }
    const ssize_t got = sim::uninterrupted(
        [&] { return pread(host_.get(), into.data(), into.size(), static_cast<off_t>(position)); });
    const Int result = error_of(got < 0 ? errno : 0);
    into.resize(std::max<ssize_t>(got, 0));
    return result;
}

Int OpenFile::write(std::size_t position, epoc::ByteView data) {
    if (position + data.size() > largest) {
        return error::disk_full;
    }
    if (is_in_memory()) {
        bytes_->resize(std::max(bytes_->size(), position + data.size()));
        std::copy(data.begin(), data.end(), bytes_->data() + position);
        return error::none;
    }
    while (!data.empty()) {
        const ssize_t put = sim::uninterrupted(
            [&] { return pwrite(host_.get(), data.data(), data.size(), static_cast<off_t>(position)); });
        if (put <= 0) {
            return error_of(put < 0 ? errno : ENOSPC);
        }
        position += put;
        data = data.subspan(put);
    }
    return error::none;
}

Int OpenFile::flush() const {
    return error_of(is_in_memory() || sim::uninterrupted([&] { return fsync(host_.get()); }) == 0 ? 0
                                                                                                  : errno);
}

}  // namespace clamshell::eka1
