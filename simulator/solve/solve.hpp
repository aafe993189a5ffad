#pragma once

#include <optional>

#include "simulator/solve/tree.hpp"

namespace clamshell::solve {

struct Request {
    master::CodeSpace space{};
    std::optional<master::Heuristic> heuristic{};  ///< Empty for the optimal strategy.
    std::optional<int> max_turns{};
    bool any_size = false;  ///< However long it takes.
    int threads = 1;
    const Kernel* kernel = nullptr;  ///< Null for the fastest that this processor has.
};

/// Works out a whole strategy. The result depends on neither the threads nor the kernel. Throws
/// `sim::UsageError` for a board that would take too long, or a limit on turns that cannot be kept.
Tree solve(
    const Request& request, const Progress& progress = [](double) {});

}  // namespace clamshell::solve
