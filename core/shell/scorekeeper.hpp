#pragma once

#include "core/base/fixed_vector.hpp"
#include "core/shell/game.hpp"

namespace clamshell::shell {

/// Counts each deal once, when it ends: in the statistics, and in the calendar if a day holds it.
class Scorekeeper {
public:
    /// A deal that is played again within this many others is not counted again.
    static constexpr int remembered_games = 500;

    bool remembers(const GameId& id) const;
    void remember(const GameId& id);
    int remembered() const { return fingerprints_.size(); }
    int shared_with(const Scorekeeper& other) const;
    void remember_all_of(const Scorekeeper& other);
    /// Counts it without asking whether it has been counted.
    static void add_result(Game& game, const Deal& deal);
    /// The game's deal. One that is not over counts as lost.
    void count(Game& game);
    /// The deals stay remembered, so that none can be won a second time.
    static void reset(Games games);

    void write(save::NumberWriter& out) const;
    void read(save::NumberReader& in);

private:
    /// Makes it the newest.
    void remember(std::uint32_t fingerprint);

    FixedVector<std::uint32_t, remembered_games> fingerprints_;  ///< The oldest first.
};

}  // namespace clamshell::shell
