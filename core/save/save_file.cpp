#include "core/save/save_file.hpp"

#include "core/base/rebuild.hpp"
#include "core/save/payload.hpp"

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

// The most that each part can take. A save is never full, which tells it from the start of a huge file.
constexpr std::size_t longest_record =
    pairs::Game::max_record * (2 + 2 + 1) + pairs::Game::max_record / 2 * 2 + 8;
constexpr std::size_t longest_tallies = 2 * stats::Category::count * (4 + (4 + stats::histogram_bins) * 3);
constexpr std::size_t longest_rest = 300;
static_assert(header_size + longest_record + longest_tallies + stats::remembered_games * 5 + longest_rest <
              max_save_size);

constexpr std::array<std::uint32_t, 16> crc_of_nibble = [] {
    std::array<std::uint32_t, 16> table{};
    for (std::uint32_t nibble = 0; nibble < table.size(); ++nibble) {
        std::uint32_t crc = nibble;
        for (int bit = 0; bit < 4; ++bit) {
            crc = crc >> 1 ^ ((crc & 1) != 0 ? 0xEDB88320 : 0);
        }
        table[nibble] = crc;
    }
    return table;
}();

void put_word(Buffer& buffer, std::size_t at, std::uint32_t word) {
    for (std::size_t byte = 0; byte < 4; ++byte) {
        buffer[at + byte] = static_cast<std::uint8_t>(word >> (8 * byte));
    }
}

std::uint32_t word_at(std::span<const std::uint8_t> bytes, std::size_t at) {
    std::uint32_t word = 0;
    for (std::size_t byte = 0; byte < 4; ++byte) {
        word |= std::uint32_t{bytes[at + byte]} << (8 * byte);
    }
    return word;
}

Verdict check_wrapping(std::span<const std::uint8_t> bytes) {
    if (bytes.size() < header_size || word_at(bytes, magic_at) != magic ||
        word_at(bytes, header_crc_at) != crc32(bytes.first(header_crc_at))) {
        return Verdict::damaged;
    }
    const std::uint32_t version = word_at(bytes, version_at);
    if (version > format_version) {
        return Verdict::newer;
    }
    const std::size_t length = word_at(bytes, length_at);
    const bool whole = version == format_version && bytes.size() < max_save_size && length < max_save_size &&
                       bytes.size() == header_size + length + crc_size &&
                       word_at(bytes, header_size + length) == crc32(bytes.subspan(header_size, length));
    return whole ? Verdict::sound : Verdict::damaged;
}

}  // namespace

std::uint32_t crc32(std::span<const std::uint8_t> bytes) {
    std::uint32_t crc = ~0U;
    for (const std::uint8_t byte : bytes) {
        crc ^= byte;
        crc = crc >> 4 ^ crc_of_nibble[crc & 15];
        crc = crc >> 4 ^ crc_of_nibble[crc & 15];
    }
    return ~crc;
}

std::span<const std::uint8_t> encode(const State& state, Buffer& buffer) {
    const std::span<std::uint8_t> bytes = buffer;
    NumberWriter out(bytes.subspan(header_size));
    write_payload(out, state);

    put_word(buffer, magic_at, magic);
    put_word(buffer, version_at, format_version);
    put_word(buffer, length_at, static_cast<std::uint32_t>(out.size()));
    put_word(buffer, header_crc_at, crc32(bytes.first(header_crc_at)));
    put_word(buffer, header_size + out.size(), crc32(bytes.subspan(header_size, out.size())));
    return bytes.first(header_size + out.size() + crc_size);
}

Verdict decode(std::span<const std::uint8_t> bytes, State& state) {
    rebuild(state);
    if (const Verdict verdict = check_wrapping(bytes); verdict != Verdict::sound) {
        return verdict;
    }
    NumberReader in(bytes.subspan(header_size, bytes.size() - header_size - crc_size));
    read_payload(in, state);
    if (!in.finished_well()) {
        rebuild(state);
        return Verdict::damaged;
    }
    return Verdict::sound;
}

}  // namespace clamshell::save
