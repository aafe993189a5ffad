#include "core/shell/save/save_file.hpp"

namespace clamshell::save {
namespace {

constexpr std::uint32_t magic = 'C' | 'L' << 8 | 'A' << 16 | 'M' << 24;

// The header has its own checksum, so that a flipped bit in the version is not taken for a newer save.
constexpr std::size_t magic_at = 0;
constexpr std::size_t version_at = 4;
constexpr std::size_t length_at = 8;
constexpr std::size_t header_crc_at = 12;
constexpr std::size_t header_size = 16;
constexpr std::size_t crc_size = 4;

constexpr std::array<std::uint32_t, 256> crc_of_byte = [] {
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        std::uint32_t crc = byte;
        for (int bit = 0; bit < 8; ++bit) {
            crc = crc >> 1 ^ ((crc & 1) != 0 ? 0xEDB88320 : 0);
        }
        table[byte] = crc;
    }
    return table;
}();

void put_word(Buffer& buffer, std::size_t at, std::uint32_t word) {
    for (std::size_t byte = 0; byte < 4; ++byte) {
        buffer[at + byte] = static_cast<std::uint8_t>(word >> (8 * byte));
    }
}

std::uint32_t word_at(Bytes bytes, std::size_t at) {
    std::uint32_t word = 0;
    for (std::size_t byte = 0; byte < 4; ++byte) {
        word |= std::uint32_t{bytes[at + byte]} << (8 * byte);
    }
    return word;
}

Verdict check_wrapping(Bytes bytes) {
    if (bytes.size() < header_size || word_at(bytes, magic_at) != magic ||
        word_at(bytes, header_crc_at) != crc32(bytes.first(header_crc_at))) {
        return Verdict::damaged;
    }
    const std::uint32_t version = word_at(bytes, version_at);
    if (version > format_version) {
        return Verdict::newer;
    }
    const std::size_t length = word_at(bytes, length_at);
    const bool whole = version >= 1 && bytes.size() < max_save_size && length < max_save_size &&
                       bytes.size() == header_size + length + crc_size &&
                       word_at(bytes, header_size + length) == crc32(bytes.subspan(header_size, length));
    return whole ? Verdict::sound : Verdict::damaged;
}

/// A save never fills its buffer, which tells it from the start of a huge file.
std::span<std::uint8_t> payload_room(Buffer& buffer) {
    return std::span(buffer).subspan(header_size, buffer.size() - header_size - crc_size - 1);
}

Bytes wrap(SaveWriter& out, Buffer& buffer) {
    const std::optional<std::size_t> length = out.finish();
    if (!length) {
        return {};
    }
    const Bytes bytes = Bytes(buffer).first(header_size + *length + crc_size);
    put_word(buffer, magic_at, magic);
    put_word(buffer, version_at, format_version);
    put_word(buffer, length_at, static_cast<std::uint32_t>(*length));
    put_word(buffer, header_crc_at, crc32(bytes.first(header_crc_at)));
    put_word(buffer, header_size + *length, crc32(payload_of(bytes)));
    return bytes;
}

}  // namespace

std::uint32_t crc32(Bytes bytes) {
    std::uint32_t crc = ~0U;
#pragma GCC unroll 4
    for (const std::uint8_t byte : bytes) {
        crc = crc >> 8 ^ crc_of_byte[(crc ^ byte) & 0xFF];
    }
    return ~crc;
}

Bytes encode(const Contents& contents, Buffer& buffer, Bytes earlier) {
    SaveWriter out(payload_room(buffer), earlier);
    contents.write(out);
    return wrap(out, buffer);
}

Bytes payload_of(Bytes save) {
    return save.subspan(header_size, save.size() - header_size - crc_size);
}

Unwrapped unwrap(Bytes bytes, Upgrade upgrade, Buffer& spare) {
    if (const Verdict verdict = check_wrapping(bytes); verdict != Verdict::sound) {
        return {verdict};
    }
    const std::uint32_t version = word_at(bytes, version_at);
    if (version == 1) {
        NumberReader in(payload_of(bytes));
        SaveWriter out(payload_room(spare), {});
        upgrade(in, out);
        bytes = in.finished_well() ? wrap(out, spare) : Bytes{};
    }
    return !bytes.empty() && is_whole(payload_of(bytes))
               ? Unwrapped{Verdict::sound, payload_of(bytes), version < format_version}
               : Unwrapped{Verdict::damaged};
}

Unwrapped decode(Bytes bytes, Contents& contents, Buffer& spare) {
    const Unwrapped save = unwrap(bytes, contents.upgrade(), spare);
    SaveReader in(save.payload);
    contents.note_saved();
    contents.read(in, save.is_old);
    return {in.losses().empty() ? save.verdict : Verdict::partly_damaged, save.payload, save.is_old};
}

}  // namespace clamshell::save
