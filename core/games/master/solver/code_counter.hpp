#pragma once

#include <array>
#include <span>

#include "core/base/fixed_vector.hpp"
#include "core/games/master/code.hpp"
#include "core/games/master/solver/code_walk.hpp"

namespace clamshell::master {

/// Counts the codes that fit the replies, after each turn of a game.
class CodeCounter {
public:
    /// Keeps the counts that still hold from the last time, so one more turn or an undo costs little.
    void start(CodeSpace space, std::span<const Turn> turns);

    /// Does one slice of the work. True when it is all done.
    bool step();
    int percent() const;
    bool done() const { return counted_ == turns_.size(); }

    /// How many codes fit the first `turns` replies.
    int remaining(int turns) const { return remaining_[turns]; }
    /// The colours that occur in them.
    ColourSet colours(int turns) const { return colours_[turns]; }

private:
    void start_pass();

    CodeSpace space_;
    FixedVector<Turn, max_turns> turns_;
    CodeWalk walk_;
    std::array<int, max_turns + 1> remaining_{};
    std::array<ColourSet, max_turns + 1> colours_{};
    int counted_ = 0;   ///< the turns whose counts are final
    int counting_ = 0;  ///< the turns whose counts will be, after this pass
};

}  // namespace clamshell::master
