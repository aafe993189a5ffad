#pragma once

#include <vector>

#include "solver/board.hpp"
#include "solver/rating.hpp"

namespace clamshell::solve {

/// Guesses laid out for the kernel. A spare bit of the last block is a guess that tells nothing. Threads
/// share it.
class GuessSlices {
public:
    GuessSlices(const Board& board, Codes guesses);

    const Kernel& kernel() const { return board_.kernel(); }
    int blocks() const { return static_cast<int>(common_colours_.size()); }
    master::Code operator[](int index) const { return board_.code(guesses_[index]); }

    /// The colours that every guess of a block holds.
    master::ColourSet common_colours(int block) const { return common_colours_[block]; }

    Scoring against(Codes codes) const;

private:
    const Board& board_;
    std::vector<int> guesses_;
    std::vector<master::ColourSet> common_colours_;
    std::vector<Slice> slices_;
};

/// Every guess rated by a `Bound`, and handed out best first. Most are never asked for, so they are not
/// sorted.
class RatedGuesses {
public:
    /// Returns the most parts that any guess makes, the win apart.
    int rate(const GuessSlices& guesses, Codes codes, const Bound& bound);

    /// The best rating left, or `RatedBlock::none`.
    int lowest() const { return lowest_; }

    /// Appends the guesses that rate `lowest`, in the order of `RatedGuess`.
    void take_lowest(std::vector<RatedGuess>& out);

private:
    void find_lowest();
    void append_best(int block, bool probes, std::vector<RatedGuess>& out) const;

    const GuessSlices* guesses_ = nullptr;
    std::vector<RatedBlock> blocks_;
    int lowest_ = RatedBlock::none;
};

}  // namespace clamshell::solve
