#pragma once

#include <optional>
#include <span>

#include "core/master/code.hpp"

namespace clamshell::master {

/// Whether any guess of `pegs` balls can earn `reply`. All but one right and the last misplaced cannot be.
constexpr bool reply_possible(Reply reply, int pegs) {
    return reply.right + reply.wrong <= pegs && !(reply.right == pegs - 1 && reply.wrong == 1);
}

/// Finds the likeliest slip among replies that cannot all be true.
class FaultSearch {
public:
    void start(CodeSpace space, std::span<const Turn> turns);

    /// Does one slice of the work. True when it is all done.
    bool step();
    int percent() const;

    /// The turn most likely at fault, counted from 0.
    int turn() const;

    /// What that turn's reply probably should be. Empty if no one correction makes the replies agree.
    std::optional<Reply> likely_reply() const;
};

}  // namespace clamshell::master
