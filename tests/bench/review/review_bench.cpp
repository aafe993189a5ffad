// Measures the review's costs against the optimal search, over games of mixed quality.

#include <benchmark/benchmark.h>

#include <cmath>
#include <memory>

#include "tests/core/review/mixed_games.hpp"

namespace {

using namespace clamshell::master;

/// `best`, `good`, `slip` or `blunder`, by the cost alone.
int band_of(double cost, bool exact) {
    return cost < (exact ? 0.0005 : 0.0195) ? 0 : cost < 0.1995 ? 1 : cost < 0.4995 ? 2 : 3;
}

struct Errors {
    int turns = 0;
    int wrong_marks = 0;
    double sum = 0;
    double worst = 0;

    void add(const Verdict& verdict, double true_cost) {
        const double cost = 1.0 * verdict.cost / one_guess;
        ++turns;
        wrong_marks += band_of(cost, verdict.exact) != band_of(true_cost, verdict.exact) ? 1 : 0;
        sum += std::abs(cost - true_cost);
        worst = std::max(worst, std::abs(cost - true_cost));
    }

    void report(benchmark::State& state, const std::string& name) const {
        state.counters[name + "_turns"] = turns;
        state.counters[name + "_wrong_marks"] = wrong_marks;
        state.counters[name + "_mean"] = sum / std::max(turns, 1);
        state.counters[name + "_worst"] = worst;
    }
};

/// Each iteration reviews one game, on the next of `spaces`, and compares its turns with `fewest` to `most`
/// codes. The seed is not one that the search was tuned on.
void cost_errors(benchmark::State& state, const std::vector<CodeSpace>& spaces, int fewest, int most,
                 clamshell::solve::Strategy judge) {
    const auto hints = std::make_unique<HintSearch>();
    const auto review = std::make_unique<Review>(*hints);
    std::mt19937 random(2027);
    Errors exact;
    Errors estimated;
    int most_slices = 0;
    for (std::size_t game = 0; state.KeepRunning(); ++game) {
        state.PauseTiming();
        const Setup setup{spaces[game % spaces.size()]};
        const std::vector<Turn> turns = mixed_game(*hints, setup, random);
        state.ResumeTiming();
        int slices = 1;
        for (review->start(setup, turns); !review->step();) {
            ++slices;
        }
        most_slices = std::max(most_slices, slices);

        // The first guesses are looked up.
        state.PauseTiming();
        for (std::size_t turn = 1; turn < turns.size(); ++turn) {
            const Verdict& verdict = review->verdicts()[turn];
            if (verdict.left >= fewest && verdict.left <= most) {
                (verdict.exact ? exact : estimated)
                    .add(verdict, true_cost(setup.space, std::span(turns).first(turn + 1), judge));
            }
        }
        state.ResumeTiming();
    }
    exact.report(state, "exact");
    estimated.report(state, "estimated");
    state.counters["most_slices"] = most_slices;
}

}  // namespace

int main(int argc, char** argv) {
    using enum clamshell::solve::Strategy;
    const auto add = [](const char* name, const std::vector<CodeSpace>& spaces, int games, int fewest,
                        int most, clamshell::solve::Strategy judge) {
        benchmark::RegisterBenchmark(name, cost_errors, spaces, fewest, most, judge)
            ->Unit(benchmark::kMillisecond)
            ->Iterations(games);
    };
    const std::vector<CodeSpace> small = spaces_up_to(classic.size());
    add("classic", {classic}, 500, 1, classic.size(), optimal);
    add("small_boards", small, 20 * static_cast<int>(small.size()), 1, classic.size(), optimal);
    add("super", {presets[1].space}, 200, 15, 300, optimal);
    add("bulls_and_cows", {presets[2].space}, 200, 15, 300, optimal);
    add("many_codes_super", {presets[1].space}, 30, 301, 9000, lookahead);
    add("many_codes_bulls_and_cows", {presets[2].space}, 60, 301, 9000, lookahead);

    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    benchmark::RunSpecifiedBenchmarks();
}
