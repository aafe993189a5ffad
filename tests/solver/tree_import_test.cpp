#include <gmock/gmock.h>

#include "tests/solver/run_solve.hpp"
#include "tests/support/host/scratch_folder.hpp"

namespace clamshell::solve {
namespace {

using nlohmann::json;
using testing::HasSubstr;

const std::string tiny_board = "--pegs 2 --colours 2 ";

/// Written as a student might: it takes 1, 2, 2 and 3 guesses.
const json tiny_strategy = json::parse(R"({"guess":[1,1],"replies":{
    "0,0":{"guess":[2,2]},
    "1,0":{"guess":[1,2],"replies":{"0,2":{"guess":[2,1],"replies":{}}}}}})");

std::string tiny_strategy_with(const char* pointer, const json& value) {
    json changed = tiny_strategy;
    changed[json::json_pointer(pointer)] = value;
    return changed.dump();
}

void expect_refusal(const std::string& options, const std::string& text, const std::string& cause) {
    const test::Outcome outcome = run_solve(options + "--check -", text);
    EXPECT_EQ(outcome.status, 2) << cause;
    EXPECT_EQ(outcome.out, "") << cause;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
    EXPECT_EQ(outcome.err.find('\n'), outcome.err.size() - 1) << cause;
}

TEST(Check, GivesTheReportOfTheStrategyThatWroteTheTree) {
    for (const std::string position : {"", "--pegs 3 --colours 10", "--no-repeats", "--after 1122=1,0"}) {
        for (const std::string strategy : {" --strategy first", " --strategy knuth"}) {
            json wanted = json_of(position + strategy + " --json");
            wanted["strategy"] = "file";
            const std::string tree = run_solve(position + strategy + " --tree json").out;
            EXPECT_EQ(json::parse(run_solve(position + " --check - --json", tree).out), wanted);
            EXPECT_EQ(run_solve(position + " --check - --tree json", tree).out, tree);
        }
    }
}

TEST(Check, ReadsAFileAsPeopleSaveIt) {
    const test::ScratchFolder folder;
    const std::string spaced = R"({"name":"mine", "guess":[1,1], "replies":{"1, 0":{"replies":{"0, 2":
        {"guess":[2.0,1.0], "replies":null}}, "guess":["1","2"]}, "0, 0":{"guess":[2,2], "replies":[]}}})";
    std::string utf16 = "\xFF\xFE";
    for (const char letter : tiny_strategy.dump(4) + "\r\n") {
        utf16 += {letter, '\0'};
    }
    const std::string typed = R"json({"guess":11, "notes":[{"guess":[]}, 1], "replies":{"":{"guess":22.0},
        "(1, 0)":{"guess":"12", "replies":{"0b2w":{"guess":"2 1"}}}}})json";
    for (const std::string& text :
         {tiny_strategy.dump(4), "\xEF\xBB\xBF" + tiny_strategy.dump() + "\r\n", spaced, utf16, typed}) {
        test::write_file(folder / "mine.json", text);
        const json report = json_of(tiny_board + "--json --check " + (folder / "mine.json").string());
        EXPECT_EQ(report.at("total"), 8) << text;
        EXPECT_EQ(report.at("histogram"), json({1, 2, 1})) << text;
    }
}

TEST(Check, CountsAGuessThatTellsNothing) {
    const std::string text = tiny_strategy_with(
        "/replies/0,0", json::parse(R"({"guess":[1,1],"replies":{"0,0":{"guess":[2,2]}}})"));
    EXPECT_EQ(json::parse(run_solve(tiny_board + "--check - --json", text).out).at("total"), 9);
}

TEST(Check, NamesThePathToAFault) {
    const auto expect = [](const char* pointer, const char* value, const std::string& cause) {
        expect_refusal(tiny_board, tiny_strategy_with(pointer, json::parse(value)), cause);
    };
    expect("/replies/1,0/replies", "{}",
           "after 11=1,0 12=0,2, a branch is missing, which the secret 21 needs");
    expect("/replies/1,0/replies/1,0", R"({"guess":[2,2]})",
           "after 11=1,0, no secret reaches the branch '1,0' of the guess 12");
    expect("/replies/2,0", "{}",
           "at the start, no secret reaches the branch '2,0' of the guess 11; the winning");
    expect("/replies/0, 0", R"({"guess":22})", "at the start, the reply '0,0' has two branches");
    expect("/replies/none", "{}", "at the start, 'none' is not a reply");
    expect("/replies/0,0/guess", "23", "after 11=0,0, the guess '23': there is no colour 3");
    expect("/replies/0,0/guess", "-22", "after 11=0,0, the guess '-22' is not a code");
    expect("/replies/0,0/guess", "[[2],2]", "after 11=0,0, the guess '[[...]]' is not a code");
    expect_refusal("", R"({"replies":{"0,0":{}},"guess":1122})", "after ?=0,0, there is no guess");
    expect("/replies/0,0", "7", "after 11=0,0, there is no guess");
    expect("/replies", "[1]", R"(at the start, "replies" is not an object)");
    for (const std::string guess :
         {"[2,3]", "[0,1]", "[2]", "[2,2,2]", "[2,1.5]", "[2,null]", "[2,4294967298]"}) {
        expect("/replies/0,0/guess", guess.c_str(),
               "after 11=0,0, the guess '" + guess + "' is not a code of 2 pegs");
    }
    expect_refusal(tiny_board + "--no-repeats ", tiny_strategy.dump(), "has a colour twice");
    expect_refusal(tiny_board + "--max-turns 2 ", tiny_strategy.dump(),
                   "after 11=1,0 12=0,2, the strategy guesses again");
}

TEST(Check, RefusesWhatIsNotOneClearTree) {
    expect_refusal("", "", "it is not JSON");
    expect_refusal("", "{\"guess\":[1,1,2,2],\n}", "line 2");
    expect_refusal("", "\xFF\xFE{", "ends in the middle of a character");
    expect_refusal("", R"({"guess":[1,1,2,2],"guess":[1,2,3,4]})", "has the key 'guess' twice");
}

TEST(Check, TakesNinetyNineTurnsAndNoMore) {
    const auto stalling_for = [](int turns) {
        json tree = {{"guess", {2, 2}}};
        while (--turns > 0) {
            tree = {{"guess", {1, 1}}, {"replies", {{"0,0", tree}}}};
        }
        return tree.dump();
    };
    const std::string position = tiny_board + "--after 11=0,0 ";
    EXPECT_EQ(json::parse(run_solve(position + "--check - --json", stalling_for(99)).out).at("worst"), 99);
    expect_refusal(position, stalling_for(100), "deeper than the limit of 99 turns");
}

TEST(Check, RefusesInputPastItsLimits) {
    expect_refusal("", std::string(1'000'000, '['), "at the start, there is no guess");
    const test::ScratchFolder folder;
    test::write_file(folder / "padded.json", tiny_strategy.dump() + std::string(2 << 20, ' '));
    const std::string check = "--check " + (folder / "padded.json").string();
    EXPECT_THAT(run_solve(tiny_board + check).err, HasSubstr("larger than the limit of 2 MiB"));
    EXPECT_THAT(run_solve(check).err, HasSubstr("is not a code of 4 pegs"));
    EXPECT_THAT(run_solve("--check /dev/zero").err, HasSubstr("this is not text"));
}

}  // namespace
}  // namespace clamshell::solve
