#include "core/shell/adding.hpp"

namespace clamshell::shell {
namespace {

using Entry = DealStore::Entry;

/// Gives the game with that deal loaded, or null if this version cannot open it.
Game* loaded(const SavedState& state, const Entry& entry) {
    Game* game = game_numbered(state.collection.games, entry.key.game);
    return game != nullptr && game->load(&entry) ? game : nullptr;
}

Game& same_game_in(const SavedState& state, const Game& game) {
    return *game_numbered(state.collection.games, game.info().number);
}

/// Hands `take` each game of `from` with a deal that it has counted and `to` has not.
template <class Take>
void for_each_new_result(const SavedState& from, const SavedState& to, Take take) {
    for (const Entry& entry : from.deals.entries()) {
        const bool counts =
            entry.progress == Progress::over && !entry.key.practice && entry.holder != Holder::child;
        if (Game* game = counts ? loaded(from, entry) : nullptr;
            game != nullptr && game->deal().result().counts &&
            from.scorekeeper.remembers(game->deal().id()) && !to.scorekeeper.remembers(game->deal().id())) {
            take(*game);
        }
    }
}

/// Results in its tallies that are too old for it to remember.
int forgotten_results(const SavedState& state) {
    return std::max(total_of(state.collection.games).played - state.scorekeeper.remembered(), 0);
}

/// How many results of `from` would be left out if its deals were counted into the tallies of `to`.
int results_without_deals(const SavedState& from, const SavedState& to) {
    int count = forgotten_results(from) + from.scorekeeper.remembered() -
                from.scorekeeper.shared_with(to.scorekeeper);
    for_each_new_result(from, to, [&count](const Game& /*game*/) { --count; });
    return count;
}

/// Whether no result can be in the tallies of both.
bool are_unrelated(const SavedState& one, const SavedState& other) {
    return one.scorekeeper.shared_with(other.scorekeeper) == 0 &&
           std::max(one.scorekeeper.remembered(), other.scorekeeper.remembered()) <
               Scorekeeper::remembered_games &&
           (forgotten_results(one) == 0 || forgotten_results(other) == 0);
}

void copy_journal(Game& from, Game& to) {
    if (const Journal* journal = from.screen().journal()) {
        std::array<std::uint8_t, DealStore::largest_deal> room{};
        save::NumberWriter out(room);
        journal->write(out);
        save::NumberReader in(save::Bytes(room).first(std::min(out.size(), room.size())));
        to.screen().journal()->read(in);
    }
}

// A tally cannot be taken apart, so a result moves only with its deal, and old deals are not kept. So one
// save's tallies are the base, whichever leaves fewer results out, unless the two can simply be summed.
void add_results(SavedState& ours, SavedState& theirs) {
    const std::pair on_ours(results_without_deals(theirs, ours), theirs.scorekeeper.remembered());
    const std::pair on_theirs(results_without_deals(ours, theirs), ours.scorekeeper.remembered());
    const bool sums = std::min(on_ours, on_theirs).first > 0 && are_unrelated(ours, theirs);
    const SavedState& base = on_theirs < on_ours ? theirs : ours;
    const SavedState& rest = on_theirs < on_ours ? ours : theirs;
    for_each_new_result(rest, base, [&](const Game& game) {
        Game& counter = same_game_in(base, game);
        const Tallies before = counter.tallies;
        Scorekeeper::add_result(counter, game.deal());
        counter.tallies = sums ? before : counter.tallies;
    });
    for (Game* game : ours.collection.games) {
        Game& other = same_game_in(theirs, *game);
        if (sums) {
            game->tallies.add_all(other.tallies, game->info().categories);
        } else if (&base == &theirs) {
            game->tallies = other.tallies;
        }
        if (&base == &theirs) {
            copy_journal(other, *game);
        }
    }
}

/// Whether `deal`, which is `game`'s, has got further there than it has in `ours`.
bool is_news(const SavedState& ours, const Game& game, const Entry& deal) {
    const Entry* mine = ours.deals.find(deal.key);
    if (mine == nullptr || mine->progress == Progress::no_moves) {
        // One that we have finished may no longer be kept.
        const bool finished = deal.holder == Holder::day
                                  ? same_game_in(ours, game).days()->won_on(deal.day).has_value()
                                  : !deal.key.practice && ours.scorekeeper.remembers(game.deal().id());
        return deal.progress == Progress::over || !finished;
    }
    return game.info().id_tag && (mine->holder == Holder::day) == (deal.holder == Holder::day) &&
           mine->progress == Progress::under_way &&
           (deal.progress == Progress::over || deal.size > mine->size);
}

/// A game of our own that has moves stays our own.
Holder holder_for(const SavedState& ours, const Game& game, const Entry& deal) {
    const Entry* held = ours.deals.find(game.info(), deal.holder);
    const Entry* mine = ours.deals.find(deal.key);
    if (deal.holder == Holder::day ||
        (mine == nullptr && (held == nullptr || held->progress == Progress::no_moves))) {
        return deal.holder;
    }
    return mine != nullptr ? mine->holder : Holder::other;
}

// Unfinished deals come first, as finished ones take only the room that is free.
void add_deals(SavedState& ours, const SavedState& theirs, Date today) {
    for (const Progress progress : {Progress::under_way, Progress::over}) {
        for (Entry deal : theirs.deals.entries()) {
            const Game* game = deal.progress == progress ? loaded(theirs, deal) : nullptr;
            if (game == nullptr) {
                continue;
            }
            // There is one child's game. Another can be kept only as practice, which is not counted either.
            if (deal.holder == Holder::child && holder_for(ours, *game, deal) != Holder::child) {
                deal.key.practice = true;
                deal.holder = Holder::other;
            }
            const Holder holder = holder_for(ours, *game, deal);
            const bool is_needed = progress == Progress::under_way || ours.deals.find(deal.key) != nullptr;
            if (is_news(ours, *game, deal) && (is_needed || ours.deals.has_room_for(deal.size))) {
                ours.deals.keep({deal.key, holder, progress, deal.day}, game->deal(), today);
            }
        }
    }
}

}  // namespace

void add_play(SavedState& ours, SavedState& theirs, Date today) {
    add_results(ours, theirs);
    add_deals(ours, theirs, today);
    ours.scorekeeper.remember_all_of(theirs.scorekeeper);
    for (Game* game : ours.collection.games) {
        if (DailyRecord* days = game->days()) {
            days->note_all_of(*same_game_in(theirs, *game).days());
        }
    }
}

}  // namespace clamshell::shell
