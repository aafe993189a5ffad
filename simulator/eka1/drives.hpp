#pragma once

#include <set>
#include <string>

#include "epoc/formats/bytes.hpp"
#include "platform/storage.hpp"
#include "simulator/eka1/run_package.hpp"
#include "simulator/eka1/symbian.hpp"

namespace clamshell::eka1 {

/// The phone's files, by full path, in lower case. All are in memory but the save, which is the
/// host's `Storage`. Results are Symbian error codes.
class Drives {
public:
    Drives(Storage& storage, const RunOptions& options);

    /// Adds a file of the package, with its drive and folders.
    void install(const std::string& path, const epoc::Bytes& bytes);

    /// Its save is then C:\System\Apps\NAME\NAME.sav.
    void keep_save_of(const std::string& name);

    Int make_folders(const std::string& path);
    /// A save that another program holds can be read only `beside_writer`.
    Int read(const std::string& path, epoc::Bytes& bytes, bool beside_writer = false);
    /// Makes an empty file, in the place of any that was there.
    Int create(const std::string& path);
    void write(const std::string& path, const epoc::Bytes& bytes);
    void flush(const std::string& path);
    Int rename(const std::string& source, const std::string& target);
    Int remove(const std::string& path);

    /// Loses the second half of each file that has not been flushed.
    void cut_power();

private:
    bool add_folders(const std::string& path);
    Int check_name(const std::string& path) const;
    Int check_folder(const std::string& path) const;
    Int check_file(const std::string& path) const;
    Int read_save(epoc::Bytes& bytes, bool beside_writer);
    Int set_save_aside(const std::string& path);

    Storage& storage_;
    Files own_files_;
    Files& files_;
    std::string save_path_;
    std::string set_aside_stem_;
    std::set<std::string> folders_;  ///< Each ends in a backslash.
    std::set<std::string> unflushed_;
};

}  // namespace clamshell::eka1
