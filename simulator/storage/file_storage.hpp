#pragma once

#include <functional>
#include <memory>
#include <string>

#include "platform/storage.hpp"
#include "simulator/storage/folder.hpp"

namespace clamshell::sim {

/// The save in a state folder. Whatever fails, and whenever the process or the power dies, the folder holds
/// the old save or the new one, whole. If the save is a link, all this happens beside the file that it leads
/// to.
class FileStorage final : public Storage {
public:
    static constexpr const char* own_program = "Clamshell";

    // Each follows the program's name.
    static constexpr const char* save_ending = ".sav";
    static constexpr const char* temporary_ending = ".tmp";
    static constexpr const char* damaged_ending = ".bad";  ///< Later ones have a number after this.

    /// Hears the cause of a failure, which a StorageStatus is too small to carry, but not twice running.
    using Complain = std::function<void(const std::string&)>;

    FileStorage(std::unique_ptr<Folder> folder, Complain complain, const std::string& program = own_program);

    ReadResult read(std::span<std::uint8_t> into) override;
    StorageStatus write(std::span<const std::uint8_t> bytes) override;
    StorageStatus set_aside() override;
    void lock() override;
    void unlock() override;

private:
    std::error_code open_folder();
    /// Runs `change` under the lock, which it takes if the caller has not.
    StorageStatus while_locked(const std::function<StorageStatus()>& change);
    StorageStatus follow_link();
    StorageStatus replace_save(std::span<const std::uint8_t> bytes);
    StorageStatus rename_save_as_damaged();
    std::string beside_save(const std::string& ending) const;
    Transfer read_save(std::span<std::uint8_t> into);
    std::error_code write_temporary(std::span<const std::uint8_t> bytes);
    StorageStatus fail(const std::string& action, std::error_code error);
    void say_once(const std::string& complaint);

    std::unique_ptr<Folder> folder_;
    Complain complain_;
    std::string program_;
    std::string save_name_ = program_ + save_ending;
    std::string save_ = save_name_;  ///< Or where that link led, as of `follow_link`.
    std::string last_complaint_;
    bool opened_ = false;
    bool locked_ = false;
    bool lock_is_stuck_ = false;  ///< The last wait for it was in vain, so the next is not made.
    bool had_save_ = false;
    bool unseen_save_ = false;  ///< There may be a save that could not be read, and it must not be replaced.
};

}  // namespace clamshell::sim
