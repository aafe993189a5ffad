#pragma once

#include <array>
#include <span>

#include "core/base/fixed_vector.hpp"
#include "core/games/master/code.hpp"
#include "core/games/master/solver/code_walk.hpp"

namespace clamshell::master {

/// Whether any guess of `pegs` balls can earn `reply`. All but one right and the last misplaced cannot be.
constexpr bool reply_possible(Reply reply, int pegs) {
    return reply.right + reply.wrong <= pegs && !(reply.right == pegs - 1 && reply.wrong == 1);
}

/// Finds the slips among replies that cannot all be true. The codes that contradict the fewest
/// replies each vote against those replies, and a small slip counts for more than a wild one.
class FaultSearch {
public:
    void start(CodeSpace space, std::span<const Turn> turns);

    /// Does one slice of the work. True when it is all done.
    bool step();
    int percent() const { return walk_.percent(); }

    /// The turn most likely at fault, counted from 0; among equals, the latest.
    int turn() const;

    /// How many replies must be wrong, and every turn that could be one of that many.
    int fewest_slips() const { return fewest_misfits_; }
    TurnSet suspects() const;

private:
    void vote(Work& work);

    FixedVector<Turn, max_turns> turns_;
    CodeWalk walk_;
    int fewest_misfits_ = 0;
    std::array<int, max_turns> votes_{};
};

}  // namespace clamshell::master
