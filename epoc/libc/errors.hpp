#pragma once

#include <cerrno>

#include "epoc/system/types.hpp"

namespace clamshell::epoc::libc {

/// Sets `errno`, and gives what a call returns when it fails.
inline int fail(int error) {
    errno = error;
    return -1;
}

constexpr int errno_for(sys::Status status) {
    using enum sys::Status;
    switch (status) {
    case not_found:
    case path_not_found:
        return ENOENT;
    case no_memory:
        return ENOMEM;
    case exists:
        return EEXIST;
    case in_use:
        return EBUSY;
    case not_ready:
        return ENODEV;
    case access_denied:
        return EACCES;
    case disk_full:
        return ENOSPC;
    case bad_name:
        return EINVAL;
    default:
        return EIO;
    }
}

/// 0, or else as `fail`.
inline int result_of(sys::Status status) {
    return failed(status) ? fail(errno_for(status)) : 0;
}

}  // namespace clamshell::epoc::libc
