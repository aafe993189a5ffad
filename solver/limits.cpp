#include "solver/limits.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "solver/lookahead.hpp"
#include "solver/notation.hpp"
#include "terminal/usage_error.hpp"

namespace clamshell::solve {
namespace {

/// The most colours, from two pegs to six.
constexpr std::array optimal_colours_with_repeats{10, 10, 10, 6, 4};
constexpr std::array optimal_colours_without{10, 10, 10, 7, 6};
constexpr std::array lookahead_colours_with_repeats{10, 10, 10, 8, 5};
constexpr std::array lookahead_colours_without{10, 10, 10, 9, 8};
constexpr std::array heuristic_colours_with_repeats{10, 10, 10, 10, 8};

/// A heuristic's time goes with the codes that fit times the guesses that there are.
constexpr std::int64_t heuristic_scores = std::int64_t{1} << 36;
constexpr std::int64_t lookahead_scores = std::int64_t{1} << 29;

/// To prove one guess's total takes a time that goes with the square of the codes, times the guesses.
constexpr std::int64_t ranking_work = 5'000'000'000'000;

/// `first` rates no guesses, but spends on a code about as long as rating this many takes.
constexpr int scores_to_play_a_code = 256;

/// The same product, for an answer in seconds.
constexpr std::int64_t quick_optimal_scores = std::int64_t{1} << 23;
constexpr std::int64_t quick_lookahead_scores = std::int64_t{1} << 26;
constexpr std::int64_t quick_heuristic_scores = std::int64_t{1} << 35;

/// How many times as long as the default width it takes: three, for each doubling. A narrow search is not
/// counted as quicker, since its exact endings cost the same.
double slowdown(const Request& request) {
    const double width = std::min(request.width, request.space.size());
    return request.strategy == Strategy::lookahead
               ? std::pow(3, std::log2(std::max(width / Request{}.width, 1.0)))
               : 1;
}

int most_colours(const Request& request) {
    const master::CodeSpace space = request.space;
    const int index = space.pegs - master::min_pegs;
    if (request.strategy == Strategy::optimal) {
        return space.repeats ? optimal_colours_with_repeats[index] : optimal_colours_without[index];
    }
    if (request.strategy == Strategy::lookahead) {
        return space.repeats ? lookahead_colours_with_repeats[index] : lookahead_colours_without[index];
    }
    const bool rates_guesses = request.strategy != Strategy::first;
    return rates_guesses && space.repeats ? heuristic_colours_with_repeats[index] : master::max_colours;
}

/// In a position on a board that is too large to solve whole.
std::int64_t most_codes(const Request& request) {
    const int guesses = request.space.size();
    if (request.strategy == Strategy::optimal) {
        return guesses <= 20'000 ? 1500 : guesses <= 60'000 ? 800 : guesses <= 300'000 ? 300 : 150;
    }
    if (request.strategy == Strategy::lookahead) {
        return std::max(std::lround(static_cast<double>(lookahead_scores) / guesses / slowdown(request)),
                        long{most_exact_codes});
    }
    return heuristic_scores / (request.strategy == Strategy::first ? scores_to_play_a_code : guesses);
}

std::int64_t most_openings(const Request& request, int codes) {
    const std::int64_t work = request.strategy == Strategy::optimal
                                  ? ranking_work / request.space.size() / codes
                                  : most_codes(request);
    return std::max<std::int64_t>(work / codes, 1);
}

}  // namespace

void require_tractable(const Request& request, int codes, int openings) {
    const auto refuse = [&request](const std::string& reason) {
        throw UsageError("the " + std::string(name_of(request.strategy)) +
                         " strategy would take too long for " + describe(request.space) + ": " + reason +
                         "; --any-size lifts the limit");
    };
    if (request.any_size) {
        return;
    }
    const int colours = most_colours(request);
    const std::int64_t most = most_codes(request);
    if (request.space.colours > colours && request.after.empty()) {
        refuse("with " + std::to_string(request.space.pegs) + " pegs its limit is " +
               std::to_string(colours) + " colours");
    }
    if (slowdown(request) > 1 && codes > most) {
        refuse(std::to_string(codes) + " codes fit, and its limit at --width " +
               std::to_string(request.width) + " is " + std::to_string(most));
    }
    if (request.space.colours > colours && codes > most) {
        refuse(std::to_string(codes) + " codes still fit, and its limit there is " + std::to_string(most));
    }
    if (openings > most_openings(request, codes)) {
        refuse("--rank would play " + std::to_string(openings) + " guesses against " + std::to_string(codes) +
               " codes, and its limit there is " + std::to_string(most_openings(request, codes)));
    }
}

Strategy best_quick_strategy(master::CodeSpace space, int codes) {
    const std::int64_t scores = std::int64_t{codes} * space.size();
    if (codes <= most_exact_codes ||
        (scores <= quick_optimal_scores && codes <= most_codes({.space = space}))) {
        return Strategy::optimal;
    }
    if (scores <= quick_lookahead_scores) {
        return Strategy::lookahead;
    }
    return scores <= quick_heuristic_scores ? Strategy::entropy : Strategy::first;
}

}  // namespace clamshell::solve
