#pragma once

#include "tests/support/app/deck.hpp"
#include "tests/support/app/rig.hpp"

namespace clamshell::test {

/// About the most that years of play leave in a save: the largest board two moves from its end, after
/// millions of moves that showed one new card at a time, every tally full, and as many deals as are kept.
inline void fill_to_the_brim(Rig& rig) {
    const pairs::Board board{pairs::max_rows, pairs::max_cols};
    rig.start(pairs_on({board}, Seed{1}));
    play_the_longest_record(rig.pairs());

    for (shell::Game* game : rig.app().games()) {
        for (int day = 0; game->days() != nullptr && day < 2 * 400; day += 2) {
            game->days()->note({-day - 100}, true);
        }
        for (shell::Tally& tally : std::span(game->tallies.all).first(2 * game->info().categories.size())) {
            constexpr int games = shell::max_games / shell::histogram_bins;
            tally = {shell::max_games, 10 * games, games, games, shell::max_score};
            tally.histogram.fill(games);
        }
    }
    const auto keep = [&rig](auto deal, const shell::GameInfo& game, Date day, auto play) {
        deal.start(shell::daily_id(game, day), false);
        play(deal);
        rig.app().state().deals.keep(
            {shell::DealKey::of(deal.id()), shell::Holder::day, deal.progress(), day}, deal, {});
    };
    for (Date day{-shell::DealStore::room_for_played.deals / 3 + 1}; day < Date{}; ++day.days) {
        keep(master::Deal(), master::master_facts, day, [](master::Deal& deal) {
            for (int turn = 0; turn < 9; ++turn) {
                deal.guess(master::Code(0x111100));
            }
        });
        keep(pairs::Deal(), pairs::pairs_facts, day, [](pairs::Deal& deal) {
            for (int flip = 0; flip < 40; ++flip) {
                deal.flip(flip * 7 % 20);
            }
        });
        keep(deduce::Deal(), deduce::deduce_facts, day, [](deduce::Deal& deal) { deal.row.toggle_cross(1); });
    }
    for (std::uint32_t seed = 0; seed < shell::Scorekeeper::remembered_games; ++seed) {
        rig.app().state().scorekeeper.remember({master_game.game, {}, Seed{seed}});
    }
    rig.press(Key::escape);
}

}  // namespace clamshell::test
