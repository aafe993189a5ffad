#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "simulator/solve/solve.hpp"

namespace clamshell::solve {

struct StrategyName {
    std::string_view name;
    std::optional<master::Heuristic> heuristic;
};

inline constexpr std::array<StrategyName, 5> strategy_names{{
    {"first", master::Heuristic::first},
    {"knuth", master::Heuristic::knuth},
    {"expected", master::Heuristic::expected},
    {"parts", master::Heuristic::parts},
    {"optimal", std::nullopt},
}};

std::string_view name_of(std::optional<master::Heuristic> heuristic);

/// "4 pegs and 6 colours"
std::string describe(master::CodeSpace space);

std::string table_report(const Request& request, const Tree& tree);
std::string json_report(const Request& request, const Tree& tree);

}  // namespace clamshell::solve
