#pragma once

#include <array>

#include "core/base/game_kind.hpp"
#include "core/base/random.hpp"

namespace clamshell::app {

/// Turns the host's one number into a run of seeds for each game.
class Dealer {
public:
    explicit Dealer(std::uint32_t source = 0) : source_(source) {}

    /// The seed that `next` would look at first.
    Seed peek(GameKind kind) const {
        const auto index = static_cast<std::uint32_t>(kind);
        return Seed{Random(Seed{source_}, drawn_[index] * game_kinds + index).next() & max_seed};
    }

    /// Passes over `current`, so that a game dealt by `peek`, in this run or an earlier one, is not repeated.
    Seed next(GameKind kind, Seed current) {
        Seed seed = current;
        while (seed == current) {
            seed = peek(kind);
            ++drawn_[static_cast<int>(kind)];
        }
        return seed;
    }

private:
    std::uint32_t source_;
    std::array<std::uint32_t, game_kinds> drawn_{};
};

}  // namespace clamshell::app
