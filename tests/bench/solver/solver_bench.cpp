// Times whole strategies on one thread, and measures how well hints play.

#include <benchmark/benchmark.h>

#include <memory>
#include <string>

#include "core/master/solver/hint.hpp"
#include "simulator/solve/processor.hpp"
#include "simulator/solve/report.hpp"

namespace {

using namespace clamshell::master;
using namespace clamshell::solve;

std::string label(CodeSpace space) {
    return std::to_string(space.pegs) + "x" + std::to_string(space.colours) + (space.repeats ? "" : "n");
}

void describe_tree(benchmark::State& state, const Tree& tree) {
    state.SetLabel("total " + std::to_string(total_of(tree)) + ", worst " +
                   std::to_string(histogram_of(tree).size()));
    state.counters["mean"] = 1.0 * total_of(tree) / tree.front().codes;
}

void whole_strategy(benchmark::State& state, const Request& request) {
    Tree tree;
    while (state.KeepRunning()) {
        tree = solve(request);
    }
    describe_tree(state, tree);
}

/// Follows hints alone against every secret.
void hints_alone(benchmark::State& state, CodeSpace space) {
    const Board board(space, *usable_kernels().front());
    const auto search = std::make_unique<HintSearch>();
    int most_steps = 0;
    const auto hint = [&](const Position& position, int) {
        search->start(space, position.turns, max_turns - static_cast<int>(position.turns.size()));
        int steps = 1;
        while (!search->step()) {
            ++steps;
        }
        most_steps = std::max(most_steps, steps);
        return search->result()->guess;
    };
    Tree tree;
    while (state.KeepRunning()) {
        tree = play_out(board, hint, 1, [](double) {});
    }
    describe_tree(state, tree);
    state.counters["most_steps"] = most_steps;
}

}  // namespace

int main(int argc, char** argv) {
    using enum Heuristic;
    for (Request request : std::initializer_list<Request>{
             {{4, 6}, knuth}, {{5, 8}, knuth}, {{5, 8}, expected}, {{5, 8}, parts}, {{4, 6}}, {{4, 7}}}) {
        for (const Kernel* kernel : usable_kernels()) {
            request.kernel = kernel;
            const std::string name =
                std::string(name_of(request.heuristic)) + "/" + label(request.space) + "/" + kernel->name;
            benchmark::RegisterBenchmark(name.c_str(), whole_strategy, request)
                ->Unit(benchmark::kMillisecond);
        }
    }
    for (const CodeSpace space : {CodeSpace{4, 6}, {4, 10, false}, {5, 8}}) {
        benchmark::RegisterBenchmark(("hints/" + label(space)).c_str(), hints_alone, space)
            ->Unit(benchmark::kMillisecond);
    }

    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    benchmark::RunSpecifiedBenchmarks();
}
