#include "core/stats/statistics.hpp"

#include <algorithm>

namespace clamshell::stats {
namespace {

constexpr int first_computer = static_cast<int>(pairs::Opponent::forgetful);

int bin_against_par(int moves, int par) {
    constexpr int bins_per_par = 100 / percent_over_par_per_bin;
    return std::min((std::max(moves - par, 0) * bins_per_par + par - 1) / par, histogram_bins - 1);
}

}  // namespace

const char* Category::name() const {
    switch (family()) {
    case Family::solo:
        return pairs::preset_names[index - first_solo];
    case Family::duel:
        return pairs::opponent_names[index - first_duel + first_computer];
    case Family::master:
        break;
    }
    return master::preset_names[index];
}

Result result_of(const master::Game& game) {
    Result result{
        {master::preset_of(game.setup())}, game.assisted(), game.status() == Status::won, game.played()};
    if (result.won) {
        result.bin = game.played() - 1;
    }
    return result;
}

std::optional<Result> result_of(const pairs::Game& game) {
    const pairs::Setup& setup = game.setup();
    Result result{{}, setup.study, game.status() == Status::won};
    if (setup.solo()) {
        result.category.index = Category::first_solo + pairs::preset_of(setup.board);
        result.score = game.moves();
        if (result.won) {
            result.bin = bin_against_par(game.moves(), game.par());
        }
    } else if (setup.against_computer()) {
        result.category.index = Category::first_duel + static_cast<int>(setup.opponent) - first_computer;
        result.score = game.score(0) - game.score(1);
        if (game.status() != Status::playing) {
            result.bin = 10 * game.score(0) / setup.board.pairs();
        }
    } else {
        return std::nullopt;
    }
    return result;
}

bool Tally::possible() const {
    int binned = 0;
    for (const int games : histogram) {
        binned += games;
    }
    return streak <= best_streak && best_streak <= won && won <= binned && binned <= played &&
           (won == 0) == (best == 0) && (won == 0) == (best_streak == 0);
}

void Statistics::record(std::uint32_t fingerprint, const Result& result) {
    Tally& tally = tallies[place(result.category, result.assisted)];
    if (tally.played == max_games ||
        std::find(counted.begin(), counted.end(), fingerprint) != counted.end()) {
        return;
    }
    if (counted.full()) {
        counted.erase(0);
    }
    counted.push_back(fingerprint);

    ++tally.played;
    tally.streak = result.won ? tally.streak + 1 : 0;
    tally.best_streak = std::max(tally.best_streak, tally.streak);
    if (result.bin) {
        ++tally.histogram[*result.bin];
    }
    if (result.won) {
        const bool more_is_better = result.category.family() == Family::duel;
        if (++tally.won == 1 || (result.score > tally.best) == more_is_better) {
            tally.best = result.score;
        }
    }
}

}  // namespace clamshell::stats
