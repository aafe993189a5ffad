#include <gmock/gmock.h>

#include <memory>

#include "core/games/master/solver/hint.hpp"
#include "core/games/master/solver/opening_book.hpp"
#include "solver/heuristic.hpp"
#include "solver/processor.hpp"
#include "solver/solve.hpp"
#include "terminal/usage_error.hpp"
#include "tests/solver/plain_strategies.hpp"

namespace clamshell::solve {
namespace {

using namespace master;
using enum Strategy;
using testing::ElementsAre;

/// Empty if refused.
std::optional<int> optimal_total(CodeSpace space, int turns) {
    try {
        const Tree tree = solve({.space = space, .max_turns = turns});
        EXPECT_LE(histogram_of(tree).size(), turns);
        return total_of(tree);
    } catch (const UsageError&) {
        return std::nullopt;
    }
}

TEST(Heuristics, GiveThePublishedResultsOnTheClassicBoard) {
    const auto expect = [](Strategy heuristic, const char* opening, int total,
                           const std::vector<int>& histogram) {
        const Tree tree = solve({classic, heuristic});
        EXPECT_EQ(tree.front().guess, code_of(opening));
        EXPECT_EQ(total_of(tree), total);
        EXPECT_EQ(histogram_of(tree), histogram);
    };
    expect(first, "1111", 7471, {1, 4, 25, 108, 305, 602, 196, 49, 6});
    expect(knuth, "1122", 5801, {1, 6, 62, 533, 694});
    expect(expected, "1123", 5696, {1, 10, 54, 645, 583, 3});
    expect(parts, "1123", 5668, {1, 12, 72, 635, 569, 7});
    expect(entropy, "1234", 5722, {1, 4, 71, 612, 596, 12});
}

TEST(Heuristics, ChooseEveryGuessAsABruteForceDoes) {
    std::vector<CodeSpace> spaces = spaces_up_to(130);
    spaces.insert(spaces.end(), {{3, 7}, {5, 3}, {4, 6, false}});
    for (const CodeSpace space : spaces) {
        for (const Strategy heuristic : {first, knuth, expected, parts, entropy}) {
            const std::vector<Code> codes = all_codes(space);
            std::vector<Code> wanted;
            plain_heuristic(heuristic, codes, codes, wanted);
            std::vector<Code> guesses;
            for (const Node& node : solve({space, heuristic})) {
                guesses.push_back(node.guess);
            }
            EXPECT_EQ(guesses, wanted) << space << ", heuristic " << static_cast<int>(heuristic);
        }
    }
}

TEST(Optimal, Needs5625GuessesOnTheClassicBoardAnd5626WithinFiveTurns) {
    const Tree best = solve({classic});
    EXPECT_EQ(total_of(best), 5625);
    EXPECT_EQ(best.front().guess, code_of("1123"));
    EXPECT_THAT(histogram_of(best), ElementsAre(1, 8, 102, 630, 548, 7));

    const Tree within_five = solve({.space = classic, .max_turns = 5});
    EXPECT_EQ(total_of(within_five), 5626);
    EXPECT_THAT(histogram_of(within_five), ElementsAre(1, 8, 102, 622, 563));
}

TEST(Optimal, GivesTheKnownTotalsOfOtherBoards) {
    const std::pair<CodeSpace, int> optima[] = {{{4, 4}, 905},         {{4, 5}, 2463},       {{3, 6}, 854},
                                                {{3, 9}, 3596},        {{5, 3}, 816},        {{5, 4}, 3954},
                                                {{4, 6, false}, 1446}, {{4, 7, false}, 3639}};
    for (const auto& [space, total] : optima) {
        EXPECT_EQ(total_of(solve({space})), total) << space;
    }
}

TEST(Optimal, AgreesWithABruteForceUnderEveryLimit) {
    for (const CodeSpace space : spaces_up_to(36)) {
        PlainOptimum plain(space);
        EXPECT_EQ(total_of(solve({space})), plain.total(space.size())) << space;
        for (int turns = 1; turns <= 5; ++turns) {
            EXPECT_EQ(optimal_total(space, turns).value_or(PlainOptimum::impossible), plain.total(turns))
                << space << " within " << turns;
        }
    }
}

class LargeBoards : public testing::Test {
    void SetUp() override {
        if (CLAMSHELL_SANITIZED) {
            GTEST_SKIP() << "too slow under the sanitizers; the optimised build runs it";
        }
    }
};

TEST_F(LargeBoards, SuperGivesTheKnownResults) {
    const Tree by_parts = solve({.space = {5, 8}, .strategy = parts, .threads = 2});
    EXPECT_EQ(total_of(by_parts), 181'834);
    EXPECT_EQ(histogram_of(by_parts).size(), 8);

    const Tree by_knuth = solve({.space = {5, 8}, .strategy = knuth, .threads = 2});
    EXPECT_EQ(total_of(by_knuth), 183'966);
    EXPECT_EQ(histogram_of(by_knuth).size(), 7);
}

TEST_F(LargeBoards, SevenColoursNeed11228Guesses) {
    const Tree best = solve({.space = {4, 7}, .threads = 2});
    EXPECT_EQ(total_of(best), 11'228);
    EXPECT_THAT(histogram_of(best), ElementsAre(1, 8, 93, 721, 1420, 158));
}

TEST_F(LargeBoards, GiveTheTotalsAndTreesThatTheReleaseProved) {
    const Tree eight_colours = solve({.space = {4, 8}, .threads = 2});
    EXPECT_EQ(total_of(eight_colours), 20'471);
    EXPECT_THAT(histogram_of(eight_colours), ElementsAre(1, 6, 83, 756, 2330, 905, 15));
    EXPECT_THAT(histogram_of(solve({.space = {5, 5}, .threads = 3})),
                ElementsAre(1, 12, 208, 1696, 1185, 23));
    EXPECT_THAT(histogram_of(solve({.space = {6, 4}, .max_turns = 5, .threads = 2})),
                ElementsAre(1, 12, 374, 2387, 1322));
    EXPECT_EQ(total_of(solve({.space = {4, 10, false}, .threads = 2})), 26'274);
}

TEST_F(LargeBoards, LookaheadComesWithinAFifthOfAPerCentOfTheOptimum) {
    const std::pair<CodeSpace, int> optima[] = {
        {classic, 5625}, {{4, 7}, 11'228}, {{5, 5}, 13'496}, {{5, 6}, 36'721}};
    for (const auto& [space, optimum] : optima) {
        const int total = total_of(solve({.space = space, .strategy = lookahead, .threads = 2}));
        EXPECT_THAT(total, testing::AllOf(testing::Ge(optimum), testing::Le(optimum * 1.002))) << space;
    }
}

TEST(Lookahead, IsNeverWorseThanEntropy) {
    for (const CodeSpace space : {CodeSpace{3, 7}, {4, 5}, {6, 3}, {4, 6, false}}) {
        for (const int width : {1, 3, 10'000}) {
            EXPECT_LE(total_of(solve({.space = space, .strategy = lookahead, .width = width})),
                      total_of(solve({space, entropy})))
                << space << ", width " << width;
        }
    }
}

TEST(Entropy, TermsTieExactlyWhereTheirLogarithmsDo) {
    const std::vector<Rating> terms = entropy_terms(12);
    EXPECT_EQ(terms[4], 4 * terms[2]);
    EXPECT_EQ(terms[6], 3 * terms[2] + 2 * terms[3]);
    EXPECT_NEAR(static_cast<double>(terms[12]) / one_bit, 43.01955, 1e-5);
}

TEST(Solve, GrowsTheSameTreeWithAnyKernelAndAnyThreads) {
    for (Request request : std::initializer_list<Request>{{{6, 3}, knuth},
                                                          {{5, 4}, parts},
                                                          {{3, 10}, expected},
                                                          {classic, entropy},
                                                          {{4, 5}, lookahead},
                                                          {{3, 9}, lookahead},
                                                          {{2, 9}},
                                                          {{3, 9}},
                                                          {{4, 5}},
                                                          {{6, 3}},
                                                          {{5, 5, false}}}) {
        const Tree tree = solve(request);
        for (const Kernel* kernel : usable_kernels()) {
            request.kernel = kernel;
            request.threads += 2;
            EXPECT_TRUE(solve(request) == tree) << request.space << ", " << kernel->name;
        }
    }
}

TEST(Solve, ReportsProgressFromStartToEnd) {
    for (const Request& request : {Request{classic, knuth}, Request{{4, 5}}}) {
        std::vector<double> heard;
        solve(request, [&heard](double fraction) { heard.push_back(fraction); });
        ASSERT_GT(heard.size(), 10);
        EXPECT_TRUE(std::ranges::is_sorted(heard));
        EXPECT_THAT(heard.front(), testing::AllOf(testing::Ge(0), testing::Lt(0.25)));
        EXPECT_THAT(heard.back(), testing::AllOf(testing::Gt(0.5), testing::Le(1)));
    }
}

TEST(OpeningBook, IsTheTreeThatTheSearchFinds) {
    const auto hints = std::make_unique<HintSearch>();
    std::vector<Turn> turns;
    for (const Node& node : solve({.space = book_space, .max_turns = book_turns})) {
        turns.resize(node.depth);
        if (!turns.empty()) {
            turns.back().reply = node.reply;
        }
        ASSERT_EQ(book_guess(turns), node.codes > 2 ? std::optional(node.guess) : std::nullopt)
            << "build the target opening_book";
        for (hints->start(book_space, turns, 10 - node.depth); !hints->step();) {
        }
        if (node.codes == 2) {  // Either will do.
            for (const auto& [guess, reply] : turns) {
                ASSERT_EQ(score(guess, hints->result()->guess), reply);
            }
        } else {
            ASSERT_EQ(hints->result(), (Hint{node.guess, !node.wins}));
        }
        turns.push_back({node.guess, {}});
    }
}

}  // namespace
}  // namespace clamshell::solve
