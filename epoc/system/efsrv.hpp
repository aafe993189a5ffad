#pragma once

#include "epoc/system/euser.hpp"

#define EFSRV(...) EPOC_IMPORT("EFSRV[100039e4].DLL", __VA_ARGS__)

namespace clamshell::epoc::sys {

/// A session with the file server.
struct RFs : RHandleBase {
    static constexpr std::int32_t default_message_slots = 4;

    EFSRV(18, Status connect(std::int32_t message_slots));
    /// Makes the folders of `path`, up to its last backslash.
    EFSRV(85, Status make_folders(const Text& path));
    /// Renames a file, over any that has the new name.
    EFSRV(150, Status replace(const Text& from, const Text& to));
    EFSRV(29, Status remove(const Text& path));
};

enum class FileMode : std::uint32_t { shared_read = 1, exclusive_write = 0x200 };

struct RFile : Opaque<8> {
    EFSRV(121, Status open(RFs& session, const Text& path, FileMode mode));
    /// Opens a new, empty file, over any that has the name.
    EFSRV(151, Status replace(RFs& session, const Text& path, FileMode mode));
    EFSRV(136, Status read(TPtr8& into));
    EFSRV(194, Status write(const TPtrC8& bytes));
    EFSRV(50, Status flush());
    EFSRV(15, void close());
};

}  // namespace clamshell::epoc::sys
