#pragma once

#include <sys/stat.h>

#include "epoc/system/efsrv.hpp"
#include "platform/path.hpp"

namespace clamshell::epoc::libc {

sys::RFs& file_server();

/// Where a relative name starts. At first it is the program's own folder.
Path& current_folder();

/// A name that the program has given, as the file server wants it.
class FileName {
public:
    explicit FileName(const char* name);

    /// False if no file can have the name, and then `errno` says why.
    explicit operator bool() const { return valid_; }
    const Path& path() const { return path_; }

    using Text = sys::TBufC<Path::most_characters + 1>;
    const Text& text() const { return text_; }
    Text as_folder() const { return path_.is_root() ? text_ : Text(text_) << '\\'; }

    sys::Status look_up(struct stat& facts) const;
    bool is_folder() const;

private:
    Path path_;
    Text text_;
    bool valid_ = false;
};

}  // namespace clamshell::epoc::libc
