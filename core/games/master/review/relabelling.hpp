#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/base/fixed_vector.hpp"
#include "core/games/master/solver/features.hpp"
#include "core/games/master/solver/work.hpp"

namespace clamshell::master {

/// An exchange of places and of colours.
struct Permutation {
    std::array<std::uint8_t, max_pegs> source{0, 1, 2, 3, 4, 5};  ///< The place that each place takes from.
    std::array<std::uint8_t, max_colours + 1> rename{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10};

    Code operator()(Code code, int pegs) const {
        std::uint32_t packed = 0;
        for (int place = 0; place < pegs; ++place) {
            packed = packed << 4 | rename[code[source[place]]];
        }
        return Code(packed << 4 * (max_pegs - pegs));
    }

    Permutation inverse() const;
};

/// Reorders a game's places and renames its colours so that its guesses are the lowest possible. Games that
/// differ only in that way become the same game, and so get the same figures.
class Relabelling {
public:
    /// The colours that are not `possible` all count as one, and get the highest names.
    void start(CodeSpace space, std::span<const Turn> turns, ColourSet possible);

    /// Spends `work` on trying each order of places. True when it is done.
    bool search(Work& work);

    std::span<const Turn> turns() const { return turns_.all(); }
    /// The last guess, with a gap for each colour that is ruled out. Guesses that are equal by symmetry share
    /// it.
    Code last_pattern() const { return lowest_[turns_.size() - 1]; }
    /// A code of the relabelled game, as it would be in the real one.
    Code restore(Code code) const { return best_.inverse()(code, space_.pegs); }

private:
    void try_order(Work& work);

    CodeSpace space_;
    ColourSet possible_ = 0;
    FixedVector<Turn, max_turns> turns_;
    std::array<Code, max_turns> lowest_{};
    Permutation best_;
    Permutation next_;
    bool done_ = true;
};

}  // namespace clamshell::master
