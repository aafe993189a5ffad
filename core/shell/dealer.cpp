#include "core/shell/dealer.hpp"

namespace clamshell::shell {

bool Dealer::launch(const Launch& launch) {
    Game& game = launch.game != nullptr ? shell_.game_of(launch.game) : *shell_.games().front();
    const Deal& own = game.deal(Slot::own);
    // Peeking leaves the streams as they are, so a run that resumes the resulting save deals what this one
    // will.
    const GameId id{&game.info(), launch.setup.value_or(own.next_setup()),
                    launch.seed.value_or(seeds_.peek(game.info().number))};
    if (launch.daily && game.days() != nullptr) {
        play_day(game, launch.day.value_or(shell_.today()));
    } else if (!launch.setup && own.in_progress()) {
        navigator_.show(game);
    } else if (!launch.seed || !show_known(id, launch.keep_result)) {
        if (!launch.ask_first || own.progress() != Progress::under_way) {
            return deal({id});
        }
        navigator_.show(game);
        propose({id});
    }
    return false;
}

void Dealer::play(Game& game) {
    if (const Deal& own = game.deal(Slot::own); own.in_progress()) {
        navigator_.show(game);
    } else {
        new_game(game, own.next_setup());
    }
}

void Dealer::play_day(Game& game, Date date) {
    const GameId id = daily_id(game.info(), date);
    if (!game.load_day(date)) {
        shell_.report_loss({"game of {}", {game.info().play_daily->label}});
    }
    if (Deal& deal = game.deal(Slot::daily); !deal.is(id)) {
        const bool finished = game.days()->record.won_on(date).has_value();
        if (finished && !game.days()->keeps(date)) {
            show_practice(id, true);  // Only its outcome is still kept.
            return;
        }
        deal.start(id, finished || scorekeeper_.remembers(id));
    }
    navigator_.show(game, Slot::daily);
}

void Dealer::new_game(Game& game, SetupNumber setup, std::optional<Settings> settings) {
    propose(
        {{&game.info(), setup, seeds_.next(game.info().number, game.deal(Slot::own).id().seed)}, settings});
}

void Dealer::open(const GameId& id, bool keep_result) {
    if (!show_known(id, keep_result)) {
        propose({id});
    }
}

bool Dealer::show_known(const GameId& id, bool keep_result) {
    Game& game = shell_.game_of(id.game);
    const Deal& own = game.deal(Slot::own);
    if (const std::optional<Date> date = day_of(id, shell_.today())) {
        play_day(game, *date);
    } else if (own.is(id) && (keep_result || own.in_progress())) {
        navigator_.show(game);
    } else if (own.is(id) || scorekeeper_.remembers(id)) {
        show_practice(id, keep_result);
    } else {
        return false;
    }
    return true;
}

void Dealer::propose(const Proposal& proposal) {
    proposal_ = proposal;
    Game& game = shell_.game_of(proposal.id.game);
    if (const Deal& own = game.deal(Slot::own); own.progress() == Progress::under_way) {
        shell_.ask({"Start a new game?",
                    {"This abandons your unfinished game of {} ({}).", {game.title(), own.summary()}},
                    &commands::abandon});
    } else {
        deal(proposal);
    }
}

bool Dealer::deal(const Proposal& proposal) {
    const auto& [id, settings] = proposal;
    Game& game = shell_.game_of(id.game);
    Deal& own = game.deal(Slot::own);
    const bool abandons = own.progress() == Progress::under_way;
    if (abandons) {
        scorekeeper_.count(game, Slot::own);
    } else if (own.progress() == Progress::glimpsed) {
        scorekeeper_.remember(own.id());
    }
    own.start(id, scorekeeper_.remembers(id), settings != game.settings);
    game.settings = settings.value_or(game.settings);
    navigator_.show(game);
    return abandons;
}

void Dealer::show_practice(const GameId& id, bool keep_result) {
    Game& game = shell_.game_of(id.game);
    if (const Deal& deal = game.deal(Slot::practice); deal.is(id) && (keep_result || deal.in_progress())) {
        navigator_.show(game, Slot::practice);
    } else {
        practise(id);
    }
}

void Dealer::new_practice(Game& game, SetupNumber setup) {
    const Deal& last = game.deal(Slot::practice);
    const bool resumes = last.in_progress() && last.id().setup == setup;
    show_practice(
        {&game.info(), setup, resumes ? last.id().seed : seeds_.next(game.info().number, last.id().seed)},
        false);
}

void Dealer::replay() {
    const Deal& deal = navigator_.open_game()->open_deal();
    if (deal.progress() == Progress::no_moves) {
        navigator_.cover(nullptr);
    } else if (deal.in_progress() && !deal.replay() && deal.result().counts) {
        shell_.ask({"Practise this game?", "Your unfinished game is kept, but it will count as assisted.",
                    &commands::practise});
    } else {
        practise(deal.id());
    }
}

void Dealer::practise_open_deal() {
    Game& game = *navigator_.open_game();
    game.open_deal().note_help();
    if (game.open_slot == Slot::daily) {
        game.keep_day(shell_.today());
    }
    practise(game.open_deal().id());
}

void Dealer::leave_practice() {
    Game& game = *navigator_.open_game();
    const GameId id = game.open_deal().id();
    if (const std::optional<Date> date = day_of(id, shell_.today()); date && game.days()->keeps(*date)) {
        play_day(game, *date);
    } else if (game.deal(Slot::own).is(id)) {
        navigator_.show(game);
    } else {
        navigator_.go_home();
    }
}

}  // namespace clamshell::shell
