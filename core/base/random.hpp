#pragma once

#include <cstdint>

namespace clamshell {

/// What a game is dealt from. It has 30 bits, which is six characters of a game ID.
enum class Seed : std::uint32_t {};
inline constexpr int seed_bits = 30;
inline constexpr std::uint32_t max_seed = (1U << seed_bits) - 1;

/// A counter passed through a mixing function. Saves and game IDs depend on every value that it gives,
/// so it must never change.
class Random {
public:
    /// Different `stream`s of one seed are unrelated.
    explicit Random(Seed seed, std::uint32_t stream = 0);

    std::uint32_t next();

    /// One of 0 to `limit` - 1, each equally likely.
    int below(int limit);

private:
    std::uint32_t counter_;
};

}  // namespace clamshell
