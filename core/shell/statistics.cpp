#include "core/shell/statistics.hpp"

#include <algorithm>

namespace clamshell::shell {

void Tally::add(const Result& result, const Measure& measure) {
    if (played == max_games) {
        return;
    }
    ++played;
    streak = result.won ? streak + 1 : 0;
    best_streak = std::max(best_streak, streak);
    if (result.bin) {
        ++histogram[*result.bin];
    }
    if (result.won && (++won == 1 || (result.score > best) == measure.more_is_better)) {
        best = result.score;
    }
}

void Tally::add_all(const Tally& earlier, const Measure& measure) {
    if (played + earlier.played > max_games) {
        return;
    }
    if (earlier.won > 0 && (won == 0 || (earlier.best > best) == measure.more_is_better)) {
        best = earlier.best;
    }
    streak = played > 0 ? streak : earlier.streak;
    best_streak = std::max(best_streak, earlier.best_streak);
    played += earlier.played;
    won += earlier.won;
    for (int bin = 0; bin < histogram_bins; ++bin) {
        histogram[bin] += earlier.histogram[bin];
    }
}

void Tally::write(save::NumberWriter& out) const {
    if (played == 0) {
        return;
    }
    for (const int count : {played, won, streak, best_streak, best}) {
        out.put(count);
    }
    for (const int games : histogram) {
        out.put(games);
    }
}

Tally Tally::read(save::NumberReader& in) {
    if (!in.more()) {
        return {};
    }
    Tally tally{.played = in.take(1, max_games)};
    tally.won = in.take(0, tally.played);
    tally.streak = in.take(0, tally.won);
    const int any_win = std::min(tally.won, 1);
    tally.best_streak = in.take(std::max(tally.streak, any_win), tally.won);
    tally.best = in.take(any_win, any_win * max_score);
    int binned = 0;
    for (int& games : tally.histogram) {
        games = in.take(0, tally.played - binned);
        binned += games;
    }
    in.require(binned >= tally.won);
    return tally;
}

void Tallies::add(const Result& result, const Measure& measure) {
    if (result.assisted && result.began_unaided) {
        of(result.category, false).streak = 0;
    }
    of(result.category, result.in_assisted_tally()).add(result, measure);
}

void Tallies::add_all(const Tallies& earlier, std::span<const Category> categories) {
    for (std::size_t index = 0; index < 2 * categories.size(); ++index) {
        all[index].add_all(earlier.all[index], *categories[index / 2].measure);
    }
}

}  // namespace clamshell::shell
