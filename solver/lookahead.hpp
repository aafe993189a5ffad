#pragma once

#include <map>
#include <mutex>

#include "solver/heuristic.hpp"
#include "solver/optimal.hpp"

namespace clamshell::solve {

/// Up to this many codes go to the optimal search, whatever the width.
inline constexpr int most_exact_codes = 50;

/// At each turn it plays out the guesses that tell the most, in three rounds. Each round has fewer guesses
/// than the last, and searches the turns after them more widely. Small positions go to the exact search.
class LookaheadSearch {
public:
    /// Every position that it is asked about must be the start or follow from it.
    LookaheadSearch(const Board& board, Codes start, int width, ThreadPool& pool);

    /// Threads may share the search. `thread` is the caller.
    master::Code guess(Codes codes, int thread, const Progress& progress);

private:
    using PartPlayed = std::function<void(Codes part)>;

    struct Choice {
        int total = impossible;
        int promise = 0;  ///< Its place by `entropy`, which settles a tie.
        master::Code guess;

        friend bool operator<(const Choice& a, const Choice& b) {
            return std::pair(a.total, a.promise) < std::pair(b.total, b.promise);
        }
    };

    Choice choose(Codes codes, int width, int thread, const Progress& progress);
    /// Leaves at most the `keep` best of `choices`, in order and with their totals.
    void play_out(Codes codes, std::vector<Choice>& choices, std::size_t keep, int later_width, int thread,
                  const Progress& progress);
    /// Anything from `cap` up, if it is no less.
    int total_after(Codes codes, master::Code guess, int later_width, int cap, int thread,
                    const PartPlayed& tell);

    const Board& board_;
    int width_;
    ThreadPool& pool_;
    HeuristicSearch entropy_;
    OptimalSearch exact_;
    std::mutex mutex_;
    std::map<std::pair<int, std::vector<int>>, Choice> chosen_;
};

}  // namespace clamshell::solve
