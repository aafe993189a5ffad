#pragma once

#include <span>

#include "core/master/code.hpp"

namespace clamshell::master {

/// Counts the codes that fit the replies, after each turn of a game.
class Census {
public:
    void start(CodeSpace space, std::span<const Turn> turns);

    /// Does one slice of the work. True when it is all done.
    bool step();
    int percent() const;

    /// How many codes fit the first `turns` replies.
    int remaining(int turns) const;
};

}  // namespace clamshell::master
