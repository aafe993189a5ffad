#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "epoc/formats/bytes.hpp"

namespace clamshell::epoc {

/// The two operating systems. Their files differ in their UIDs and in the width of a character.
enum class System : std::uint8_t {
    series80,  ///< Symbian OS 6.0 and 7.0s.
    r5,        ///< Psion's EPOC Release 5.
};

/// The machines that share a package.
enum class Family : std::uint8_t {
    series80_v1,  ///< The 9210 and 9290.
    series80_v2,  ///< The 9300 and 9500.
    psion,
};

constexpr System system_of(Family family) {
    return family == Family::psion ? System::r5 : System::series80;
}

namespace uid {
inline constexpr std::uint32_t exe = 0x1000007A;
inline constexpr std::uint32_t dll = 0x10000079;
inline constexpr std::uint32_t app = 0x100039CE;
inline constexpr std::uint32_t direct_file_store = 0x10000037;
inline constexpr std::uint32_t aif = 0x10003A38;
inline constexpr std::uint32_t sis = 0x10003A12;
inline constexpr std::uint32_t installer = 0x10000419;
inline constexpr std::uint32_t series80_v2 = 0x101F8ED2;
inline constexpr std::uint32_t rsc = 0x101F4A6B;
/// A system ignores an EXE's second UID. This one tells the model that the program starts in `main`.
inline constexpr std::uint32_t console_program = 0x0C1A5EC0;

constexpr std::uint32_t app_on(System system) {
    return system == System::r5 ? 0x1000006C : app;
}
constexpr std::uint32_t aif_on(System system) {
    return system == System::r5 ? 0x1000006A : aif;
}
constexpr std::uint32_t sis_on(System system) {
    return system == System::r5 ? 0x1000006D : sis;
}
}  // namespace uid

/// The language of every caption and name here.
inline constexpr std::uint16_t uk_english = 1;

/// The three numbers that open every EPOC file and say what it is. Their checksum follows them.
struct Uids {
    std::uint32_t uid1 = 0;
    std::uint32_t uid2 = 0;
    std::uint32_t uid3 = 0;

    std::uint32_t checksum() const;

    friend bool operator==(const Uids&, const Uids&) = default;
};

inline constexpr std::size_t checked_uids_size = 16;

/// The UIDs that `file` opens with, unchecked; zeros if it is too short to have any.
Uids uids_of(ByteView file);
void verify_uid_checksum(ByteView file, std::string_view what);
void write_checked_uids(ByteWriter& out, const Uids& uids);

/// CRC-16/XMODEM of the parts, one after another.
std::uint16_t crc16(std::initializer_list<ByteView> parts);

}  // namespace clamshell::epoc
