#include "core/games/pairs/deal.hpp"

#include <utility>

#include "core/base/rebuild.hpp"
#include "core/games/pairs/player.hpp"

namespace clamshell::pairs {
namespace {

constexpr save::Tag moves_part = 0;
constexpr save::Tag series_part = 1;
constexpr save::Tag helped_part = 2;

constexpr int moves_that_the_forgetful_recall = 3;
/// So that a child who remembers two cards wins about two games in three.
constexpr int percent_of_moves_that_the_gentle_recall = 70;
constexpr std::uint32_t first_stream_of_recall = 0x4000'0000;

/// A Fisher-Yates shuffle of two cards for each pair.
void shuffle(std::span<Face> deck, Seed seed) {
    Random random(seed);
    const int cards = static_cast<int>(deck.size());
    for (Cell cell = 0; cell < cards; ++cell) {
        deck[cell] = static_cast<Face>(cell / 2 % face_count);
    }
    for (Cell last = cards - 1; last > 0; --last) {
        std::swap(deck[last], deck[random.below(last + 1)]);
    }
}

}  // namespace

Deal::Deal(const Setup& setup, Seed seed, const Series& series)
    : setup_(setup),
      seed_(seed),
      series_(series),
      memory_(setup.board.cards()),
      player_(series.first_player),
      studying_(setup.study) {
    const std::span<Face> deck = std::span(deck_).first(setup.board.cards());
    shuffle(deck, seed);
    if (setup.solo() && setup.study) {
        for (Cell cell = 0; cell < setup.board.cards(); ++cell) {
            memory_.see(card(cell));
        }
        par_ = setup.board.pairs();
    } else if (setup.solo()) {
        par_ = pairs::par(deck);
    }
}

Status Deal::status() const {
    if (pairs_left() > 0 && !stalemate()) {
        return moves_ < max_moves ? Status::playing : Status::lost;
    }
    return setup_.against_computer() && scores_[0] <= scores_[1] ? Status::lost : Status::won;
}

bool Deal::computer_to_move() const {
    return setup_.against_computer() && player_ == 1 && status() == Status::playing;
}

std::optional<Face> Deal::showing(Cell cell) const {
    const bool missed = miss_showing_ && (cell == record_.back().first || cell == record_.back().second);
    if (studying_ || missed || matched(cell) || cell == open_) {
        return deck_[cell];
    }
    return std::nullopt;
}

Obstacle Deal::obstacle_to(Cell cell) const {
    if (studying_ || status() != Status::playing) {
        return Obstacle::not_in_play;
    }
    if (cell < 0 || cell >= setup_.board.cards()) {
        return Obstacle::off_board;
    }
    if (matched(cell)) {
        return Obstacle::matched;
    }
    return cell == open_ ? Obstacle::already_up : Obstacle::none;
}

bool Deal::flip(Cell cell) {
    if (obstacle_to(cell) != Obstacle::none) {
        return false;
    }
    hide_miss();
    if (open_) {
        finish_move(card(*open_), card(cell));
        open_.reset();
    } else {
        open_ = cell;
    }
    return true;
}

bool Deal::make(const Move& move) {
    if (open_ || !flip(move.first) || !flip(move.second)) {
        return false;
    }
    const int more = move.times - 1;
    if (more == 0) {
        return true;
    }
    const int allowed =
        passes_ > 0 ? std::min(stalemate_passes - passes_, max_moves - moves_) : max_moves - moves_;
    if (!last_move_idle_ || more < 0 || more > allowed) {
        return false;
    }
    record_.back().times += more;
    count_misses(more, true, passes_ > 0);
    return true;
}

void Deal::finish_move(Card first, Card second) {
    Move move{static_cast<std::uint8_t>(first.cell), static_cast<std::uint8_t>(second.cell)};
    const bool missed = first.face != second.face;
    const bool idle = missed && memory_.seen(first.cell) && memory_.seen(second.cell);
    if (idle && last_move_idle_) {
        move.times += record_.back().times;
        record_.back() = move;
    } else {
        record_.push_back(move);
    }
    last_move_idle_ = idle;
    miss_showing_ = missed;

    if (missed) {
        count_misses(1, memory_.seen(second.cell) || memory_.partner_of(first).has_value(),
                     idle && !setup_.solo() && !memory_.half_of_known_pair());
    } else {
        ++moves_;
        ++scores_[player_];
        owners_[first.cell] = owners_[second.cell] = static_cast<std::uint8_t>(player_);
        passes_ = 0;
    }
    memory_.watch(first, second);
}

void Deal::count_misses(int times, bool avoidable, bool passes) {
    moves_ += times;
    avoidable_ += avoidable ? times : 0;
    passes_ = passes ? passes_ + times : 0;
    player_ ^= setup_.solo() ? 0 : times & 1;
}

int Deal::moves_recalled() const {
    if (setup_.opponent == Opponent::forgetful) {
        return moves_that_the_forgetful_recall;
    }
    Random random(seed_, first_stream_of_recall + static_cast<std::uint32_t>(moves_));
    return random.below(100) < percent_of_moves_that_the_gentle_recall ? 1 : 0;
}

Memory Deal::recent_memory(int moves) const {
    Memory memory(setup_.board.cards());
    for (Cell cell = 0; cell < setup_.board.cards(); ++cell) {
        if (matched(cell)) {
            memory.remove(cell);
        }
    }
    for (const Move& move : record().last(std::min(record_.size(), moves))) {
        memory.watch(card(move.first), card(move.second));
    }
    return memory;
}

Cell Deal::computer_choice() const {
    const bool forgets = setup_.opponent == Opponent::forgetful || setup_.opponent == Opponent::gentle;
    const Memory memory = forgets ? recent_memory(moves_recalled()) : memory_;
    // A stream for each flip, none of them the deal's, so that a resumed game goes on as it would have.
    Random random(seed_, static_cast<std::uint32_t>(2 * moves_ + (open_ ? 2 : 1)));
    const Player player(memory,
                        setup_.opponent == Opponent::optimal ? Player::Style::optimal : Player::Style::eager,
                        &random);
    return open_ ? player.second_card(card(*open_)) : player.first_card();
}

Series Deal::series() const {
    Series next = series_;
    if (status() != Status::playing) {
        next.first_player ^= 1;
        if (const int lead = score(0) - score(1); lead != 0) {
            int& won = next.wins[lead > 0 ? 0 : 1];
            won = std::min(won + 1, Series::most_wins);
        }
    }
    return next;
}

void Deal::deal(const shell::GameId& id) {
    const bool rematch = between_people() && setup_of(id.setup) == setup_;
    rebuild(*this, setup_of(id.setup), id.seed, rematch ? series() : Series{});
}

shell::Progress Deal::progress_of_moves() const {
    using shell::Progress;
    if (status() != Status::playing) {
        return Progress::over;
    }
    return moves_ > 0 ? Progress::under_way : Progress::no_moves;
}

// A game between two people is not counted, but it has its board's category for the statistics to open at.
shell::Result Deal::result() const {
    shell::Result result{.category = preset_of(setup_.board),
                         .counts = !between_people(),
                         .assisted = setup_.study || helped_,
                         .began_unaided = !setup_.study,
                         .won = status() == Status::won,
                         .score = moves_};
    if (setup_.against_computer()) {
        result.category = custom_preset + rank_of(setup_.opponent) - rank_of(Opponent::person);
        result.score = score(0) - score(1);
        if (status() != Status::playing) {
            result.bin = 10 * score(0) / setup_.board.pairs();
        }
    } else if (setup_.solo() && result.won) {
        constexpr int bins_per_par = 100 / percent_over_par_per_bin;
        result.bin = std::min((std::max(moves_ - par_, 0) * bins_per_par + par_ - 1) / par_,
                              shell::histogram_bins - 1);
    }
    return result;
}

void Deal::write_moves(save::SectionWriter& section) const {
    save::NumberWriter& out = section.part(moves_part);
    out.put(setup_.board.rows);
    out.put(setup_.board.cols);
    out.put(setup_.opponent);
    out.put(setup_.study);
    out.put(seed());
    out.put(studying());
    out.put(record().size());
    for (const Move& move : record()) {
        out.put(move.first);
        out.put(move.second);
        out.put(move.times);
    }
    out.put(miss_showing());
    out.put(open_card().value_or(-1) + 1);
    out.put(cursor);
    if (helped_) {
        section.part(helped_part).put(true);
    }
    if (between_people()) {
        save::NumberWriter& series = section.part(series_part);
        for (const int number : {series_.first_player, series_.wins[0], series_.wins[1]}) {
            series.put(number);
        }
    }
}

void Deal::read_moves(save::SectionReader& section) {
    const bool helped = section.flag(helped_part);
    Series series;
    if (section.has(series_part)) {
        save::NumberReader& in = section.part(series_part);
        series = {in.take(0, 1), {in.take(0, Series::most_wins), in.take(0, Series::most_wins)}};
    }
    save::NumberReader& in = section.part(moves_part);
    const Setup setup{{in.take(min_side, max_rows), in.take(min_side, max_cols)},
                      in.take_up_to(Opponent::gentle),
                      in.take_flag()};
    if (!in.require(setup.valid())) {
        return;
    }
    // Version 1.1 could leave the series of an earlier game beside a game that has none.
    rebuild(*this, setup, in.take_up_to(Seed{max_seed}),
            setup.opponent == Opponent::person ? series : Series{});
    if (in.take_flag()) {
        in.require(studying());
    } else {
        end_study();
    }
    const auto last_cell = static_cast<std::uint8_t>(setup.board.cards() - 1);
    for (int moves = in.take(0, max_record); moves > 0; --moves) {
        in.require(make({in.take_up_to(last_cell), in.take_up_to(last_cell), in.take(1, max_moves)}));
    }
    const bool miss_showing = in.take_flag();
    if (!miss_showing) {
        hide_miss();
    }
    const Cell open = in.take(0, last_cell + 1) - 1;
    in.require(open < 0 || flip(open));
    in.require(miss_showing_ == miss_showing);
    cursor = in.take(0, last_cell);
    helped_ = helped;
}

}  // namespace clamshell::pairs
