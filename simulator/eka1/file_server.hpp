#pragma once

#include <map>
#include <memory>
#include <string>

#include "simulator/eka1/drives.hpp"
#include "simulator/eka1/folder_lists.hpp"
#include "simulator/eka1/thread.hpp"

namespace clamshell::eka1 {

/// EFSRV: one program's sessions, open files and lists of folders.
class FileServer {
public:
    FileServer(Drives& drives, Thread& thread) : drives_(drives), thread_(thread), lists_(thread) {}

    Int connect(Address self);
    Int make_folder(Address self, Address path) { return drives_.make_folder(folder_in(self, path)); }
    Int make_folders(Address self, Address path) { return drives_.make_folders(folder_in(self, path)); }
    Int remove_folder(Address self, Address path) { return drives_.remove_folder(folder_in(self, path)); }
    Int rename(Address self, Address from, Address to);
    Int rename_over(Address self, Address from, Address to);
    Int remove(Address self, Address path);
    Int entry(Address self, Address path, Address result);

    Int list(Address self, Address path, Word mask, Word order, Address result);
    Int list_size(Address self) { return lists_.count(self); }
    Address list_entry(Address self, Word index) { return lists_.at(self, index); }
    void destroy_list(Address self, Word flag) { lists_.destroy(self, flag); }

    Int open(Address self, Address session, Address path, Word mode) {
        return open_file(self, session, path, mode, Drives::Opening::Way::open);
    }
    Int create(Address self, Address session, Address path, Word mode) {
        return open_file(self, session, path, mode, Drives::Opening::Way::create);
    }
    Int replace(Address self, Address session, Address path, Word mode) {
        return open_file(self, session, path, mode, Drives::Opening::Way::replace);
    }
    Int read(Address self, Address buffer);
    Int write(Address self, Address data);
    /// What is left of a `write` that is cut short.
    void write_half(Address self, Address data);
    Int seek(Address self, Word whence, Address position);
    Int size(Address self, Address result);
    Int flush(Address self);
    void close(Address self);

private:
    struct File {
        Handle session;
        std::string name;
        Drives::Opening opening;
        std::unique_ptr<OpenFile> contents = std::make_unique<OpenFile>();
        std::size_t position = 0;
    };

    std::string path_in(Address session, Address descriptor) const;
    /// These give an empty name for a bad one, which `Drives` refuses.
    std::string name_in(Address session, Address descriptor) const;
    /// All that follows the last backslash is ignored.
    std::string folder_in(Address session, Address descriptor) const;
    /// A handle on that file, or on one within that folder.
    const File* user_of(const std::string& name) const;
    Int open_file(Address self, Address session, Address path, Word mode, Drives::Opening::Way way);
    File& file_in(Address self);
    Int store(File& file, epoc::ByteView data);

    Drives& drives_;
    Thread& thread_;
    FolderLists lists_;
    std::map<Handle, File> files_;
};

}  // namespace clamshell::eka1
