#include <gmock/gmock.h>

#include <future>
#include <sstream>

#include "solver/limits.hpp"
#include "solver/progress_line.hpp"
#include "tests/solver/run_solve.hpp"

namespace clamshell::solve {
namespace {

using testing::HasSubstr;

TEST(SolveCommand, PrintsOneLineOfJson) {
    const test::Outcome outcome = run_solve("--strategy knuth --json");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(
        outcome.out,
        R"({"total":5801,"worst":5,"first":[1,1,2,2],"histogram":[1,6,62,533,694],"mean":4.47608024691358,)"
        R"("pegs":4,"colours":6,"repeats":true,"strategy":"knuth","secrets":1296})"
        "\n");
    EXPECT_EQ(outcome.err, "");
}

TEST(SolveCommand, PrintsATable) {
    EXPECT_EQ(run_solve("--strategy Knuth --max-turns 5").out,
              R"(Board        4 pegs and 6 colours, 1296 secrets
Strategy     knuth, at most 5 turns
First guess  1122
Total        5801
Mean         4.4761
Worst case   5

Guesses  Secrets
      1        1
      2        6
      3       62  ####
      4      533  ###############################
      5      694  ########################################
)");
}

TEST(SolveCommand, TakesTheBoardFromItsOptions) {
    EXPECT_THAT(run_solve("--strategy optimal --colors 7 --no-repeats --threads 3 --json").out,
                HasSubstr(R"("total":3639,)"));
    EXPECT_THAT(run_solve("--strategy=optimal --pegs=5 --colours=3 --json").out,
                HasSubstr(R"("total":816,)"));
}

TEST(SolveCommand, ListsTheCodesOfASmallPositionAndTheNextGuess) {
    const std::string position =
        "--strategy knuth --after 1 1 2 2=1b0w --after=1344:01 --after 3,5,2,6 = 1 2";
    EXPECT_EQ(run_solve(position).out, R"(Board        4 pegs and 6 colours, 1296 secrets
After        1122=1,0  1344=0,1  3526=1,2
Still fit    7 codes
             3632 3662 4562 4625 5532 6425 6623
Strategy     knuth
Next guess   1462, which cannot be the secret
Total        14
Mean         2.0000
Worst case   2

Guesses  Secrets
      1        0
      2        7  ########################################
)");
    EXPECT_THAT(
        run_solve(position + " --json").out,
        HasSubstr(
            R"("mean":2,"pegs":4,"colours":6,"repeats":true,"strategy":"knuth","secrets":7,"codes":[[3,6,3,2],)"));
}

TEST(SolveCommand, ChoosesTheBestStrategyThatIsQuick) {
    EXPECT_EQ(run_solve("--after 1122=1,0").out, run_solve("--after 1122=1,0 --strategy optimal").out);
    EXPECT_EQ(json_of("--colours 10 --after 1234=1,1 --json")["strategy"], "lookahead");
    EXPECT_EQ(json_of("--colours 10 --after 1234=1,1 --rank 1 --json")["strategy"], "entropy");
    EXPECT_EQ(best_quick_strategy({6, 10}, 50), Strategy::optimal);
    EXPECT_EQ(best_quick_strategy({6, 10}, 5000), Strategy::entropy);
    EXPECT_EQ(best_quick_strategy({6, 10}, 200'000), Strategy::first);
}

TEST(SolveCommand, WritesTheTenthColourAsZeroExceptInData) {
    const std::string position = "--pegs 3 --colours 10 --after 10,4,1=2,0 --first 042 --secret 042";
    EXPECT_THAT(run_solve(position).out, testing::ContainsRegex("041=2,0.* 042 .* 042 +3 +0"));
    EXPECT_THAT(run_solve(position + " --csv").out, HasSubstr(",10 4 2,"));
}

// The example in Knuth's paper.
TEST(SolveCommand, ShowsOneGame) {
    EXPECT_THAT(run_solve("--strategy knuth --secret 3632").out, testing::EndsWith(R"(
Turn  Codes  Guess  Right  Wrong
   1   1296   1122      1      0
   2    256   1344      0      1
   3     44   3526      1      2
   4      7   1462      1      1
   5      1   3632      4      0
)"));
    const auto game =
        json_of("--strategy first --colours 10 --after 1122=0,0 --first 3330 --secret 3330 --json");
    EXPECT_EQ(game["game"].dump(), R"([{"guess":[3,3,3,10],"left":4096,"right":4,"wrong":0}])");
}

TEST(SolveCommand, RanksTheOpeners) {
    EXPECT_EQ(run_solve("--strategy optimal --rank 3 --csv").out, R"(rank,guess,total,mean,fits
1,1 1 2 3,5625,4.3403,yes
2,1 2 3 4,5673,4.3773,yes
3,1 1 2 2,5702,4.3997,yes
)");
    EXPECT_EQ(json_of("--strategy parts --rank 9 --json")["rank"][0]["total"], 5668);
    EXPECT_EQ(json_of("--strategy entropy --first 1123 --json")["total"], 5680);
}

TEST(SolveCommand, ComparesTheStrategies) {
    EXPECT_EQ(run_solve("--strategy all --csv").out,
              R"(strategy,first,total,mean,worst,in 1,in 2,in 3,in 4,in 5,in 6,in 7,in 8,in 9
first,1 1 1 1,7471,5.7647,9,1,4,25,108,305,602,196,49,6
knuth,1 1 2 2,5801,4.4761,5,1,6,62,533,694,0,0,0,0
expected,1 1 2 3,5696,4.3951,6,1,10,54,645,583,3,0,0,0
parts,1 1 2 3,5668,4.3735,6,1,12,72,635,569,7,0,0,0
entropy,1 2 3 4,5722,4.4151,6,1,4,71,612,596,12,0,0,0
optimal,1 1 2 3,5625,4.3403,6,1,8,102,630,548,7,0,0,0
)");
    EXPECT_EQ(run_solve("--strategy knuth --csv").out, "guesses,secrets\n1,1\n2,6\n3,62\n4,533\n5,694\n");
}

TEST(SolveCommand, SaysWhichStrategiesAComparisonLeavesOut) {
    const test::Outcome outcome = run_solve("--strategy all --max-turns 5 --json");
    EXPECT_EQ(outcome.status, 0);
    const auto answers = nlohmann::json::parse(outcome.out);
    ASSERT_EQ(answers.size(), 2);
    EXPECT_EQ(answers[0]["strategy"], "knuth");
    EXPECT_EQ(answers[1]["total"], 5626);
    EXPECT_THAT(outcome.err, HasSubstr("parts is left out: --max-turns 5 is impossible"));
}

TEST(SolveCommand, GoesOnWithFewerThreadsUnderAMemoryCap) {
    if (CLAMSHELL_SANITIZED) {
        GTEST_SKIP() << "the sanitizers cannot start under a cap; the optimised build runs it";
    }
    for (const auto& [strategy, total] : {std::pair{"knuth", "5801"}, {"optimal", "5625"}}) {
        const test::Outcome outcome =
            test::run({{"sh", "-c", R"(ulimit -v 200000 && exec "$0" solve --strategy "$1" --threads 256)",
                        CLAMSHELL_PROGRAM, strategy}});
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_THAT(outcome.out, HasSubstr(total));
    }
}

TEST(SolveCommand, RefusesWithOneLineThatNamesTheCause) {
    const std::pair<const char*, const char*> refusals[] = {
        {"", "needs a --strategy: first, knuth, expected, parts, entropy, optimal or lookahead, or all"},
        {"--strategy best", "unknown strategy"},
        {"--strategy knuth extra", "unexpected"},
        {"--strategy --json", "--strategy"},
        {"--strategy knuth --turns 4", "--turns"},
        {"--strategy knuth --pegs 7", "--pegs"},
        {"--strategy knuth --colours many", "--colours"},
        {"--strategy knuth --threads 0", "--threads"},
        {"--strategy knuth --max-turns 0", "--max-turns"},
        {"--strategy knuth --colours 3 --no-repeats", "at least as many colours as pegs"},
        {"--strategy optimal --pegs 5 --colours 8", "its limit is 6 colours"},
        {"--strategy parts --pegs 6 --colours 9", "its limit is 8 colours; --any-size"},
        {"--strategy parts --pegs 6 --colours 9 --any-size --max-turns 3", "needs at least 4 turns"},
        {"--strategy optimal --max-turns 4", "every strategy needs at least 5 turns"},
        {"--strategy optimal --max-turns 1", "every strategy needs at least 5 turns"},
        {"--strategy parts --max-turns 5", "the parts strategy needs 6 turns"},
        {"--strategy knuth --pegs 6 --max-turns 4", "the knuth strategy needs at least 5 turns"},
        {"--strategy optimal --first 1111 --max-turns 5",
         "with --first 1111: every strategy needs at least 6"},
        {"--strategy optimal --after 1122=1,0 --max-turns 3",
         "from this position: every strategy needs at least 4"},
        {"--strategy all --max-turns 4", "every strategy needs at least 5 turns"},
        {"--strategy knuth --rank 3 --max-turns 4", "the knuth strategy needs at least 5 turns"},
        {"--strategy knuth --secret 3632 --max-turns 4", "the knuth strategy needs at least 5 turns"},
        {"--strategy all --after 1122=0,0 --after 3344=0,0 --after 1234=1,0",
         "no code fits turn 3 (1234=1,0)"},
        {"--strategy knuth --after 1111=0,1", "no code fits turn 1 (1111=0,1) with 4 pegs and 6 colours"},
        {"--strategy knuth --after 1122=1,0 --after 1344=4,0", "turn 2 (1344=4,0) won the game"},
        {"--strategy knuth --after 1122=1,0 --after 1344=3,1",
         "turn 2, --after '1344=3,1': no guess of 4 balls"},
        {"--strategy knuth --after 1122=1,0 1344=0,1", "give each turn its own --after"},
        {"--strategy knuth --after 1122=1,0 --secret 1111",
         "does not fit turn 1 (1122=1,0): its reply would be 2,0"},
        {"--strategy optimal --pegs 6 --colours 8 --after 112233=0,1",
         "codes still fit, and its limit there is"},
        {"--strategy knuth --pegs 6 --colours 8 --rank 1", "--rank would play 11 guesses"},
        {"--strategy optimal --colours 10 --after 1123=0,1 --rank 1000", "--rank would play 131 guesses"},
        {"--strategy lookahead --pegs 5 --colours 9", "its limit is 8 colours; --any-size"},
        {"--strategy lookahead --pegs 5 --colours 8 --rank 3", "--rank would play 7 guesses"},
        {"--strategy lookahead --max-turns 5", "the lookahead strategy needs 6 turns"},
        {"--strategy lookahead --pegs 5 --colours 8 --width 512",
         "32768 codes fit, and its limit at --width 512 is 5461"},
        {"--strategy lookahead --colours 10 --width 10000 --after 1234=1,1", "its limit at --width 10000 is"},
        {"--after 1122=1,0 --width 8", "--width is only for --strategy lookahead"},
        {"--strategy lookahead --width 0", "--width"},
        {"--strategy entropy --width 8", "--width is only for --strategy lookahead"},
        {"--check - --strategy knuth", "--check and --strategy cannot be used together"},
        {"--check no-such-file", "cannot check no-such-file with 4 pegs and 6 colours: No such file"},
        {"--check .", ": it is a folder"},
        {"--strategy knuth --rank 0", "--rank"},
        {"--strategy knuth --rank 2 --first 1122", "--rank and --first cannot be used together"},
        {"--strategy knuth --json --csv", "--json and --csv cannot be used together"},
        {"--strategy knuth --tree xml", "--tree takes json, text or dot"},
        {"--strategy knuth --tree dot --json", "--tree dot and --json cannot"},
        {"--strategy all --tree json", "--tree prints one strategy"},
    };
    for (const auto& [options, cause] : refusals) {
        const test::Outcome outcome = run_solve(options);
        EXPECT_EQ(outcome.status, 2) << options;
        EXPECT_EQ(outcome.out, "") << options;
        EXPECT_THAT(outcome.err, HasSubstr(cause));
        EXPECT_EQ(outcome.err.find('\n'), outcome.err.size() - 1) << options;
    }
}

/// Keeps what is written, and signals when `wanted` has been shown.
class Terminal : public std::stringbuf {
public:
    explicit Terminal(std::string wanted) : wanted_(std::move(wanted)) {}

    std::promise<void> shown;

private:
    int sync() override {
        if (!wanted_.empty() && str().find(wanted_) != std::string::npos) {
            wanted_.clear();
            shown.set_value();
        }
        return 0;
    }

    std::string wanted_;
};

TEST(ProgressLine, ShowsLongWorkAndThenWipesItself) {
    Terminal terminal("\rSolving: 50%");
    std::ostream stream(&terminal);
    with_progress_line(stream, std::chrono::milliseconds(1), [&](const Progress& progress) {
        progress(0.5);
        progress(0.25);
        ASSERT_EQ(terminal.shown.get_future().wait_for(std::chrono::minutes(1)), std::future_status::ready);
    });
    EXPECT_THAT(terminal.str(), testing::EndsWith("    \r"));
}

TEST(ProgressLine, PassesOnAFailure) {
    std::ostringstream terminal;
    const auto fail = [](const Progress& /*progress*/) { throw std::range_error("no"); };
    EXPECT_THROW(with_progress_line(terminal, std::chrono::hours(1), fail), std::range_error);
}

TEST(ProgressLine, StaysSilentForShortWork) {
    std::ostringstream terminal;
    with_progress_line(terminal, std::chrono::hours(1), [](const Progress& progress) { progress(0.5); });
    EXPECT_EQ(terminal.str(), "");
}

}  // namespace
}  // namespace clamshell::solve
