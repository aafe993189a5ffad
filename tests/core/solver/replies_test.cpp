#include <gtest/gtest.h>

#include <algorithm>

#include "core/games/master/solver/code_counter.hpp"
#include "core/games/master/solver/fault.hpp"
#include "tests/core/solver/brute_force.hpp"
#include "tests/core/solver/finish.hpp"

namespace clamshell::master {
namespace {

constexpr CodeSpace largest{6, 10};

void expect_counts(CodeCounter& counter, CodeSpace space, std::span<const Turn> turns) {
    counter.start(space, turns);
    finish(counter);
    std::vector<Code> codes = all_codes(space);
    for (std::size_t turn = 0; turn <= turns.size(); ++turn) {
        codes = fitting(codes, turns.first(turn));
        EXPECT_EQ(counter.remaining(static_cast<int>(turn)), codes.size()) << space << " after " << turn;
    }
}

TEST(CodeCounter, AgreesWithABruteForceOnEverySmallBoard) {
    std::mt19937 random(1);
    CodeCounter counter;
    for (const CodeSpace space : spaces_up_to(7776)) {
        expect_counts(counter, space, random_turns(space, 3, random));
        expect_counts(counter, space, random_turns(space, max_turns, random));
    }
}

TEST(CodeCounter, FollowsTurnsThatAreAddedUndoneAndChanged) {
    std::mt19937 random(2);
    std::vector<Turn> turns = random_turns(classic, 4, random);
    CodeCounter counter;
    for (const int played : {0, 1, 2, 4, 3, 0, 4}) {
        expect_counts(counter, classic, std::span(turns).first(played));
    }
    turns[1].reply = {0, 1};
    expect_counts(counter, classic, turns);
    expect_counts(counter, {4, 7}, turns);
}

TEST(CodeCounter, CanStartAgainInMidCount) {
    const std::vector<Turn> turns{
        {code_of("123456"), {0, 3}}, {code_of("567890"), {1, 2}}, {code_of("114477"), {0, 1}}};
    CodeCounter whole;
    whole.start(largest, turns);
    const int steps = finish(whole);
    ASSERT_GT(steps, 2);

    CodeCounter interrupted;
    for (const int allowed : {1, steps / 2, steps}) {
        interrupted.start(largest, turns);
        for (int step = 0; step < allowed; ++step) {
            interrupted.step();
        }
    }
    for (int turn = 0; turn <= 3; ++turn) {
        EXPECT_EQ(interrupted.remaining(turn), whole.remaining(turn));
    }
}

TEST(CodeCounter, SharesTheLargestBoardAmongTheReplies) {
    CodeCounter counter;
    int total = 0;
    for (std::uint8_t right = 0; right <= 6; ++right) {
        for (std::uint8_t wrong = 0; wrong <= 6; ++wrong) {
            const Turn turn{code_of("112340"), {right, wrong}};
            counter.start(largest, {&turn, 1});
            finish(counter);
            EXPECT_TRUE(reply_possible(turn.reply, 6) || counter.remaining(1) == 0);
            total += counter.remaining(1);
        }
    }
    EXPECT_EQ(total, 1'000'000);
}

TEST(Fault, NamesTheTurnThatTheOthersOutvote) {
    const Code secret = code_of("3632");
    std::vector<Turn> turns;
    for (const char* guess : {"1122", "1344", "3526", "1462", "3365", "6632", "3312", "2636"}) {
        turns.push_back({code_of(guess), score(code_of(guess), secret)});
    }
    turns[2].reply = {0, 0};

    FaultSearch search;
    search.start(classic, turns);
    finish(search);
    EXPECT_EQ(search.turn(), 2);
}

TEST(Fault, PrefersTheLikelierSlipAndThenTheLaterTurn) {
    FaultSearch search;
    // Either reply could be the wrong one, and by as much.
    const std::vector<Turn> even{{code_of("1111"), {3, 0}}, {code_of("2222"), {3, 0}}};
    search.start(classic, even);
    finish(search);
    EXPECT_EQ(search.turn(), 1);

    // No code gives the first reply, which has its two numbers exchanged.
    const std::vector<Turn> exchanged{{code_of("1111"), {0, 3}}, {code_of("2345"), {0, 0}}};
    search.start(classic, exchanged);
    finish(search);
    EXPECT_EQ(search.turn(), 0);
}

/// By any of the codes that contradict just `count` turns.
unsigned turns_contradicted(const std::vector<Code>& codes, const std::vector<Turn>& turns, int count) {
    unsigned found = 0;
    for (const Code code : codes) {
        for (std::size_t turn = 0; turn < turns.size() && misfits(code, turns) == count; ++turn) {
            found |= score(turns[turn].guess, code) != turns[turn].reply ? 1U << turn : 0;
        }
    }
    return found;
}

TEST(Fault, SuspectsEveryTurnThatOneOfTheNearestCodesContradicts) {
    std::mt19937 random(4);
    FaultSearch search;
    int mendable = 0;
    int hopeless = 0;
    for (const CodeSpace space : spaces_up_to(1296)) {
        const std::vector<Code> codes = all_codes(space);
        for (const int slips : {1, 3}) {
            std::vector<Turn> turns = random_turns(space, 4 + static_cast<int>(random() % 9), random);
            for (int slip = 0; slip < slips; ++slip) {
                turns[random() % turns.size()].reply = random_turns(space, 1, random).front().reply;
            }
            int fewest = max_turns;
            for (const Code code : codes) {
                fewest = std::min(fewest, misfits(code, turns));
            }
            search.start(space, turns);
            finish(search);
            EXPECT_EQ(search.fewest_slips(), fewest) << space;
            EXPECT_EQ(search.suspects(), turns_contradicted(codes, turns, fewest)) << space;
            mendable += fewest == 1 ? 1 : 0;
            hopeless += fewest > 1 ? 1 : 0;
        }
    }
    EXPECT_GT(mendable, 10);
    EXPECT_GT(hopeless, 10);
}

}  // namespace
}  // namespace clamshell::master
