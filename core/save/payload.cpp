#include "core/save/payload.hpp"

#include "core/base/rebuild.hpp"

namespace clamshell::save {
namespace {

void write_setup(NumberWriter& out, const master::Setup& setup) {
    out.put(setup.space.pegs);
    out.put(setup.space.colours);
    out.put(setup.space.repeats);
    out.put(setup.turns);
}

master::Setup read_setup(NumberReader& in) {
    const master::Setup setup{{in.take(master::min_pegs, master::max_pegs),
                               in.take(master::min_colours, master::max_colours), in.take_flag()},
                              in.take(master::min_turns, master::max_turns)};
    return in.require(setup.valid()) ? setup : master::Setup{};
}

void write_code(NumberWriter& out, master::Code code, const master::CodeSpace& space) {
    for (int place = 0; place < space.pegs; ++place) {
        out.put(code[place]);
    }
}

master::Code read_code(NumberReader& in, const master::CodeSpace& space) {
    master::Code code;
    for (int place = 0; place < space.pegs; ++place) {
        code.set(place, in.take(0, space.colours));
    }
    return code;
}

Seed read_seed(NumberReader& in) {
    return in.take_up_to(Seed{max_seed});
}

void write_game(NumberWriter& out, const MasterSlot& slot) {
    const master::Game& game = slot.game;
    const master::CodeSpace& space = game.setup().space;
    write_setup(out, game.setup());
    out.put(game.seed());
    out.put(game.history().size());
    for (const master::Turn& turn : game.history()) {
        write_code(out, turn.guess, space);
    }
    out.put(game.played());
    out.put(game.gave_up());
    out.put(game.assisted());

    write_code(out, slot.row.balls(), space);
    for (int place = 0; place < space.pegs; ++place) {
        out.put(slot.row.held(place));
    }
    out.put(slot.row.cursor());
}

void read_game(NumberReader& in, MasterSlot& slot) {
    const master::Setup setup = read_setup(in);
    master::Game& game = slot.game;
    game = {setup, read_seed(in)};
    for (int guesses = in.take(0, setup.turns); guesses > 0; --guesses) {
        in.require(game.guess(read_code(in, setup.space)));
    }
    for (const int played = in.take(0, game.played()); game.played() > played;) {
        game.undo();
    }
    in.require(!in.take_flag() || game.give_up());
    if (in.take_flag()) {
        game.mark_assisted();
    } else {
        in.require(!game.assisted());
    }

    slot.row = master::OpenRow(setup.space);
    slot.row.fill(read_code(in, setup.space));
    for (int place = 0; place < setup.space.pegs; ++place) {
        slot.row.move_to(place);
        in.require(!in.take_flag() || slot.row.toggle_hold());
    }
    slot.row.move_to(in.take(0, setup.space.pegs - 1));
}

void write_game(NumberWriter& out, const PairsSlot& slot) {
    const pairs::Game& game = slot.game;
    out.put(game.setup().board.rows);
    out.put(game.setup().board.cols);
    out.put(game.setup().opponent);
    out.put(game.setup().study);
    out.put(game.seed());
    out.put(game.studying());
    out.put(game.record().size());
    for (const pairs::Move& move : game.record()) {
        out.put(move.first);
        out.put(move.second);
        out.put(move.times);
    }
    out.put(game.miss_showing());
    out.put(game.open_card().value_or(-1) + 1);
    out.put(slot.cursor);
}

void read_game(NumberReader& in, PairsSlot& slot) {
    const pairs::Setup setup{
        {in.take(pairs::min_side, pairs::max_rows), in.take(pairs::min_side, pairs::max_cols)},
        in.take_up_to(pairs::Opponent::optimal),
        in.take_flag()};
    if (!in.require(setup.valid())) {
        return;
    }
    pairs::Game& game = slot.game;
    rebuild(game, setup, read_seed(in));
    if (in.take_flag()) {
        in.require(game.studying());
    } else {
        game.end_study();
    }
    const auto last_cell = static_cast<std::uint8_t>(setup.board.cards() - 1);
    for (int moves = in.take(0, pairs::Game::max_record); moves > 0; --moves) {
        in.require(
            game.replay({in.take_up_to(last_cell), in.take_up_to(last_cell), in.take(1, pairs::max_moves)}));
    }
    const bool miss_showing = in.take_flag();
    if (!miss_showing) {
        game.hide_miss();
    }
    const pairs::Cell open = in.take(0, last_cell + 1) - 1;
    in.require(open < 0 || game.flip(open));
    in.require(game.miss_showing() == miss_showing);
    slot.cursor = in.take(0, last_cell);
}

void write_game(NumberWriter& out, const CodemakerSlot& slot) {
    write_setup(out, slot.game.setup());
    out.put(slot.game.played());
    for (const master::Turn& turn : slot.game.turns()) {
        write_code(out, turn.guess, slot.game.setup().space);
        out.put(turn.reply.right);
        out.put(turn.reply.wrong);
    }
}

void read_game(NumberReader& in, CodemakerSlot& slot) {
    const master::Setup setup = read_setup(in);
    slot.game = master::CodemakerGame(setup);
    const auto pegs = static_cast<std::uint8_t>(setup.space.pegs);
    for (int turns = in.take(0, setup.turns); turns > 0; --turns) {
        in.require(slot.game.add({read_code(in, setup.space), {in.take_up_to(pegs), in.take_up_to(pegs)}}));
    }
}

template <class Slot>
void write_slot(NumberWriter& out, const Slot& slot) {
    out.put(slot.dealt);
    if (slot.dealt) {
        write_game(out, slot);
    }
}

template <class Slot>
void read_slot(NumberReader& in, Slot& slot, bool open) {
    slot.dealt = in.take_flag();
    if (slot.dealt) {
        read_game(in, slot);
    }
    in.require(slot.dealt || !open);
}

void write_statistics(NumberWriter& out, const stats::Statistics& statistics) {
    for (const stats::Tally& tally : statistics.tallies) {
        out.put(tally.played);
        if (tally.played == 0) {
            continue;
        }
        for (const int count : {tally.won, tally.streak, tally.best_streak, tally.best}) {
            out.put(count);
        }
        for (const int games : tally.histogram) {
            out.put(games);
        }
    }
    out.put(statistics.counted.size());
    for (const std::uint32_t fingerprint : statistics.counted) {
        out.put(fingerprint);
    }
}

void read_statistics(NumberReader& in, stats::Statistics& statistics) {
    for (stats::Tally& tally : statistics.tallies) {
        tally.played = in.take(0, stats::max_games);
        if (tally.played == 0) {
            continue;
        }
        for (int* count : {&tally.won, &tally.streak, &tally.best_streak, &tally.best}) {
            *count = in.take(0, pairs::max_moves);
        }
        for (int& games : tally.histogram) {
            games = in.take(0, stats::max_games);
        }
        in.require(tally.possible());
    }
    for (int games = in.take(0, stats::remembered_games); games > 0; --games) {
        statistics.counted.push_back(in.take_up_to(max_seed));
    }
}

}  // namespace

void write_payload(NumberWriter& out, const State& state) {
    out.put(state.open ? static_cast<int>(*state.open) + 1 : 0);
    out.put(state.settings.coach);
    out.put(state.settings.faces);
    out.put(state.settings.pace);
    write_slot(out, state.master);
    write_slot(out, state.pairs);
    write_slot(out, state.codemaker);
    write_statistics(out, state.statistics);
}

void read_payload(NumberReader& in, State& state) {
    if (const int open = in.take(0, game_kinds); open > 0) {
        state.open = static_cast<GameKind>(open - 1);
    }
    state.settings = {in.take_flag(), in.take_up_to(Faces::pictures), in.take_up_to(Pace::fast)};
    read_slot(in, state.master, state.open == GameKind::master);
    read_slot(in, state.pairs, state.open == GameKind::pairs);
    read_slot(in, state.codemaker, state.open == GameKind::codemaker);
    read_statistics(in, state.statistics);
}

}  // namespace clamshell::save
