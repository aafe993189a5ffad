#pragma once

#include "epoc/system/euser.hpp"

namespace clamshell::epoc::sys {

/// What the file server knows of a file or a folder.
struct TEntry {
    std::uint32_t attributes;
    std::int32_t size;
    TTime changed;
    std::array<std::uint32_t, 3> uids;
    std::uint32_t name_length;
    std::array<native::Character, 256> name_characters;

    bool is_read_only() const { return (attributes & 1) != 0; }
    bool is_folder() const { return (attributes & 0x10) != 0; }
    std::span<const native::Character> name() const {
        return {name_characters.data(), name_length % (1 << descriptor_kind_shift)};
    }
};

/// A folder's entries, on the program's heap. Each ends where its name does, so none may be copied.
struct CDir {
    std::int32_t count() const asm("CDir_Count");
    const TEntry& at(std::int32_t index) const asm("CDir_at");
    void destroy(Destroy how) asm("CDir_destroy");
};

enum class Listing : std::uint32_t { everything = 0x16 };
enum class Sorting : std::uint32_t { none = 0 };

/// A session with the file server.
struct RFs : RHandleBase {
    static constexpr std::int32_t default_message_slots = 4;

    Status connect(std::int32_t message_slots) asm("RFs_Connect");
    /// Makes the folders of `path`, up to its last backslash.
    Status make_folders(const TDesC& path) asm("RFs_MkDirAll");
    /// Renames a file, over any that has the new name.
    Status replace(const TDesC& from, const TDesC& to) asm("RFs_Replace");
    Status remove(const TDesC& path) asm("RFs_Delete");
    /// Fails if there is something of the new name.
    Status rename(const TDesC& from, const TDesC& to) asm("RFs_Rename");
    Status entry(const TDesC& path, TEntry& into) asm("RFs_Entry");

    // For these, a folder's path must end in a backslash.
    Status make_folder(const TDesC& path) asm("RFs_MkDir");
    Status remove_folder(const TDesC& path) asm("RFs_RmDir");
    Status list(const TDesC& path, Listing what, Sorting order, CDir*& into) asm("RFs_GetDir");
};

enum class FileMode : std::uint32_t {
    shared_read = 1,
    read_beside_writer = 2,
    exclusive_write = 0x200,
    shared_write = 0x202
};
enum class Whence : std::int32_t { start = 1 };

struct RFile : Opaque<native::file_size> {
    Status open(RFs& session, const TDesC& path, FileMode mode) asm("RFile_Open");
    /// Opens a new, empty file, over any that has the name.
    Status replace(RFs& session, const TDesC& path, FileMode mode) asm("RFile_Replace");
    /// Opens a new file, and fails if there is one of that name.
    Status create(RFs& session, const TDesC& path, FileMode mode) asm("RFile_Create");
    Status seek(Whence whence, std::int32_t& position) asm("RFile_Seek");
    Status size(std::int32_t& into) asm("RFile_Size");
    Status read(TPtr8& into) asm("RFile_Read");
    Status write(const TPtrC8& bytes) asm("RFile_Write");
    Status flush() asm("RFile_Flush");
    void close() asm("RFile_Close");
};

}  // namespace clamshell::epoc::sys
