// Prints core/games/master/solver/openings.inc or, given any argument, super_openings.inc. The targets
// `review_openings` and `super_openings` run it.

#include <algorithm>
#include <cstdio>
#include <thread>

#include "core/games/master/solver/openings.hpp"
#include "solver/solve.hpp"

namespace {

using namespace clamshell;

solve::Request request_for(master::CodeSpace space, solve::Strategy strategy) {
    return {.space = space,
            .strategy = strategy,
            .any_size = true,
            .threads = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U))};
}

void print(master::CodeSpace space, const std::vector<solve::RankedGuess>& openings) {
    for (int written = 0; const solve::RankedGuess& opening : openings) {
        std::printf("%s{0x%d'%X'%06X, %d},", written++ % 4 == 0 ? "\n" : " ", space.repeats ? 1 : 0,
                    space.colours, opening.guess.packed(), opening.total);
    }
}

void print_proved() {
    using namespace master;
    std::printf("// Written by the build target review_openings, from the optimal search. Do not edit.");
    for (const bool repeats : {true, false}) {
        for (int pegs = min_pegs; pegs <= max_pegs; ++pegs) {
            for (int colours = min_colours; colours <= max_colours; ++colours) {
                if (const CodeSpace space{pegs, colours, repeats};
                    space.valid() && has_openings(space) && space != presets[1].space) {
                    print(space, solve::rank(request_for(space, solve::Strategy::optimal), space.size()));
                }
            }
        }
    }
}

/// The best opening is searched again at twice the width.
void print_super() {
    const master::CodeSpace space = master::presets[1].space;
    std::printf("// Written by the build target super_openings, from lookahead. Do not edit.");
    auto openings = solve::rank(request_for(space, solve::Strategy::parts), space.size());
    solve::Request request = request_for(space, solve::Strategy::lookahead);
    const auto total_after = [&request](master::Code guess) {
        request.first = guess;
        const int total = solve::total_of(solve::solve(request));
        std::fprintf(stderr, "%05X at width %d: %d\n", guess.packed() >> 4, request.width, total);
        return total;
    };
    for (solve::RankedGuess& opening : openings) {
        opening.total = total_after(opening.guess);
    }
    std::ranges::sort(openings, {}, &solve::RankedGuess::total);
    request.width *= 2;
    openings[0].total = std::min(openings[0].total, total_after(openings[0].guess));
    print(space, openings);
}

}  // namespace

int main(int argc, char** /*argv*/) {
    argc > 1 ? print_super() : print_proved();
    return std::printf("\n") < 0 || std::fflush(stdout) != 0 ? 1 : 0;
}
