#include "core/shell/save/numbers.hpp"

namespace clamshell::save {
namespace {

constexpr unsigned more_follows = 0x80;

}  // namespace

void NumberWriter::put_bits(std::uint32_t bits) {
    for (; bits >= more_follows; bits >>= 7) {
        put_byte(static_cast<std::uint8_t>(bits | more_follows));
    }
    put_byte(static_cast<std::uint8_t>(bits));
}

void NumberWriter::put_bytes(Bytes bytes) {
    size_ += bytes.size();
    if (!overflowed()) {
        std::copy(bytes.begin(), bytes.end(), room_.data() + (size_ - bytes.size()));
    }
}

int NumberReader::take(int least, int most) {
    const std::uint8_t* next = rest_.data();
    const std::uint8_t* const end = next + rest_.size();
    std::uint32_t bits = 0;
    unsigned byte = more_follows;
    for (unsigned shift = 0; byte >= more_follows && next != end && (shift < 28 || *next < 8); shift += 7) {
        byte = *next++;
        bits |= (byte & ~more_follows) << shift;
    }
    rest_ = {next, end};
    const auto value = static_cast<int>(bits);
    return require(byte < more_follows && value >= least && value <= most) ? value : least;
}

Bytes NumberReader::take_bytes(std::size_t count) {
    const Bytes bytes = rest_.first(require(count <= rest_.size()) ? count : 0);
    rest_ = rest_.subspan(bytes.size());
    return bytes;
}

}  // namespace clamshell::save
