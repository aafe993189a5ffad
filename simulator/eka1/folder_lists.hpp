#pragma once

#include <map>
#include <vector>

#include "simulator/drives/drive_folders.hpp"
#include "simulator/eka1/thread.hpp"

namespace clamshell::eka1 {

/// Fills in a whole TEntry.
void put_entry(const Thread& thread, Address at, const sim::DriveEntry& entry);

/// One program's CDir objects. Each lies on its heap, with entries that are cut to their names' lengths.
class FolderLists {
public:
    explicit FolderLists(Thread& thread) : thread_(thread) {}

    /// 0 if the heap is full.
    Address create(const std::vector<sim::DriveEntry>& entries);
    Int count(Address self);
    Address at(Address self, Word index);
    void destroy(Address self, Word flag);

private:
    Thread& thread_;
    /// The addresses of each list's entries. They share a heap cell, which starts with the first.
    std::map<Handle, std::vector<Address>> lists_;
};

}  // namespace clamshell::eka1
