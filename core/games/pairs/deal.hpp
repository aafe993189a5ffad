#pragma once

#include <optional>
#include <span>

#include "core/base/fixed_vector.hpp"
#include "core/base/status.hpp"
#include "core/games/pairs/facts.hpp"
#include "core/games/pairs/memory.hpp"
#include "core/shell/deal.hpp"

namespace clamshell::pairs {

/// A game that reaches this many moves is over.
inline constexpr int max_moves = 9'999'999;

/// Two players who pass this many times in a row, between them, have reached a stalemate. A pass turns two
/// cards that were both seen before, at a time when no two seen cards match.
inline constexpr int stalemate_passes = 4;

/// A miss on two cards that were both seen before is idle: it changes only the counts and the turn. A run of
/// idle misses is kept as its last one and a count, so that a game of any length has a short record.
struct Move {
    std::uint8_t first = 0;
    std::uint8_t second = 0;
    int times = 1;

    friend bool operator==(const Move&, const Move&) = default;
};

enum class Obstacle : std::uint8_t { none, not_in_play, off_board, matched, already_up };

/// Games in a row between the same two people, who take turns to start.
struct Series {
    static constexpr int most_wins = 999;

    int first_player = 0;
    std::array<int, 2> wins{};

    friend bool operator==(const Series&, const Series&) = default;
};

/// A setup, a seed and the moves. The computer, if it plays, is player 1.
class Deal final : public shell::Deal {
public:
    /// Every move that is not idle shows a new card or removes a pair, and one run may lie in each gap.
    static constexpr int max_record = 2 * (max_cards + max_cards / 2) + 1;

    Deal() : Deal({}, {}) {}
    Deal(const Setup& setup, Seed seed, const Series& series = {});

    const Setup& setup() const { return setup_; }
    Seed seed() const { return seed_; }
    std::span<const Move> record() const { return record_.all(); }

    /// Against the computer, a draw is not a win. Any other game is won when it ends within the move limit.
    Status status() const;
    bool stalemate() const { return passes_ >= stalemate_passes; }
    int passes() const { return passes_; }
    int moves() const { return moves_; }
    int pairs_left() const { return memory_.pairs_left(); }
    int score(int player) const { return scores_[player]; }
    int player_to_move() const { return player_; }
    bool computer_to_move() const;

    int par() const { return par_; }
    /// Misses in which the first card's partner, or the second card, had been seen.
    int avoidable_misses() const { return avoidable_; }

    bool studying() const { return studying_; }
    bool matched(Cell cell) const { return memory_.removed(cell); }
    /// The player who matched it.
    int owner(Cell cell) const { return owners_[cell]; }
    /// The first card of a move that is half made.
    std::optional<Cell> open_card() const { return open_; }
    bool miss_showing() const { return miss_showing_; }
    /// The face, if the players can see it now.
    std::optional<Face> showing(Cell cell) const;

    Obstacle obstacle_to(Cell cell) const;

    void end_study() { studying_ = false; }
    void hide_miss() { miss_showing_ = false; }

    // Each of these returns false if the rules forbid it.
    bool flip(Cell cell);
    bool make(const Move& move);

    /// The card that the computer turns next.
    Cell computer_choice() const;

    bool between_people() const { return setup_.opponent == Opponent::person; }
    /// With this deal, if it is over.
    Series series() const;

    shell::GameId id() const override { return {&pairs_facts, number_of(setup_), seed_}; }
    shell::Result result() const override;
    Text summary() const override { return {"{} pair{s} left", {pairs_left()}}; }
    bool helped() const { return helped_; }

    bool operator==(const Deal&) const = default;

    Cell cursor = 0;

private:
    void deal(const shell::GameId& id) override;
    shell::Progress progress_of_moves() const override;
    void write_moves(save::SectionWriter& section) const override;
    void read_moves(save::SectionReader& section) override;

    Card card(Cell cell) const { return {cell, deck_[cell]}; }
    void finish_move(Card first, Card second);
    void count_misses(int times, bool avoidable, bool passes);
    int moves_recalled() const;
    Memory recent_memory(int moves) const;

    Setup setup_;
    Seed seed_;
    Series series_;  ///< Before this deal.
    Memory memory_;  ///< All that has been turned up in whole moves.
    std::optional<Cell> open_;
    std::array<int, 2> scores_{};
    int player_;
    int moves_ = 0;
    int avoidable_ = 0;
    int passes_ = 0;
    int par_ = 0;
    bool studying_;
    bool helped_ = false;  ///< Version 1.2 let an unfinished deal be practised.
    bool miss_showing_ = false;
    bool last_move_idle_ = false;
    std::array<Face, max_cards> deck_{};
    std::array<std::uint8_t, max_cards> owners_{};
    FixedVector<Move, max_record> record_;
};

}  // namespace clamshell::pairs
