#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/games/master/code.hpp"

namespace clamshell::solve {

/// A guess in a strategy's file, and what follows it there. Nobody has played it yet.
struct Branch {
    master::Reply reply{};  ///< to the guess before
    master::Code guess{};
    std::vector<Branch> branches{};
};

/// Keeps only the guesses and replies, and throws a `UsageError` at the first thing that is out of place.
Branch parse_tree(const std::string& text, master::CodeSpace space);

/// Throws a `UsageError` that gives the turns that lead to the fault.
[[noreturn]] void refuse_after(std::span<const master::Turn> path, const std::string& fault);

/// The fault of a branch that can never be taken.
std::string unreached(const master::Turn& turn);

}  // namespace clamshell::solve
