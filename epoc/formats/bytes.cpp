#include "epoc/formats/bytes.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <system_error>

namespace clamshell::epoc {
namespace {

[[noreturn]] void fail_on(std::string_view action, const std::filesystem::path& path) {
    const std::string cause = std::generic_category().message(errno);
    throw FormatError("cannot " + std::string(action) + " " + path.string() + ": " + cause);
}

}  // namespace

Bytes read_file(const std::filesystem::path& path, std::size_t limit) {
    std::ifstream file(path, std::ios::binary);
    Bytes bytes;
    // In pieces, as a pipe cannot tell its size beforehand.
    std::array<char, 16384> piece{};
    while (file) {
        file.read(piece.data(), piece.size());
        bytes.insert(bytes.end(), piece.begin(), piece.begin() + file.gcount());
        require_at_most(bytes.size(), limit, path.string());
    }
    if (!file.eof()) {
        fail_on("read", path);
    }
    return bytes;
}

void write_file(const std::filesystem::path& path, ByteView bytes) {
    std::ofstream file(path, std::ios::binary);
    file.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
    file.close();
    if (!file) {
        fail_on("write", path);
    }
}

void require_at_most(std::uint64_t size, std::size_t limit, std::string_view what) {
    if (size > limit) {
        const std::string stated =
            limit % (1 << 20) == 0 ? std::to_string(limit >> 20) + " MiB" : std::to_string(limit) + " bytes";
        throw FormatError(std::string(what) + " is larger than the limit of " + stated);
    }
}

std::string hex(std::uint32_t value) {
    std::array<char, sizeof "0x12345678"> text{};
    std::snprintf(text.data(), text.size(), "0x%08X", value);
    return text.data();
}

ByteReader::ByteReader(ByteView bytes, std::string_view what, std::uint64_t offset)
    : rest_(bytes), what_(what) {
    skip(offset);
}

std::uint16_t ByteReader::u16() {
    const ByteView bytes = take(2);
    return static_cast<std::uint16_t>(bytes[0] | bytes[1] << 8);
}

std::uint32_t ByteReader::u32() {
    const std::uint32_t low = u16();
    return low | std::uint32_t{u16()} << 16;
}

ByteView ByteReader::take(std::uint64_t count) {
    if (count > rest_.size()) {
        throw FormatError(std::string(what_) + " is cut short");
    }
    const ByteView taken = rest_.first(static_cast<std::size_t>(count));
    rest_ = rest_.subspan(taken.size());
    return taken;
}

std::string ByteReader::c_string(std::size_t max_length) {
    std::string text;
    while (const std::uint8_t character = u8()) {
        text += printable(character);
        require_at_most(text.size(), max_length, what_);
    }
    return text;
}

ByteWriter& ByteWriter::append(ByteView bytes) {
    bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
    return *this;
}

ByteWriter& ByteWriter::append(std::string_view text) {
    for (const char character : text) {
        if (printable(character) != character) {
            throw FormatError("a name may hold only printable ASCII");
        }
        u8(character);
    }
    return *this;
}

ByteWriter& ByteWriter::pad_to_word() {
    bytes_.resize(padded_to_word(bytes_.size()));
    return *this;
}

ByteWriter& ByteWriter::field(std::uint64_t value, int width) {
    if (value >> (8 * width) != 0) {
        throw FormatError(std::to_string(value) + " does not fit a field of " + std::to_string(8 * width) +
                          " bits");
    }
    for (int byte = 0; byte < width; ++byte) {
        bytes_.push_back(static_cast<std::uint8_t>(value >> (8 * byte)));
    }
    return *this;
}

std::uint32_t word_at(ByteView bytes, std::size_t offset) {
    return ByteReader(bytes, "a word", offset).u32();
}

void set_word_at(std::span<std::uint8_t> bytes, std::size_t offset, std::uint32_t value) {
    ByteReader(bytes, "a word", offset).skip(4);
    for (std::uint8_t& byte : bytes.subspan(offset, 4)) {
        byte = static_cast<std::uint8_t>(value);
        value >>= 8;
    }
}

}  // namespace clamshell::epoc
