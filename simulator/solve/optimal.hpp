#pragma once

#include <memory>
#include <vector>

#include "simulator/solve/memo.hpp"
#include "simulator/solve/rater.hpp"
#include "simulator/solve/tree.hpp"

namespace clamshell::solve {

/// Finds the strategy with the fewest guesses over all secrets, by branch and bound. The cost of a position
/// is that total over the codes that fit it.
class OptimalSearch {
public:
    OptimalSearch(const Board& board, int threads, Progress progress);
    ~OptimalSearch();

    /// Whether some strategy always wins within `turns`.
    bool winnable(int turns);

    /// The best strategy that always wins within `turns`, which must be possible.
    Tree best_tree(int turns);

private:
    class Worker;

    const Board& board_;
    Progress progress_;
    Memo memo_;
    std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace clamshell::solve
