#include "core/games/master/review/review.hpp"

#include <gmock/gmock.h>

#include <memory>
#include <numeric>
#include <set>

#include "core/games/master/deal.hpp"
#include "core/games/master/solver/openings.hpp"
#include "core/shell/seed_streams.hpp"
#include "tests/core/review/mixed_games.hpp"

namespace clamshell::master {
namespace {

using testing::Each;
using testing::Field;

std::vector<Turn> game_of(std::string_view secret, std::initializer_list<std::string_view> guesses) {
    std::vector<Turn> turns;
    for (const std::string_view guess : guesses) {
        turns.push_back({code_of(guess), score(code_of(guess), code_of(secret))});
    }
    return turns;
}

class Reviews : public testing::Test {
protected:
    std::vector<Verdict> judge(const master::Setup& setup, std::span<const Turn> turns, TurnSet hinted = 0) {
        for (review_->start(setup, turns, hinted); !review_->step();) {
        }
        return {review_->verdicts().begin(), review_->verdicts().end()};
    }

    void expect_true_costs(CodeSpace space) {
        const std::vector<Turn> turns = mixed_game(*hints_, {space}, random_);
        const std::vector<Verdict> verdicts = judge({space}, turns);
        ASSERT_EQ(verdicts.size(), turns.size());
        for (std::size_t turn = 1; turn < turns.size(); ++turn) {
            const Verdict& verdict = verdicts[turn];
            std::vector<Turn> so_far(turns.begin(), turns.begin() + static_cast<int>(turn) + 1);
            const double error = verdict.exact ? 0.00051 : 0.1;
            EXPECT_TRUE(verdict.exact || verdict.left > 20);
            if (verdict.left <= 100) {
                EXPECT_NEAR(verdict.cost / 1000.0, true_cost(space, so_far), error) << space;
                so_far.back().guess = verdict.best;
                EXPECT_NEAR(0, true_cost(space, so_far), error) << space;
            }
        }
    }

    std::unique_ptr<HintSearch> hints_ = std::make_unique<HintSearch>();
    std::unique_ptr<Review> review_ = std::make_unique<Review>(*hints_);
    std::mt19937 random_{1};
};

TEST_F(Reviews, KnowEachClassicOpening) {
    EXPECT_EQ(par_of(classic), 4340);
    const std::tuple<const char*, int, Mark, const char*> openings[] = {
        {"1123", 0, Mark::best, "1123"},     {"4456", 0, Mark::best, "4456"},
        {"6165", 0, Mark::best, "6165"},     {"1234", 37, Mark::good, "1123"},
        {"1122", 59, Mark::good, "1123"},    {"5355", 128, Mark::good, "1123"},
        {"1111", 535, Mark::blunder, "1123"}};
    for (const auto& [guess, cost, mark, best] : openings) {
        const Verdict verdict = judge({}, game_of("2416", {guess})).front();
        EXPECT_EQ(verdict, (Verdict{1296, verdict.left_after, cost, verdict.luck, code_of(best), mark, true,
                                    verdict.at_worst}))
            << guess;
    }
}

TEST_F(Reviews, KnowEveryOpeningOfEverySmallBoard) {
    for (const CodeSpace space : spaces_up_to(1296)) {
        for (const Code guess : all_codes(space)) {
            Relabelling game;
            game.start(space, std::vector<Turn>{{guess, {}}}, all_colours(space));
            Work work = slice_work;
            ASSERT_TRUE(game.search(work));
            ASSERT_EQ(game.restore(game.turns()[0].guess), guess);
            ASSERT_EQ(std::ranges::count(openings_of(space), game.turns()[0].guess, &Opening::guess), 1)
                << space;
        }
    }
    EXPECT_TRUE(openings_of({4, 7}).empty());
}

TEST_F(Reviews, AgreeWithTheOptimalSearch) {
    for (int game = 0; game < 6; ++game) {
        expect_true_costs(classic);
    }
    for (const CodeSpace space : {CodeSpace{2, 10}, {2, 2, false}, {3, 6}, {6, 2}, {5, 3}, {5, 5, false}}) {
        expect_true_costs(space);
    }
}

TEST_F(Reviews, StayCloseInALongGameOfPoorGuesses) {
    const Deal dealt({}, shell::SeedStreams(3).peek(0));
    std::vector<Turn> turns;
    for (const char* guess :
         {"1111", "1416", "6411", "6461", "6111", "2111", "4166", "6413", "6324", "6443"}) {
        turns.push_back({code_of(guess), score(code_of(guess), dealt.secret())});
    }
    const std::vector<Verdict> verdicts = judge({}, turns);
    ASSERT_GT(verdicts[7].left, Search::provable_codes);
    for (std::size_t turn = 1; turn < turns.size(); ++turn) {
        EXPECT_NEAR(verdicts[turn].cost / 1000.0, true_cost(classic, std::span(turns).first(turn + 1)), 0.1);
    }
}

TEST_F(Reviews, AddUpToTheGuessesPlayed) {
    for (const CodeSpace space : {classic, classic, classic, {2, 2}, {3, 7, false}, {4, 7}, {4, 10, false}}) {
        const std::vector<Turn> turns = mixed_game(*hints_, {space, 5}, random_);
        int sum = par_of(space);
        for (const Verdict& verdict : judge({space, 5}, turns)) {
            EXPECT_GE(verdict.cost, 0);
            EXPECT_TRUE(belongs(space, verdict.best)) << space;
            sum += verdict.cost - verdict.luck;
        }
        EXPECT_EQ(review_->to_go() == 0, turns.back().reply.right == space.pegs) << space;
        EXPECT_EQ(sum, std::ssize(turns) * 1000 + review_->to_go()) << space;
        EXPECT_EQ(sum, review_->par() + review_->cost() - review_->luck()) << space;
    }
}

TEST_F(Reviews, CallAFirstGuessThatWinsLuck) {
    EXPECT_EQ(judge({}, game_of("1123", {"1123"})).front().luck, 3340);
}

TEST_F(Reviews, ChargeAWholeGuessForOneThatTellsNothing) {
    for (const CodeSpace space : {classic, {4, 8}}) {
        const std::vector<Verdict> verdicts = judge({space}, std::vector(10, game_of("2345", {"1111"})[0]));
        for (const Verdict& verdict : std::span(verdicts).subspan(1)) {
            EXPECT_EQ(verdict, (Verdict{verdicts[1].left, verdicts[1].left, 1000, 0, verdicts[1].best,
                                        Mark::blunder, true}));
        }
    }
}

TEST_F(Reviews, GiveAGameWithNoTurnsOnlyItsPar) {
    EXPECT_TRUE(judge({}, {}).empty());
    EXPECT_EQ(review_->to_go(), 4340);
    EXPECT_EQ(review_->luck(), 0);
}

TEST_F(Reviews, AreTheSameUnderAnyColoursAndOrderOfPlaces) {
    for (const CodeSpace space : {classic, classic, classic, {5, 4}, {4, 10, false}}) {
        std::vector<Turn> turns = mixed_game(*hints_, {space, 4}, random_);
        const std::vector<Verdict> before = judge({space, 4}, turns);
        std::vector<int> places(space.pegs);
        std::vector<int> colours(space.colours);
        std::iota(places.begin(), places.end(), 0);
        std::iota(colours.begin(), colours.end(), 1);
        std::ranges::shuffle(places, random_);
        std::ranges::shuffle(colours, random_);
        for (Turn& turn : turns) {
            const Code guess = turn.guess;
            for (int place = 0; place < space.pegs; ++place) {
                turn.guess.set(place, colours[guess[places[place]] - 1]);
            }
        }
        std::vector<Verdict> after = judge({space, 4}, turns);
        for (std::size_t turn = 0; turn < turns.size(); ++turn) {
            after[turn].best = before[turn].best;
        }
        EXPECT_EQ(after, before) << space;
    }
}

TEST_F(Reviews, CallEachClassicHintTheBest) {
    for (int game = 0; game < 12; ++game) {
        const Code secret = random_code(classic, random_);
        std::vector<Turn> turns;
        while (turns.empty() || turns.back().guess != secret) {
            const Code guess = hint_after(*hints_, {}, turns);
            turns.push_back({guess, score(guess, secret)});
        }
        EXPECT_THAT(judge({}, turns), Each(Field(&Verdict::mark, Mark::best)));
    }
}

TEST_F(Reviews, NeverMarkDownAHintOrALastShot) {
    // 111 and then any of four colours: a probe is better, unless this is the last turn.
    const std::vector<Turn> turns = game_of("1116", {"1111", "1112", "1112", "1113"});
    const Verdict shot = judge({classic, 10}, turns).back();
    EXPECT_EQ(shot.cost, 250);
    EXPECT_EQ(shot.mark, Mark::slip);
    EXPECT_EQ(judge({classic, 10}, turns, 0b1000).back().mark, Mark::good);
    EXPECT_EQ(judge({classic, 4}, turns).back().mark, Mark::good);
    EXPECT_EQ(judge({classic, 4}, game_of("1116", {"1111", "1112", "1112", "1112"})).back().mark,
              Mark::blunder);
}

TEST_F(Reviews, CallALastGuessThatCannotWinABlunderAndNameOneThatCould) {
    for (const CodeSpace space : {classic, {4, 8}}) {
        // With turns to spare, the best guess here is a probe.
        std::vector<Turn> turns = game_of("1116", {"1111", "1112", "1112"});
        const std::vector<Code> left = fitting(all_codes(space), turns);
        turns.push_back(turns.back());
        const Code probe = judge({space, 10}, turns).back().best;
        ASSERT_THAT(left, testing::Not(testing::Contains(probe))) << space;

        turns.back() = {probe, score(probe, code_of("1116"))};
        EXPECT_LE(judge({space, 10}, turns).back().mark, Mark::good) << space;
        const Verdict last = judge({space, 4}, turns).back();
        EXPECT_EQ(last.mark, Mark::blunder) << space;
        EXPECT_THAT(left, testing::Contains(last.best)) << space;
    }
}

TEST_F(Reviews, KnowTheOpeningsOfSuperAndOfBullsAndCows) {
    EXPECT_EQ(par_of(presets[1].space), 5441);
    EXPECT_EQ(par_of(presets[2].space), 5213);
    for (const auto& [guess, cost] : {std::pair{"11234", 0}, {"88347", 0}, {"11223", 1}, {"12345", 31}}) {
        const Verdict verdict = judge(presets[1], game_of("56678", {guess})).front();
        EXPECT_EQ(verdict.cost, cost) << guess;
        EXPECT_EQ(verdict.best, code_of(cost < 20 ? guess : "11234")) << guess;
    }
    EXPECT_EQ(judge(presets[2], game_of("5678", {"9024"})).front().cost, 0);
}

TEST_F(Reviews, AgreeWithTheOptimalSearchOnSuper) {
    const std::vector<Turn> turns = game_of("11245", {"11223", "12232"});
    const Verdict verdict = judge(presets[1], turns).back();
    EXPECT_NEAR(verdict.cost / 1000.0, true_cost(presets[1].space, turns), 0.03);
    EXPECT_EQ(verdict.mark, Mark::slip);
}

TEST_F(Reviews, ChargeTheSameForGuessesThatDifferOnlyByASymmetryOfTheCodesLeft) {
    // The first reply rules out 1, 2 and 3, which makes all five places alike.
    for (const CodeSpace space : {presets[1].space, {5, 6}}) {
        std::set<Milliguesses> costs;
        for (const char* guess : {"14456", "24456", "65344", "45256"}) {
            costs.insert(judge({space}, game_of("45656", {"11223", guess})).back().cost);
        }
        EXPECT_EQ(costs.size(), 1U) << space;
    }
}

TEST_F(Reviews, EstimateLargeBoards) {
    EXPECT_NEAR(par_of({4, 7}), 4676, 50);  // The proved optimum is 11228 / 2401.
    const std::vector<Verdict> verdicts = judge({{6, 10}, 12}, game_of("629091", {"111111", "223344"}));
    EXPECT_TRUE(review_->rough());
    EXPECT_THAT(verdicts, Each(Field(&Verdict::exact, false)));
    EXPECT_FALSE(review_->marks());
    EXPECT_GT(verdicts[0].cost, 400);
    EXPECT_EQ(verdicts[0].left, 1'000'000);
}

TEST_F(Reviews, CanStartAgainInMidReview) {
    for (const CodeSpace space : {classic, {4, 7}}) {
        const std::vector<Turn> turns = game_of("3456", {"1122", "1344", "3526", "3456"});
        const std::vector<Verdict> undisturbed = judge({space}, turns);
        review_->start({{3, 9}}, game_of("789", {"123", "456", "777"}));
        for (int step = 0; step < 4; ++step) {
            ASSERT_FALSE(review_->step());
        }
        EXPECT_EQ(judge({space}, turns), undisturbed) << space;
    }
}

TEST_F(Reviews, FindNoFaultWithAHintAmongTwentyCodes) {
    for (const CodeSpace space : {classic, {3, 8}, {2, 10}}) {
        for (int game = 0; game < 8; ++game) {
            std::vector<Turn> turns = random_turns(space, 2, random_);
            const std::size_t left = fitting(all_codes(space), turns).size();
            if (left > 2 && left <= 20) {
                turns.push_back({hint_after(*hints_, {space}, turns), {}});
                EXPECT_EQ(true_cost(space, turns), 0) << space;
            }
        }
    }
}

}  // namespace
}  // namespace clamshell::master
