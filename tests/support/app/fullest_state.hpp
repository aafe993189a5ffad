#pragma once

#include <memory>

#include "core/save/state.hpp"
#include "tests/support/app/deck.hpp"

namespace clamshell::test {

/// About the most that a save can hold: the largest board two moves from its end, after millions of moves
/// that showed one new card at a time, and every tally full.
inline std::unique_ptr<save::State> fullest_state() {
    auto state = std::make_unique<save::State>();
    const pairs::Board board = pairs::presets.back();
    const std::vector<pairs::Face> deck = deck_of(board, Seed{1});
    state->open = GameKind::pairs;
    state->pairs = {true, 0, pairs::Game({board}, Seed{1})};
    const auto play = [&state](pairs::Cell first, pairs::Cell second, int times) {
        state->pairs.game.replay(
            {static_cast<std::uint8_t>(first), static_cast<std::uint8_t>(second), times});
    };
    const pairs::Cell zero = cell_of(deck, 0, 0);
    const pairs::Cell one = cell_of(deck, 1, 0);
    constexpr int idle_run = 42'000;
    play(zero, one, 1);
    for (pairs::Cell cell = 0; cell < board.cards(); ++cell) {
        play(cell, deck[cell] == deck[zero] ? one : zero, 1);
        play(zero, one, idle_run);
    }
    for (int pair = board.pairs() - 1; pair >= 2; --pair) {
        const int copy = pair / pairs::face_count * 2;
        play(cell_of(deck, pair % pairs::face_count, copy), cell_of(deck, pair % pairs::face_count, copy + 1),
             1);
        play(zero, one, idle_run);
    }

    for (stats::Tally& tally : state->statistics.tallies) {
        constexpr int games = stats::max_games / stats::histogram_bins;
        tally = {stats::max_games, 10 * games, games, games, pairs::max_moves};
        tally.histogram.fill(games);
    }
    while (!state->statistics.counted.full()) {
        state->statistics.counted.push_back(max_seed -
                                            static_cast<std::uint32_t>(state->statistics.counted.size()));
    }
    return state;
}

}  // namespace clamshell::test
