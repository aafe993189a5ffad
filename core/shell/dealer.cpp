#include "core/shell/dealer.hpp"

#include <utility>

namespace clamshell::shell {

void Dealer::launch(const Launch& launch) {
    Game& game = launch.game != nullptr ? shell_.game_of(launch.game) : *shell_.games().front();
    const DealStore::Entry* own = deals_.find(game.info(), Holder::own);
    if (launch.daily && game.days() != nullptr) {
        play_day(game, launch.day.value_or(shell_.today()));
    } else if (launch.seed) {
        open({&game.info(), *launch.setup, *launch.seed}, launch.keep_result);
    } else if (!launch.setup && own != nullptr && own->progress != Progress::over) {
        resume(own->key);
    } else {
        // Peeking leaves the streams as they are, so a run that resumes the resulting save deals what this
        // one will.
        const GameId id{&game.info(), launch.setup.value_or(game.own_setup()),
                        game.info().id_tag ? seeds_.peek(game.info().number) : next_seed(game)};
        if (launch.ask_first && own != nullptr && own->progress == Progress::under_way) {
            resume(own->key);
            propose({id});
        } else {
            deal({id});
        }
    }
}

void Dealer::play(Game& game, Holder holder, SetupNumber setup) {
    if (const auto* held = deals_.find(game.info(), holder);
        held != nullptr && held->progress != Progress::over) {
        resume(held->key);
    } else {
        deal({{&game.info(), setup, next_seed(game)}, holder});
    }
}

void Dealer::play_day(Game& game, Date date) {
    const GameId id = daily_id(game.info(), date);
    const bool finished = game.days()->won_on(date) || is_finished(id);
    const DealKey key = DealKey::of(id, finished && deals_.find(DealKey::of(id)) == nullptr);
    if (deals_.find(key) != nullptr) {
        resume(key);
    }
    if (navigator_.open_game() != &game || game.label.key != key) {
        show(start(id, {DealKey::of(id, finished)}));
    }
    // A wrong clock may have let it be begun as any other game.
    if (!game.label.key.practice && game.label.holder == Holder::other) {
        game.label = {key, Holder::day, game.label.progress, date};
    }
}

void Dealer::open(const GameId& id, bool keep_result) {
    if (const std::optional<Date> date = day_of(id, shell_.today())) {
        play_day(shell_.game_of(id.game), *date);
        return;
    }
    keep();
    for (const bool practice : {false, true}) {
        const DealStore::Entry* kept = deals_.find(DealKey::of(id, practice));
        if (kept != nullptr && (keep_result || kept->progress != Progress::over)) {
            resume(kept->key);
            return;
        }
    }
    show(start(id, {DealKey::of(id, is_finished(id))}));
}

bool Dealer::is_finished(const GameId& id) const {
    const DealStore::Entry* kept = deals_.find(DealKey::of(id));
    return kept != nullptr ? kept->progress == Progress::over : scorekeeper_.remembers(id);
}

void Dealer::resume(DealKey key) {
    go_home();
    if (Game* game = game_numbered(shell_.games(), key.game);
        game != nullptr && look_at(*game, deals_.find(key)).progress() != Progress::not_dealt) {
        show(*game);
    }
}

void Dealer::go_home() {
    keep();
    navigator_.go_home();
}

const Deal& Dealer::look_at(Game& game, const DealStore::Entry* entry) {
    if ((entry == nullptr || game.label != *entry) && !game.load(entry)) {
        shell_.report_loss({"game of {}", {game.title_of(*entry)}});
        deals_.erase(DealKey(entry->key));
    }
    return game.deal();
}

// A run with a fixed seed comes to the deals of the run before it.
Seed Dealer::next_seed(Game& game) {
    return seeds_.next(game.info().number, [&](Seed seed) {
        return std::any_of(deals_.entries().begin(), deals_.entries().end(), [&](const DealLabel& kept) {
            return kept.key.seed == seed && kept.key.game == game.info().number &&
                   (kept.holder != Holder::other || kept.progress == Progress::under_way ||
                    !game.info().id_tag || (navigator_.open_game() == &game && kept.key == game.label.key));
        });
    });
}

void Dealer::new_game(Game& game) {
    const auto has_series = game.info().has_series;
    if (navigator_.open_game() == &game && !game.label.key.practice &&
        (game.label.holder == Holder::child || (has_series != nullptr && has_series(game.label.key.setup)))) {
        new_game(game, game.label.key.setup, game.label.holder);
    } else {
        new_game(game, game.own_setup());
    }
}

void Dealer::new_game(Game& game, SetupNumber setup, Holder holder, std::optional<Settings> settings) {
    propose({{&game.info(), setup, next_seed(game)}, holder, settings});
}

void Dealer::propose(const Proposal& proposal) {
    proposal_ = proposal;
    Game& game = shell_.game_of(proposal.id.game);
    const Game* open = navigator_.open_game();
    if (open == nullptr) {
        look_at(game, deals_.find(game.info(), proposal.holder));
    }
    if ((open == nullptr || open == &game) && game.deal().progress() == Progress::under_way &&
        game.label.holder != Holder::day &&
        (!game.label.key.practice || game.label.holder != Holder::other)) {
        ask_to_end(game, "Start a new game?", commands::abandon);
    } else {
        deal(proposal);
    }
}

void Dealer::ask_to_end(const Game& game, const char* title, const Command& on_yes) {
    at_stake_ = game.label.key;
    const bool counts =
        !at_stake_.practice && game.label.holder != Holder::child && game.deal().result().counts;
    shell_.ask({title,
                {"Your unfinished game of {} ({}) will {} lost.",
                 {game.title(), game.deal().summary(), counts ? "count as" : "be"}},
                &on_yes});
}

// Another copy may have ended the game while the question was open.
void Dealer::deal_proposal() {
    go_home();
    const DealStore::Entry* ending = deals_.find(at_stake_);
    const bool ends = ending != nullptr && ending->progress == Progress::under_way;
    Game& game = shell_.game_of(proposal_.id.game);
    if (ends && look_at(game, ending).in_progress()) {
        abandon(game);
    }
    deal(proposal_);
}

void Dealer::abandon(Game& game) {
    game.deal().give_up();
    scorekeeper_.count(game);
    deals_.erase(game.label.key);
    game.label.progress = Progress::not_dealt;
}

void Dealer::deal(const Proposal& proposal) {
    const auto& [id, holder, settings] = proposal;
    Game& game = shell_.game_of(id.game);
    game.settings = settings.value_or(game.settings);
    go_home();
    const DealKey key = DealKey::of(id, is_finished(id));
    if (const DealStore::Entry* begun = deals_.find(key);
        begun != nullptr && begun->progress == Progress::under_way && look_at(game, begun).in_progress()) {
        game.label.holder = game.label.holder == Holder::day ? Holder::day : holder;
    } else {
        if (game.label.holder != holder) {
            look_at(game, deals_.find(game.info(), holder));  // It may have a series to hand on.
        }
        start(id, {key, holder}, true);
    }
    show(game);
}

void Dealer::ask_to_give_up() {
    ask_to_end(*navigator_.open_game(), "Give up?", commands::resign);
}

void Dealer::give_up() {
    Game& game = *navigator_.open_game();
    if (game.deal().give_up()) {
        game.screen().enter();
        return;
    }
    const DealLabel lost = game.label;
    navigator_.go_home();
    abandon(game);
    if (lost.holder == Holder::own) {
        deal({{&game.info(), lost.key.setup, next_seed(game)}});  // It keeps the setup, and any series.
        go_home();
    }
}

Game& Dealer::start(const GameId& id, const DealLabel& label, bool follows) {
    go_home();
    Game& game = shell_.game_of(id.game);
    game.label = label;
    game.deal().start(id, label.key.practice, follows);
    return game;
}

void Dealer::show(Game& game) {
    game.label.progress = game.deal().progress();
    navigator_.show(game);
    keep();
}

bool Dealer::count_if_ended() {
    Game* game = navigator_.open_game();
    if (game == nullptr || std::exchange(game->label.progress, game->deal().progress()) == Progress::over ||
        game->label.progress != Progress::over) {
        return false;
    }
    scorekeeper_.count(*game);
    return true;
}

void Dealer::keep() {
    if (Game* game = navigator_.open_game()) {
        count_if_ended();
        if (!deals_.keep(game->label, game->deal(), shell_.today())) {
            shell_.say("There was no room for the oldest unfinished game, so it has been dropped");
        }
        const DealStore::Entry* kept = deals_.find(game->label.key);
        moves_kept_ = kept != nullptr ? save::crc32(deals_.moves_of(*kept)) : 0;
    }
}

void Dealer::follow_save(const DealLabel& shown) {
    Game& game = *navigator_.open_game();
    if (const DealStore::Entry* kept = deals_.find(shown.key); kept != nullptr && game.load(kept)) {
        const std::uint32_t moves = save::crc32(deals_.moves_of(*kept));
        if (std::exchange(moves_kept_, moves) != moves) {
            navigator_.enter_again();
        }
        return;
    }
    navigator_.go_home();
    if (const DealStore::Entry* own = deals_.find(game.info(), Holder::own);
        own && shown.holder == Holder::own) {
        resume(own->key);
    }
}

}  // namespace clamshell::shell
