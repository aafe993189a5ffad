#pragma once

#include <vector>

#include "solver/guess_slices.hpp"
#include "solver/symmetries.hpp"
#include "solver/task.hpp"

namespace clamshell::solve {

/// The guesses to try for a task, one of each class of symmetry. Those that might cost least come first;
/// among equals, one that could be the secret, and then the lowest.
class Candidates {
public:
    Candidates(const Board& board, const GuessSlices& guesses) : guesses_(guesses), symmetries_(board) {}

    void list(const Task& task, const Bound& bound);

    /// Whether there is a guess at `index` that might cost less than `cap`. It extends the list that far.
    bool has(int index, int cap);
    int count_below(int cap);

    master::Code operator[](int index) const { return listed_[index].guess; }
    int least_cost(int index) const { return perfect_cost_ + static_cast<int>(listed_[index].rating); }

private:
    const GuessSlices& guesses_;
    RatedGuesses rated_;
    Symmetries symmetries_;
    int perfect_cost_ = 0;
    std::vector<RatedGuess> listed_;
};

}  // namespace clamshell::solve
