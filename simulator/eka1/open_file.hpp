#pragma once

#include <cstddef>
#include <span>

#include "epoc/formats/bytes.hpp"
#include "simulator/drives/drive_folders.hpp"
#include "simulator/eka1/symbian.hpp"
#include "simulator/posix/descriptor.hpp"

namespace clamshell::eka1 {

/// The Symbian code for one of the host's errors. A missing name is taken for a missing folder.
Int error_of(sim::Errno error);

/// The bytes of an open file, which are in memory or in one of the host's files.
class OpenFile {
public:
    /// A position is an `Int`.
    static constexpr std::size_t largest = 0x7FFF'FFFF;

    void attach(epoc::Bytes& bytes) { bytes_ = &bytes; }
    /// Gives it bytes that no other handle sees.
    epoc::Bytes& attach_copy() { return *(bytes_ = &copy_); }
    /// `flags` are those of POSIX.
    Int open(const std::filesystem::path& file, int flags);

    bool is_in_memory() const { return bytes_ != nullptr; }
    std::size_t size() const;
    /// Gives fewer bytes at the file's end.
    Int read(std::size_t position, std::size_t count, epoc::Bytes& into) const;
    Int write(std::size_t position, epoc::ByteView data);
    Int flush() const;

private:
    epoc::Bytes* bytes_ = nullptr;
    epoc::Bytes copy_;
    sim::Descriptor host_;
};

}  // namespace clamshell::eka1
