#include "simulator/storage/file_storage.hpp"

#include <cerrno>
#include <chrono>
#include <filesystem>
#include <thread>
#include <utility>

namespace clamshell::sim {
namespace {

bool is_absence(std::error_code error) {
    return error == std::errc::no_such_file_or_directory;
}

StorageStatus status_of(std::error_code error) {
    if (error == std::errc::no_space_on_device || error == std::errc::file_too_large ||
        error == std::error_condition(EDQUOT, std::generic_category())) {
        return StorageStatus::disk_full;
    }
    if (error == std::errc::read_only_file_system || error == std::errc::permission_denied ||
        error == std::errc::operation_not_permitted) {
        return StorageStatus::read_only;
    }
    return StorageStatus::failed;
}

}  // namespace

FileStorage::FileStorage(std::unique_ptr<Folder> folder, Complain complain, const std::string& program)
    : folder_(std::move(folder)), complain_(std::move(complain)), program_(program) {}

std::error_code FileStorage::open_folder() {
    if (opened_ && folder_->is_in_place()) {
        return {};
    }
    const std::error_code error = folder_->open();
    opened_ = !error;
    locked_ = false;
    return error;
}

// Another copy holds the lock for one write. One that holds it for seconds has been stopped.
void FileStorage::lock() {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + (lock_is_stuck_ ? 0s : 5s);
    if (open_folder()) {
        return;
    }
    while (!(locked_ = folder_->try_lock()) && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(200us);
    }
    lock_is_stuck_ = !locked_;
}

void FileStorage::unlock() {
    if (std::exchange(locked_, false)) {
        folder_->unlock();
    }
}

StorageStatus FileStorage::while_locked(const std::function<StorageStatus()>& change) {
    if (const std::error_code error = open_folder()) {
        return fail("save", error);
    }
    const bool callers_lock = locked_;
    if (!callers_lock) {
        lock();
    }
    if (!locked_) {
        say_once("another program has locked " + folder_->name() + ", so play is not being saved");
        return StorageStatus::in_use;
    }
    StorageStatus status = follow_link();
    status = status == StorageStatus::ok ? change() : status;
    if (!callers_lock) {
        unlock();
    }
    return status;
}

ReadResult FileStorage::read(std::span<std::uint8_t> into) {
    if (open_folder()) {
        // At first, play starts afresh, and a write says what is wrong with the folder.
        unseen_save_ = true;
        return {had_save_ ? StorageStatus::failed : StorageStatus::missing};
    }
    const Transfer got = read_save(into);
    unseen_save_ = got.error && !is_absence(got.error);
    if (unseen_save_) {
        fail("read the save", got.error);
        return {StorageStatus::failed};
    }
    if (const StorageStatus status = follow_link(); status != StorageStatus::ok) {
        return {status, got.size};
    }
    // A link may lead into a folder that is not mounted yet.
    unseen_save_ = got.error && save_ != save_name_;
    had_save_ = had_save_ || !got.error;
    if (unseen_save_ && had_save_) {
        return {StorageStatus::failed};  // Out of reach, which is not the same as removed.
    }
    return {got.error ? StorageStatus::missing : StorageStatus::ok, got.size};
}

Transfer FileStorage::read_save(std::span<std::uint8_t> into) {
    Transfer all{folder_->open_to_read(save_name_)};
    if (all.error) {
        return all;
    }
    Transfer part;
    do {
        part = folder_->read(into.subspan(all.size));
        all.size += part.size;
    } while (part.size > 0 && all.size < into.size());
    folder_->close_file();
    return part.error ? part : all;
}

StorageStatus FileStorage::write(std::span<const std::uint8_t> bytes) {
    require_save_fits(bytes);
    return while_locked([&] { return replace_save(bytes); });
}

StorageStatus FileStorage::replace_save(std::span<const std::uint8_t> bytes) {
    if (unseen_save_ && !is_absence(folder_->find(save_))) {
        if (last_complaint_.empty()) {
            say_once("a save has appeared in " + folder_->name() +
                     " since it was read, and is left as it is");
        }
        return StorageStatus::failed;
    }
    std::error_code error = write_temporary(bytes);
    if (!error) {
        error = folder_->rename(beside_save(temporary_ending), save_);
    }
    if (error) {
        folder_->remove(beside_save(temporary_ending));
        return fail("save", error);
    }
    unseen_save_ = false;
    had_save_ = true;
    // The new save is in place by now, and some file systems cannot flush a folder.
    folder_->flush_name(save_);
    return StorageStatus::ok;
}

std::error_code FileStorage::write_temporary(std::span<const std::uint8_t> bytes) {
    folder_->remove(beside_save(temporary_ending));
    std::error_code error = folder_->create(beside_save(temporary_ending), save_);
    if (error) {
        return error;
    }
    while (!error && !bytes.empty()) {
        const Transfer part = folder_->write(bytes);
        error =
            part.error || part.size > 0 ? part.error : std::make_error_code(std::errc::no_space_on_device);
        bytes = bytes.subspan(part.size);
    }
    if (!error) {
        error = folder_->flush_file();
    }
    const std::error_code on_closing = folder_->close_file();
    return error ? error : on_closing;
}

StorageStatus FileStorage::set_aside() {
    return while_locked([this] { return rename_save_as_damaged(); });
}

StorageStatus FileStorage::rename_save_as_damaged() {
    std::string name;
    std::error_code error;
    for (int number = 1; !error; ++number) {
        name = beside_save(damaged_ending + (number == 1 ? "" : std::to_string(number)));
        error = folder_->find(name);
    }
    if (is_absence(error)) {
        error = folder_->rename(save_, name);
    }
    if (error) {
        return fail("set the save aside", error);
    }
    folder_->flush_name(save_);
    return StorageStatus::ok;
}

StorageStatus FileStorage::follow_link() {
    save_ = save_name_;
    const std::error_code error = folder_->follow_link(save_);
    return error ? fail("follow the save's link to a plain file", error) : StorageStatus::ok;
}

std::string FileStorage::beside_save(const std::string& ending) const {
    return std::filesystem::path(save_).replace_filename(program_ + ending).string();
}

StorageStatus FileStorage::fail(const std::string& action, std::error_code error) {
    say_once("cannot " + action + " in " + folder_->name() + ": " + error.message());
    return status_of(error);
}

void FileStorage::say_once(const std::string& complaint) {
    if (std::exchange(last_complaint_, complaint) != complaint) {
        complain_(complaint);
    }
}

}  // namespace clamshell::sim
