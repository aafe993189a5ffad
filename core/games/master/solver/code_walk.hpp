#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/games/master/code.hpp"
#include "core/games/master/solver/features.hpp"
#include "core/games/master/solver/work.hpp"

namespace clamshell::master {

/// Finds the codes that fit the replies, a ball at a time, and can pause anywhere. It drops a beginning
/// that no ending could make fit. Colours never played all score alike, so one stands in for them, and
/// each stop is a pattern of `weight()` codes.
class CodeWalk {
public:
    enum class Stops : std::uint8_t { patterns, codes };

    /// Only the first `binding` turns must fit; `fits` tells about the others. A walk that stops at each code
    /// is slower, but meets them from the lowest up.
    void start(CodeSpace space, std::span<const Turn> turns, int binding, Stops stops = Stops::patterns);

    /// From now on, lets this many of the binding turns be wrong.
    void tolerate(int misfits) { tolerance_ = misfits; }

    /// Moves to the next pattern. False if there is none, or if `work` ran out first.
    bool next(Work& work);
    bool done() const { return place_ < 0; }
    int percent() const;

    int weight() const { return levels_[space_.pegs].weight; }
    /// Those of all the pattern's codes.
    ColourSet colours() const {
        const ColourSet used = levels_[space_.pegs].used;
        return (used & unplayed_) != 0 ? used | unplayed_ : used;
    }
    bool fits(int turn) const;

    /// One of the pattern's codes; `variant` is below `weight()`.
    Code code(int variant) const;

private:
    /// A byte for each turn: in one nibble the right places that its reply still needs, in the other the
    /// hits. Each is stored plus 8, so that one too many clears its top bit and borrows from no neighbour.
    using Shortfalls = std::array<std::uint32_t, max_turns / 4>;

    struct Level {
        Shortfalls shortfalls{};  ///< before this place is filled
        int weight = 0;           ///< likewise
        ColourSet used = 0;       ///< likewise
        int colour = 0;           ///< 0 before the first is tried
    };

    void enter_turn(int index, const Turn& turn);
    int next_colour(Work& work) const;
    bool descend();

    CodeSpace space_;
    ColourSet unplayed_ = 0;
    std::array<Shortfalls, max_features> matches_{};  ///< what each feature takes off them
    Shortfalls binding_{};
    int tolerance_ = 0;
    std::array<Level, max_pegs + 1> levels_{};
    int place_ = -1;

    // By colour: the next one to try, how many it stands for, and how often the code holds it so far.
    std::array<std::uint8_t, max_colours + 1> successor_{};
    std::array<std::uint8_t, max_colours + 1> stands_for_{};
    std::array<std::uint8_t, max_colours + 1> used_{};
};

}  // namespace clamshell::master
