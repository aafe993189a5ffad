#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/games/master/review/relabelling.hpp"
#include "solver/board.hpp"

namespace clamshell::solve {

using Mapping = master::Permutation;

/// How many codes have each colour, in each place.
using ColourCounts = std::array<std::array<int, master::max_colours + 1>, master::max_pegs>;

/// A mapping that takes like sets of codes to the same set, unless their counts of colours leave it in doubt.
Mapping standard_form(const Board& board, Codes codes);

/// Every mapping that takes a set of codes onto itself. Guesses that one of them exchanges are equally good.
/// Unlike `master::Symmetry` it looks at the codes and not at the turns, and so misses none.
class Symmetries {
public:
    explicit Symmetries(const Board& board);

    void look_at(Codes codes);

    /// Whether a lower guess is of the same class.
    bool redundant(master::Code guess) const;

    /// Those of the guesses that are not redundant.
    std::vector<int> one_of_each_class(Codes guesses) const;

private:
    std::size_t slot_of(master::Code code) const;
    bool same_counts(const Mapping& mapping, int from, int to) const;
    bool keeps_codes(const Mapping& mapping) const;
    void find_groups();
    void find_orders(Mapping& mapping, int place, unsigned taken);
    void find_renamings(Mapping& mapping, int colour, master::ColourSet taken);
    bool lowers(const Mapping& mapping, master::Code guess) const;

    const Board& board_;
    const master::CodeSpace space_;
    Codes codes_;
    std::vector<bool> present_;
    ColourCounts counts_{};
    std::array<std::int64_t, master::max_pegs> spreads_{};  ///< equal for places that can be exchanged

    /// The colours of a group can be exchanged at will, so `mappings_` keep each group in order.
    std::array<master::ColourSet, master::max_colours + 1> groups_{};
    master::ColourSet absent_ = 0;
    std::vector<Mapping> mappings_;
};

}  // namespace clamshell::solve
