#include "core/base/random.hpp"

namespace clamshell {
namespace {

constexpr std::uint32_t golden_ratio = 0x9E3779B9;

/// One to one, and each bit of the input reaches every bit of the output.
constexpr std::uint32_t mix(std::uint32_t bits) {
    bits = (bits ^ bits >> 16) * 0x6A09E667;  // The fractions of the square roots of 2, 3 and 7.
    bits = (bits ^ bits >> 15) * 0xBB67AE85;
    bits = (bits ^ bits >> 14) * 0xA54FF53B;
    return bits ^ bits >> 16;
}

}  // namespace

Random::Random(Seed seed, std::uint32_t stream)
    : counter_(mix(mix(static_cast<std::uint32_t>(seed)) + stream)) {}

std::uint32_t Random::next() {
    counter_ += golden_ratio;
    return mix(counter_);
}

// Drawing again, where a remainder would be taken, leaves no bias and needs no division.
int Random::below(int limit) {
    std::uint32_t mask = 0;
    while (mask < static_cast<std::uint32_t>(limit - 1)) {
        mask = mask << 1 | 1;
    }
    for (;;) {
        if (const auto value = static_cast<int>(next() & mask); value < limit) {
            return value;
        }
    }
}

}  // namespace clamshell
