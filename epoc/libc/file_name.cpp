#include "epoc/libc/file_name.hpp"

#include "epoc/app/running.hpp"
#include "epoc/identity.hpp"
#include "epoc/libc/clock.hpp"
#include "epoc/libc/errors.hpp"
#include "epoc/runtime/log.hpp"

namespace clamshell::epoc::libc {

sys::RFs& file_server() {
    return running.host->file_server();
}

Path& current_folder() {
    static Path folder = [] {
        Path own(own_drive());
        own.follow({applications_folder.data() + 1, applications_folder.size() - 1});
        own.follow(program_identity.name.data());
        return own;
    }();
    return folder;
}

FileName::FileName(const char* name) : path_(current_folder()) {
    if (const Path::Problem problem = path_.follow(name); problem != Path::Problem::none) {
        fail(problem == Path::Problem::empty      ? ENOENT
             : problem == Path::Problem::too_long ? ENAMETOOLONG
                                                  : EINVAL);
        return;
    }
    for (const char16_t character : path_.characters()) {
        const std::optional<sys::native::Character> code = sys::native::code_of(character);
        if (!code) {
            fail(EINVAL);
            return;
        }
        text_.append(*code);
    }
    valid_ = true;
}

sys::Status FileName::look_up(struct stat& facts) const {
    facts = {};
    facts.st_nlink = 1;
    sys::TEntry entry{};
    if (path_.is_root()) {
        // A root has no entry, but the answer about any name in it says whether the drive is there.
        facts.st_mode = S_IFDIR | ACCESSPERMS;
        const sys::Status status = file_server().entry(Text(text_) << "System", entry);
        return is_absence(status) ? sys::Status::ok : status;
    }
    const sys::Status status = file_server().entry(text_, entry);
    facts.st_mode = entry.is_folder()      ? S_IFDIR | ACCESSPERMS
                    : entry.is_read_only() ? S_IFREG | S_IRUSR | S_IRGRP | S_IROTH
                                           : S_IFREG | DEFFILEMODE;
    facts.st_size = entry.size;
    facts.st_atim = facts.st_ctim = facts.st_mtim = since_1970(entry.changed.microseconds());
    return status;
}

bool FileName::is_folder() const {
    struct stat facts {};
    return !failed(look_up(facts)) && S_ISDIR(facts.st_mode);
}

}  // namespace clamshell::epoc::libc
