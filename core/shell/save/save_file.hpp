#pragma once

#include <array>

#include "core/shell/save/sections.hpp"
#include "platform/storage.hpp"

// The bytes of Clamshell.sav: a header that every version shares, the payload and its checksum.
namespace clamshell::save {

inline constexpr std::uint32_t format_version = 4;

using Buffer = std::array<std::uint8_t, max_save_size>;

/// Rewrites a version 1 payload as sections.
using Upgrade = void (*)(NumberReader& in, SaveWriter& out);

/// All that outlasts a run of the program.
class Contents {
public:
    virtual void write(SaveWriter& out) const = 0;
    /// What is missing or refused takes its first-run value. Play that has yet to be saved stays.
    virtual void read(SaveReader& in, bool is_old) = 0;
    virtual void note_saved() = 0;
    virtual Upgrade upgrade() const = 0;

protected:
    ~Contents() = default;
};

/// The CRC-32 of zlib and PNG.
std::uint32_t crc32(Bytes bytes);

/// Carries over what `contents` do not write of the `earlier` payload. Gives the part of `buffer` that it
/// filled, or nothing if that is too small.
Bytes encode(const Contents& contents, Buffer& buffer, Bytes earlier = {});

Bytes payload_of(Bytes save);

enum class Verdict : std::uint8_t {
    sound,
    partly_damaged,  ///< The checksums hold, but the rules refuse a part.
    damaged,
    newer,
};

struct Unwrapped {
    Verdict verdict;
    Bytes payload{};  ///< In sections.
    bool is_old = false;
};

/// Checks the header and the checksums. A save of version 1 is upgraded into `spare`.
Unwrapped unwrap(Bytes bytes, Upgrade upgrade, Buffer& spare);

/// Reads a whole save into `contents`, or leaves them as on a first run if it is damaged or newer.
Unwrapped decode(Bytes bytes, Contents& contents, Buffer& spare);

}  // namespace clamshell::save
