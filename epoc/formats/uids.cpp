#include "epoc/formats/uids.hpp"

#include <array>
#include <boost/crc.hpp>

namespace clamshell::epoc {

std::uint32_t Uids::checksum() const {
    const Bytes bytes = ByteWriter().u32(uid1).u32(uid2).u32(uid3).bytes();
    std::array<std::uint8_t, 6> even{};
    std::array<std::uint8_t, 6> odd{};
    for (std::size_t pair = 0; pair < even.size(); ++pair) {
        even[pair] = bytes[2 * pair];
        odd[pair] = bytes[2 * pair + 1];
    }
    return crc16({even}) | std::uint32_t{crc16({odd})} << 16;
}

Uids uids_of(ByteView file) {
    if (file.size() < checked_uids_size) {
        return {};
    }
    return {word_at(file, 0), word_at(file, 4), word_at(file, 8)};
}

void verify_uid_checksum(ByteView file, std::string_view what) {
    if (ByteReader(file, what, 12).u32() != uids_of(file).checksum()) {
        throw FormatError(std::string(what) + " is damaged: the checksum of its UIDs is wrong");
    }
}

void write_checked_uids(ByteWriter& out, const Uids& uids) {
    out.u32(uids.uid1).u32(uids.uid2).u32(uids.uid3).u32(uids.checksum());
}

std::uint16_t crc16(std::initializer_list<ByteView> parts) {
    boost::crc_xmodem_t crc;
    for (const ByteView part : parts) {
        crc.process_bytes(part.data(), part.size());
    }
    return crc.checksum();
}

}  // namespace clamshell::epoc
