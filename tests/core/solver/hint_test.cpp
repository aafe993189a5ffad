#include "core/games/master/solver/hint.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <numeric>
#include <set>

#include "tests/core/solver/brute_force.hpp"
#include "tests/core/solver/finish.hpp"

namespace clamshell::master {
namespace {

class Hints : public testing::Test {
protected:
    std::optional<Hint> hint(CodeSpace space, std::span<const Turn> turns, int turns_left = 8) {
        search_->start(space, turns, turns_left);
        steps_ = finish(*search_);
        return search_->result();
    }

    /// The guesses that hints alone need, over all of `codes`.
    int play(CodeSpace space, const std::vector<Code>& codes, std::vector<Turn>& turns) {
        const int played = static_cast<int>(turns.size());
        const Hint next = hint(space, turns, max_turns - played).value();
        const Parts parts = parts_of(next.guess, codes);
        EXPECT_EQ(next.probe, !parts.contains({space.pegs, 0}));
        worst_ = std::max(worst_, played + 1);
        int total = static_cast<int>(codes.size());
        for (const auto& [reply, part] : parts) {
            if (reply.first != space.pegs && played + 1 < max_turns) {
                turns.push_back({next.guess, score(next.guess, part.front())});
                total += play(space, part, turns);
                turns.pop_back();
            }
        }
        return total;
    }

    int play(CodeSpace space) {
        std::vector<Turn> turns;
        return play(space, all_codes(space), turns);
    }

    std::unique_ptr<HintSearch> search_ = std::make_unique<HintSearch>();
    int steps_ = 0;
    int worst_ = 0;
};

TEST_F(Hints, AloneWinTheClassicGameWithinFiveIn5626Guesses) {
    EXPECT_EQ(play(classic), 5626);
    EXPECT_EQ(worst_, 5);
}

TEST_F(Hints, ComeWithinOnePerCentOfOptimalOnOtherBoards) {
    const std::pair<CodeSpace, int> optima[] = {
        {{4, 5}, 2463}, {{3, 9}, 3596}, {{5, 4}, 3954}, {{4, 7, false}, 3639}, {{2, 2}, 8}};
    for (const auto& [space, optimum] : optima) {
        const int total = play(space);
        EXPECT_GE(total, optimum) << space;
        EXPECT_LE(total, optimum * 101 / 100) << space;
    }
}

TEST_F(Hints, AreLegalUsefulAndBoundedOnEveryBoard) {
    std::mt19937 random(1);
    for (const CodeSpace space : spaces_up_to(1'000'000)) {
        const std::vector<Turn> turns = random_turns(space, 1 + static_cast<int>(random() % 4), random);
        const Hint next = hint(space, turns).value();
        EXPECT_TRUE(belongs(space, next.guess)) << space;
        EXPECT_EQ(next.probe, misfits(next.guess, turns) != 0) << space;
        for (const Turn& turn : turns) {
            EXPECT_TRUE(turn.guess != next.guess || turn.reply.right == space.pegs) << space;
        }
        EXPECT_LE(steps_ * slice_work, space == classic ? 10'000'000 : 50'000'000) << space;
    }
}

TEST_F(Hints, KeepToTheirBudgetWhereFindingEveryCodeWouldNot) {
    std::vector<Turn> turns(5, {code_of("629091"), {1, 2}});
    turns.push_back({code_of("535547"), {1, 1}});
    EXPECT_TRUE(belongs({6, 10}, hint({6, 10}, turns).value().guess));
    EXPECT_LE(steps_ * slice_work, 42'000'000);
}

TEST_F(Hints, DependOnlyOnThePosition) {
    std::mt19937 random(2);
    const CodeSpace space{5, 8};
    const std::vector<Turn> turns = random_turns(space, 1, random);
    const auto fresh = hint(space, turns);

    search_->start({6, 10}, {}, 12);
    ASSERT_FALSE(search_->step());
    EXPECT_EQ(hint(space, turns), fresh);
}

TEST_F(Hints, AreAbsentWhenNoCodeFits) {
    const std::vector<Turn> contradiction{{code_of("1111"), {3, 0}}, {code_of("2222"), {3, 0}}};
    EXPECT_FALSE(hint(classic, contradiction));
    const std::vector<Turn> off_the_book{{code_of("1123"), {3, 1}}};
    EXPECT_FALSE(hint(classic, off_the_book));
}

TEST_F(Hints, ProbeWhenThatPaysButNeverOnTheLastTurn) {
    // 111 and then any of five colours: a probe can try several at once.
    const std::vector<Turn> turns{{code_of("1111"), {3, 0}}, {code_of("1112"), {3, 0}}};
    EXPECT_TRUE(hint(classic, turns, 5).value().probe);
    EXPECT_FALSE(hint(classic, turns, 1).value().probe);
}

TEST_F(Hints, WithTwoTurnsLeftFindAsManyCodesAsCanBe) {
    std::mt19937 random(3);
    const CodeSpace space{3, 6};
    const std::vector<Code> codes = all_codes(space);
    for (int game = 0; game < 10; ++game) {
        const std::vector<Turn> turns = random_turns(space, 2, random);
        const std::vector<Code> left = fitting(codes, turns);
        std::size_t most = 0;
        for (const Code guess : codes) {
            most = std::max(most, parts_of(guess, left).size());
        }
        EXPECT_EQ(parts_of(hint(space, turns, 2).value().guess, left).size(), most);
    }
}

TEST(Sample, HoldsEveryFittingCodeOrAnEvenShare) {
    std::mt19937 random(4);
    const auto sample = std::make_unique<Sample>();
    std::array<Code, 512> room;
    for (const CodeSpace space : spaces_up_to(7776)) {
        const std::vector<Turn> turns = random_turns(space, 1, random);
        const std::vector<Code> left = fitting(all_codes(space), turns);
        sample->start(space, turns, room);
        for (Work work = 0; !sample->gather(work); work = 10'000) {
        }
        std::set<Code> held;
        for (int index = 0; index < sample->size(); ++index) {
            EXPECT_TRUE(std::binary_search(left.begin(), left.end(), room[index])) << space;
            held.insert(room[index]);
        }
        EXPECT_EQ(sample->complete(), left.size() <= room.size()) << space;
        EXPECT_GE(held.size(), sample->complete() ? left.size() : room.size() / 2) << space;
    }
}

TEST(CodeSplitter, RatesEveryChangeAsScoringEachCodeWould) {
    std::mt19937 random(5);
    const auto splitter = std::make_unique<CodeSplitter>();
    CodeSplitter::Weights weights;
    std::iota(weights.begin(), weights.end(), 1);
    for (const CodeSpace space : spaces_up_to(1'000'000)) {
        std::vector<Code> codes(1 + random() % 40);
        std::ranges::generate(codes, [&] { return random_code(space, random); });
        std::sort(codes.begin(), codes.end());
        codes.erase(std::unique(codes.begin(), codes.end()), codes.end());
        Work work = 0;
        splitter->start(space, static_cast<int>(codes.size()), work);
        std::ranges::for_each(codes, [&](Code code) { splitter->add(code); });
        splitter->hold(codes.back(), work);
        for (const auto& change : {splitter->no_change(), splitter->exchange(0, space.pegs - 1),
                                   splitter->recolouring(1, 1 + codes.back()[1] % space.colours)}) {
            int expected = 0;
            for (const auto& [reply, part] : parts_of(change.guess, codes)) {
                const auto size = static_cast<int>(part.size());
                expected += reply.first == space.pegs ? 0 : size * (size + 1) / 2;
            }
            EXPECT_EQ(splitter->rate(change, weights, work), expected) << space;
        }
    }
}

}  // namespace
}  // namespace clamshell::master
