// Reads each of the review's sentences, and checks what it claims against a list of every code.
#include <gtest/gtest.h>

#include <regex>

#include "core/games/master/views/review_words.hpp"
#include "tests/core/review/mixed_games.hpp"

namespace clamshell::master {
namespace {

struct Position {
    Deal deal;
    int turn;
    Verdict verdict;
    std::vector<Code> before;
    std::vector<Code> after;

    Code guess() const { return deal.turns()[turn].guess; }
    bool could_win() const { return std::ranges::count(before, guess()) == 1; }

    bool best_could_win() const { return std::ranges::count(before, verdict.best) == 1; }

    int worst(Code code) const {
        std::map<std::pair<int, int>, int> parts;
        int largest = 0;
        for (const Code secret : before) {
            largest = std::max(largest, ++parts[{score(code, secret).right, score(code, secret).wrong}]);
        }
        return largest;
    }

    bool is_beaten_by(Code better) const {
        const std::span<const Turn> earlier = deal.turns().first(turn);
        return least_total(deal.setup().space, earlier, better) <
               least_total(deal.setup().space, earlier, guess());
    }

    /// Whether no code that fits that turn alone has the colour, in that place or, for -1, in any.
    bool rules_out(int number, int colour, int place) const {
        return number <= turn &&
               std::ranges::none_of(
                   fitting(all_codes(deal.setup().space), deal.turns().subspan(number - 1, 1)),
                   [&](Code code) {
                       return place >= 0 ? code[place] == colour : (colours_of(code) >> colour & 1) != 0;
                   });
    }
};

using Words = const std::smatch&;

int number(Words words, int index) {
    return std::stoi(words[index]);
}

bool counts_are_right(const Position& at, Words words) {
    return number(words, 1) == std::ssize(at.after) && number(words, 2) == std::ssize(at.before) &&
           at.verdict.mark <= Mark::good;
}

const std::vector<std::pair<const char*, bool (*)(const Position&, Words)>> claims{
    {"This was the only code left, and you found it.",
     [](const Position& at, Words) { return at.before == std::vector{at.guess()}; }},
    {R"(This won with some luck, as one of (\d+) codes that fitted.)",
     [](const Position& at, Words words) {
         return at.guess() == at.deal.secret() && number(words, 1) == std::ssize(at.before);
     }},
    {R"(This won by luck, as one of (\d+) codes. Another guess was better on average.)",
     [](const Position& at, Words words) {
         return at.guess() == at.deal.secret() && number(words, 1) == std::ssize(at.before) &&
                at.is_beaten_by(at.verdict.best);
     }},
    {R"(This repeats turn (\d+), so it told you nothing.)",
     [](const Position& at, Words words) {
         return number(words, 1) <= at.turn && at.deal.turns()[number(words, 1) - 1].guess == at.guess();
     }},
    {"Only one code still fitted, and playing it would have won.",
     [](const Position& at, Words) { return at.before == std::vector{at.verdict.best} && !at.could_win(); }},
    {"Every code that was left gave this reply, so it told you nothing.",
     [](const Position& at, Words) { return at.before == at.after; }},
    {R"(This could not be the code, but it was a good test: it left (\d+) of (\d+) codes.)",
     [](const Position& at, Words words) { return !at.could_win() && counts_are_right(at, words); }},
    {R"(This could have won, as one of (\d+) codes that fitted. You were just unlucky.)",
     [](const Position& at, Words words) {
         return at.could_win() && number(words, 1) == std::ssize(at.before) && at.verdict.mark <= Mark::good;
     }},
    {R"(This was a good guess. Its reply left (\d+) of (\d+) codes.)", counts_are_right},
    {R"(This was a good guess. A lucky reply left (\d+) of (\d+) codes.)",
     [](const Position& at, Words words) {
         return counts_are_right(at, words) && std::ssize(at.after) < at.worst(at.guess());
     }},
    {R"(This was a good guess. An unlucky reply left (\d+) of (\d+) codes.)",
     [](const Position& at, Words words) { return counts_are_right(at, words) && at.after.size() > 1; }},
    {R"(This could not be the code: turn (\d+) ruled out colour (\d).)",
     [](const Position& at, Words words) {
         const int colour = colour_of_digit(number(words, 2));
         return (colours_of(at.guess()) >> colour & 1) != 0 && at.rules_out(number(words, 1), colour, -1);
     }},
    {R"(This could not be the code: turn (\d+) ruled out colour (\d) in place (\d).)",
     [](const Position& at, Words words) {
         const int colour = colour_of_digit(number(words, 2));
         return at.guess()[number(words, 3) - 1] == colour &&
                at.rules_out(number(words, 1), colour, number(words, 3) - 1);
     }},
    {R"(This could not be the code: turn (\d+) would have had (more|fewer) (black )?pegs.)",
     [](const Position& at, Words words) {
         const auto [guess, reply] = at.deal.turns()[number(words, 1) - 1];
         const Reply other = score(guess, at.guess());
         const int more = other.right - reply.right + (words[3].matched ? 0 : other.wrong - reply.wrong);
         return number(words, 1) <= at.turn && (words[2] == "more" ? more > 0 : more < 0);
     }},
    {R"(At worst this leaves (\d+) codes; the best guess leaves (\d+).)",
     [](const Position& at, Words words) {
         return number(words, 1) == at.worst(at.guess()) && number(words, 2) == at.worst(at.verdict.best) &&
                number(words, 2) < number(words, 1);
     }},
    {"The best guess was a better test of the codes that were left.",
     [](const Position& at, Words) {
         return !at.could_win() && !at.best_could_win() && at.is_beaten_by(at.verdict.best);
     }},
    {"This could have won, but the best guess finishes sooner on average.",
     [](const Position& at, Words) { return at.could_win() && at.is_beaten_by(at.verdict.best); }},
};

TEST(Lessons, OfEveryKindAreGivenAndAreTrue) {
    const auto hints = std::make_unique<HintSearch>();
    const auto review = std::make_unique<Review>(*hints);
    std::vector<std::regex> patterns;
    patterns.reserve(std::size(claims));
    for (const auto& claim : claims) {
        patterns.emplace_back(claim.first);
    }
    std::vector<int> given(claims.size());
    std::mt19937 random(20);
    for (int game = 0; game < 300; ++game) {
        const master::Setup setup{
            std::array{classic, CodeSpace{4, 4}, CodeSpace{4, 5}, CodeSpace{2, 10}}[game % 4], max_turns};
        const std::vector<Turn> turns = mixed_game(*hints, setup, random);
        Position at{
            Deal(setup, seed_carrying(fitting(all_codes(setup.space), turns).front()), Origin::person),
            0,
            {},
            {},
            all_codes(setup.space)};
        for (const Turn& turn : turns) {
            at.deal.guess(turn.guess);
        }
        for (review->start(setup, turns); !review->step();) {
        }
        for (; at.turn < std::ssize(turns); ++at.turn) {
            at.verdict = review->verdicts()[at.turn];
            at.before = std::exchange(at.after, fitting(at.after, at.deal.turns().first(at.turn + 1)));
            const std::string lesson(lesson_of(at.deal, at.turn, *review));
            std::smatch words;
            const auto kind = static_cast<std::size_t>(
                std::ranges::find_if(
                    patterns,
                    [&](const std::regex& pattern) { return std::regex_match(lesson, words, pattern); }) -
                patterns.begin());
            ASSERT_LT(kind, claims.size()) << lesson;
            EXPECT_TRUE(claims[kind].second(at, words))
                << "Game " << game << ", turn " << at.turn + 1 << ": " << lesson;
            EXPECT_TRUE(at.best_could_win() || !lesson.starts_with("This could not be the code:")) << lesson;
            ++given[kind];
        }
    }
    for (std::size_t kind = 0; kind < claims.size(); ++kind) {
        EXPECT_GT(given[kind], 0) << claims[kind].first;
    }
}

}  // namespace
}  // namespace clamshell::master
