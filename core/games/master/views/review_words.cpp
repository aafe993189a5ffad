#include "core/games/master/views/review_words.hpp"

#include "core/games/board/words.hpp"

namespace clamshell::master {
namespace {

constexpr Milliguesses notable_luck = 150;
/// With more codes than this, nobody expects to win.
constexpr int few_codes = 6;

Text praise(const Verdict& verdict, bool could_win) {
    if (!could_win) {
        return {"This could not be the code, but it was a good test: it left {} of {} codes.",
                {verdict.left_after, verdict.left}};
    }
    if (verdict.left <= few_codes) {
        return {"This could have won, as one of {} codes that fitted. You were just unlucky.",
                {verdict.left}};
    }
    const char* reply = verdict.luck <= -notable_luck  ? "An unlucky"
                        : verdict.luck >= notable_luck ? "A lucky"
                                                       : "Its";
    return {"This was a good guess. {} reply left {} of {} codes.",
            {reply, verdict.left_after, verdict.left}};
}

}  // namespace

Text lesson_of(const Deal& deal, int turn, const Review& review) {
    const Verdict& verdict = review.verdicts()[turn];
    const int pegs = deal.setup().space.pegs;
    const std::span<const Turn> earlier = deal.turns().first(turn);
    const Turn& played = deal.turns()[turn];
    if (played.guess == deal.secret() && review.marks() && verdict.mark >= Mark::slip) {
        return {"This won by luck, as one of {} codes. Another guess was better on average.", {verdict.left}};
    }
    if (played.guess == deal.secret()) {
        return {verdict.left == 1 ? "This was the only code left, and you found it."
                                  : "This won with some luck, as one of {} codes that fitted.",
                {verdict.left}};
    }
    if (const auto first = std::find(earlier.begin(), earlier.end(), played); first != earlier.end()) {
        return {"This repeats turn {}, so it told you nothing.",
                {static_cast<int>(first - earlier.begin()) + 1}};
    }
    if (verdict.left == 1) {
        return "Only one code still fitted, and playing it would have won.";
    }
    if (verdict.left_after == verdict.left) {
        return "Every code that was left gave this reply, so it told you nothing.";
    }
    const std::optional<int> against = contradicted_turn(played.guess, pegs, earlier);
    if (!review.marks()) {
        return {"This could {}. Its reply left {} of {} codes.",
                {against ? "not be the code" : "have won", verdict.left_after, verdict.left}};
    }
    if (verdict.mark <= Mark::good) {
        return praise(verdict, !against);
    }
    // That is no fault if the best guess could not be the code either.
    if (against && !contradicted_turn(verdict.best, pegs, earlier)) {
        return {"This could not be the code: {}.",
                {objection_to(played.guess, pegs, earlier[*against], *against)}};
    }
    const auto [worst, least] = verdict.at_worst;
    if (worst > least) {
        return {"At worst this leaves {} codes; the best guess leaves {}.", {worst, least}};
    }
    return against ? "The best guess was a better test of the codes that were left."
                   : "This could have won, but the best guess finishes sooner on average.";
}

// Luck takes up the rounding, so that the figures add up as they are read.
Text summary_of(const Deal& deal, const Review& review) {
    const auto tenths = [](Milliguesses amount) { return (amount + 50) / 100; };
    const int turns = deal.played();
    if (!review.marks()) {
        return {"{} guess{es}. This board has no marks.", {turns}};
    }
    const int par = tenths(review.par());
    const Text par_text(review.rough() ? "about {}" : "{}", {decimal_text(par, 1)});
    if (!review.done()) {
        return {"{} guess{es}: par {}", {turns, par_text}};
    }
    const int cost = tenths(review.cost());
    const int to_go = tenths(review.to_go());
    const int luck = par + cost - 10 * turns - to_go;
    const Text outcome(to_go == 0 ? "{} guess{es}" : "Lost in {}, {} to go", {turns, decimal_text(to_go, 1)});
    return {"{}: par {}, choices cost {}, luck {} {}",
            {outcome, par_text, decimal_text(cost, 1), luck < 0 ? "cost" : "saved",
             decimal_text(luck < 0 ? -luck : luck, 1)}};
}

void write_result(shell::Description& out, const Deal& deal, const Review* review) {
    if (deal.played() == 0) {
        out.append("Gave up before the first guess\n");
        return;
    }
    for (int turn = 0; turn < deal.played(); ++turn) {
        const Reply reply = deal.turns()[turn].reply;
        for (int peg = 0; peg < deal.setup().space.pegs; ++peg) {
            const char* lesser = peg < reply.right + reply.wrong ? "⚪" : "➖";
            out.append(peg < reply.right ? "⚫" : lesser);
        }
        out.append(review != nullptr
                       ? Text(" {}\n", {mark_names[static_cast<int>(review->verdicts()[turn].mark)]})
                       : "\n");
    }
    out.append(
        Text("{} in {} guess{es}{}{}{}\n",
             {deal.status() == Status::won ? "Won" : "Lost", deal.played(),
              review != nullptr ? Text(", par {}", {decimal_text((review->par() + 50) / 100, 1)}) : Text(),
              std::array{"", ", coach off", ", coach on"}[static_cast<int>(deal.coach)],
              deal.assisted() ? " (assisted)" : ""}));
}

Text cost_in_words(const Verdict& verdict) {
    return {verdict.exact ? "{}" : "about {}", {decimal_text((verdict.cost + 5) / 10, 2)}};
}

Text luck_in_words(const Verdict& verdict) {
    const int hundredths = (std::max(verdict.luck, -verdict.luck) + 5) / 10;
    return hundredths == 0 ? "none"
                           : Text(verdict.luck > 0 ? "saved {}" : "cost {}", {decimal_text(hundredths, 2)});
}

}  // namespace clamshell::master
