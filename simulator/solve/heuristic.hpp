#pragma once

#include "simulator/solve/rater.hpp"

namespace clamshell::solve {

/// The guess that rates best. Among equals, one that could be the secret, and then the lowest.
master::Code heuristic_guess(const Board& board, Rater& rater, master::Heuristic heuristic,
                             const Position& position);

}  // namespace clamshell::solve
