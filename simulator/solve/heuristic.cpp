#include "simulator/solve/heuristic.hpp"

#include <limits>

namespace clamshell::solve {
namespace {

using namespace master;

/// No probe rates better than one that shares the codes evenly among the replies.
Rating ideal_probe(Heuristic heuristic, int codes, int parts) {
    Rating rating = 0;
    for (int part = 0; part < parts; ++part) {
        rating = rate_part<Rating>(heuristic, rating, (codes + part) / parts);
    }
    return rating;
}

}  // namespace

Code heuristic_guess(const Board& board, Rater& rater, Heuristic heuristic, const Position& position) {
    if (heuristic == Heuristic::first || position.size() <= 2) {
        return board.code(position.codes.front());
    }
    rater.look_at(position);
    RatedGuess best{std::numeric_limits<Rating>::max(), true, {}};
    if (position.size() > batch_capacity) {
        rater.scan_all(heuristic, best.rating, [&](const RatedGuess& rated) {
            best = std::min(best, rated);
            return best.rating + 1;
        });
        return best.guess;
    }

    // Few codes: one of them is often beyond any probe, and otherwise an ideal probe often comes early.
    rater.scan_fitting(heuristic, best.rating, [&](const RatedGuess& rated) {
        best = rated;
        return best.rating;
    });
    const Rating ideal = ideal_probe(heuristic, position.size(), board.replies().count - 1);
    if (best.rating > ideal) {
        rater.scan_all(heuristic, best.rating, [&](const RatedGuess& rated) {
            best = rated;
            return best.rating > ideal ? best.rating : 0;
        });
    }
    return best.guess;
}

}  // namespace clamshell::solve
