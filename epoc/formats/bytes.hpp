#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace clamshell::epoc {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// The one exception of every reader and writer here. Its text is one line that names the cause.
class FormatError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Unless a condition holds, throws a FormatError of `opening` and the problem.
struct Check {
    std::string_view opening;

    void operator()(bool holds, std::string_view problem) const {
        if (!holds) {
            throw FormatError(std::string(opening).append(problem));
        }
    }
};

/// Refuses a file of more than `limit` bytes without reading the rest of it.
Bytes read_file(const std::filesystem::path& path, std::size_t limit);
void write_file(const std::filesystem::path& path, ByteView bytes);

/// Throws, naming `what` and the limit, if `size` is above it.
void require_at_most(std::uint64_t size, std::size_t limit, std::string_view what);

/// As 0x0000ABCD.
std::string hex(std::uint32_t value);

/// Keeps a stranger's text fit for a terminal: anything but printable ASCII becomes a question mark.
constexpr char printable(std::uint32_t character) {
    return character >= ' ' && character <= '~' ? static_cast<char>(character) : '?';
}

template <class Integer>
constexpr Integer padded_to_word(Integer size) {
    return (size + 3) & ~Integer{3};
}

/// A little-endian cursor that cannot leave its bytes.
class ByteReader {
public:
    /// `what` is the subject of the error "... is cut short", and must outlive the reader.
    ByteReader(ByteView bytes, std::string_view what, std::uint64_t offset = 0);

    std::uint8_t u8() { return take(1)[0]; }
    std::uint16_t u16();
    std::uint32_t u32();
    ByteView take(std::uint64_t count);
    void skip(std::uint64_t count) { take(count); }

    /// Text that ends in a NUL, made printable.
    std::string c_string(std::size_t max_length);

    bool at_end() const { return rest_.empty(); }

private:
    ByteView rest_;
    std::string_view what_;
};

/// Appends little-endian fields, and refuses a value that does not fit its field.
class ByteWriter {
public:
    ByteWriter& u8(std::uint64_t value) { return field(value, 1); }
    ByteWriter& u16(std::uint64_t value) { return field(value, 2); }
    ByteWriter& u32(std::uint64_t value) { return field(value, 4); }
    ByteWriter& append(ByteView bytes);
    /// Refuses anything but printable ASCII.
    ByteWriter& append(std::string_view text);
    ByteWriter& pad_to_word();

    std::size_t size() const { return bytes_.size(); }
    const Bytes& bytes() const { return bytes_; }

private:
    ByteWriter& field(std::uint64_t value, int width);

    Bytes bytes_;
};

std::uint32_t word_at(ByteView bytes, std::size_t offset);
void set_word_at(std::span<std::uint8_t> bytes, std::size_t offset, std::uint32_t value);

}  // namespace clamshell::epoc
