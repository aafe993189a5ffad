#pragma once

#include "epoc/system/efsrv.hpp"
#include "platform/storage.hpp"

namespace clamshell::epoc {

/// The save, kept by the file server. No file stays open between calls.
class SaveFile final : public Storage {
public:
    SaveFile();
    ~SaveFile();

    sys::RFs& server() { return server_; }

    ReadResult read(std::span<std::uint8_t> into) override;
    StorageStatus write(std::span<const std::uint8_t> bytes) override;
    StorageStatus set_aside() override;

private:
    /// `ok` if there is such a file.
    sys::Status find(const sys::Text& path);
    sys::Status write_whole(const sys::Text& path, std::span<const std::uint8_t> bytes);

    sys::RFs server_;
};

}  // namespace clamshell::epoc
