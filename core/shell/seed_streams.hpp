#pragma once

#include <array>

#include "core/base/random.hpp"

namespace clamshell::shell {

inline constexpr int max_game_number = 31;

/// Turns the host's one number into a run of seeds for each game. `--seed` makes these public, so they
/// must never change.
class SeedStreams {
public:
    explicit SeedStreams(std::uint32_t source = 0) : source_(source) {}

    /// The seed that `next` would look at first.
    Seed peek(std::uint32_t game_number) const {
        // Games share a range of streams in threes, so a new game disturbs no other.
        const std::uint32_t stream = (game_number / 3 << 24) + drawn_[game_number] * 3 + game_number % 3;
        return Seed{Random(Seed{source_}, stream).next() & max_seed};
    }

    /// Passes over those that are taken, so that a game dealt by `peek`, in this run or an earlier one, is
    /// not repeated.
    template <class IsTaken>
    Seed next(std::uint32_t game_number, IsTaken is_taken) {
        Seed seed{};
        do {
            seed = peek(game_number);
            ++drawn_[game_number];
        } while (is_taken(seed));
        return seed;
    }

private:
    std::uint32_t source_;
    std::array<std::uint32_t, max_game_number + 1> drawn_{};
};

}  // namespace clamshell::shell
