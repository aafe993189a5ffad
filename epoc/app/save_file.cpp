#include "epoc/app/save_file.hpp"

#include "epoc/app/own_files.hpp"
#include "epoc/system/panic.hpp"

namespace clamshell::epoc {
namespace {

using sys::Status;

StorageStatus outcome_of(Status status) {
    if (status == Status::disk_full) {
        return StorageStatus::disk_full;
    }
    if (status == Status::access_denied) {
        return StorageStatus::read_only;
    }
    if (status == Status::in_use) {
        return StorageStatus::in_use;
    }
    return failed(status) ? StorageStatus::failed : StorageStatus::ok;
}

}  // namespace

SaveFile::SaveFile() {
    check(server_.connect(sys::RFs::default_message_slots), Panic::file_server);
}

SaveFile::~SaveFile() {
    server_.close();
}

ReadResult SaveFile::read(std::span<std::uint8_t> into) {
    sys::RFile file;
    const sys::Text save = own_file(save_drive, save_extension);
    Status status = file.open(server_, save, sys::FileMode::shared_read);
    if (is_absence(status)) {
        return {StorageStatus::missing};
    }
    if (status == Status::in_use) {
        status = file.open(server_, save, sys::FileMode::read_beside_writer);
    }
    sys::TPtr8 bytes(into);
    if (!failed(status)) {
        status = file.read(bytes);
        file.close();
    }
    return failed(status) ? ReadResult{StorageStatus::failed} : ReadResult{StorageStatus::ok, bytes.length()};
}

StorageStatus SaveFile::write(std::span<const std::uint8_t> bytes) {
    require_save_fits(bytes);
    const sys::Text save = own_file(save_drive, save_extension);
    const sys::Text temporary = own_file(save_drive, temporary_extension);
    Status status = write_whole(temporary, bytes);
    if (status == Status::path_not_found) {
        status = server_.make_folders(own_folder(save_drive));
        status = failed(status) ? status : write_whole(temporary, bytes);
    }
    if (!failed(status)) {
        status = server_.replace(temporary, save);
    }
    if (failed(status)) {
        // If this fails too, the next save replaces what is left.
        static_cast<void>(server_.remove(temporary));
    }
    return outcome_of(status);
}

StorageStatus SaveFile::set_aside() {
    for (std::uint32_t number = 1;; ++number) {
        sys::Text name = own_file(save_drive, "bad");
        if (number > 1) {
            name.append_number(number, 10);
        }
        const Status found = find(name);
        if (is_absence(found)) {
            return outcome_of(server_.replace(own_file(save_drive, save_extension), name));
        }
        if (failed(found)) {
            return outcome_of(found);
        }
    }
}

Status SaveFile::find(const sys::Text& path) {
    sys::RFile file;
    const Status status = file.open(server_, path, sys::FileMode::shared_read);
    if (!failed(status)) {
        file.close();
    }
    return status;
}

Status SaveFile::write_whole(const sys::Text& path, std::span<const std::uint8_t> bytes) {
    sys::RFile file;
    Status status = file.replace(server_, path, sys::FileMode::exclusive_write);
    if (failed(status)) {
        return status;
    }
    status = file.write(sys::TPtrC8(bytes));
    if (!failed(status)) {
        status = file.flush();
    }
    file.close();
    return status;
}

}  // namespace clamshell::epoc
