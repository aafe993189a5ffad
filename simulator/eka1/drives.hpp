#pragma once

#include <map>
#include <string>
#include <vector>

#include "platform/storage.hpp"
#include "simulator/eka1/open_file.hpp"
#include "simulator/eka1/run_package.hpp"

namespace clamshell::eka1 {

/// The phone's files, by their whole names. The save is the host's `Storage`. The package's files are in
/// memory, as is all on a drive that has no folder on the host. Results are Symbian error codes.
class Drives {
public:
    /// All the files in memory together hold no more bytes than this.
    static constexpr std::size_t memory_size = 16 << 20;

    struct Opening {
        enum class Way : std::uint8_t { open, create, replace };
        enum class Sharing : std::uint8_t { exclusive, readers, any };

        Way way = Way::open;
        Sharing sharing = Sharing::exclusive;
        bool writable = false;
    };

    Drives(Storage& storage, const RunOptions& options);

    /// Adds a file of the package, with its drive and folders.
    void install(const std::string& path, const epoc::Bytes& bytes);

    /// The program's save is then C:\System\Apps\NAME\NAME.sav, and its log is NAME.log in that folder of any
    /// drive. For a program that has no save, that name is like any other.
    void belong_to(const std::string& name, bool has_save);

    Int find(const std::string& name, sim::DriveEntry& entry);
    Int list(const std::string& name, std::vector<sim::DriveEntry>& entries);
    Int make_folder(const std::string& name);
    Int make_folders(const std::string& name);
    Int remove_folder(const std::string& name);

    /// A whole file. `path` need not be a good name.
    Int read(const std::string& path, epoc::Bytes& bytes);
    Int open(const std::string& name, Opening opening, OpenFile& file);
    Int write(const std::string& name, OpenFile& file, std::size_t position, epoc::ByteView data);
    Int flush(const std::string& name, const OpenFile& file);
    /// Moves a file or a folder to a name that is free.
    Int rename(const std::string& source, const std::string& target);
    /// Moves a file, in the place of any that was there.
    Int replace(const std::string& source, const std::string& target);
    Int remove(const std::string& name);

    /// Loses the second half of each file in memory that has not been flushed.
    void cut_power();

private:
    struct Label {
        std::string spelling;  ///< Of the last part of the name.
        bool unflushed = false;
    };

    sim::DriveEntry look_up(const std::string& name) const;
    Int create(const std::string& name, const sim::DriveEntry& entry, Opening opening, OpenFile& file);
    Int move(const std::string& source, const std::string& target);
    Int copy(const std::string& source, const std::string& target);
    std::size_t room_in_memory() const;
    /// A save that another program holds can be read only `beside_writer`.
    Int read_save(epoc::Bytes& bytes, bool beside_writer);
    Int replace_save(const std::string& source);
    Int set_save_aside(const std::string& name);

    Storage& storage_;
    const RunOptions& options_;
    sim::DriveFolders folders_;
    Files own_files_;
    Files& files_;
    std::map<std::string, Label> labels_;  ///< By the same keys as `files_`.
    std::string save_name_;
    std::string save_key_;
    std::string stem_;  ///< The save's folded name, without its ending.
};

}  // namespace clamshell::eka1
