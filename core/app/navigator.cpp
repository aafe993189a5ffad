#include "core/app/navigator.hpp"

#include <algorithm>
#include <utility>

namespace clamshell::app {
namespace {

/// By GameKind.
constexpr std::array rules_pages{HelpDialog::Page::master_rules, HelpDialog::Page::pairs_rules,
                                 HelpDialog::Page::codemaker};

bool among(std::span<const Command> commands, Command command) {
    return std::find(commands.begin(), commands.end(), command) != commands.end();
}

}  // namespace

void Navigator::launch(const Launch& launch, std::uint32_t seed) {
    dealer_ = Dealer(seed);
    if (launch.id) {
        deal(*launch.id);
    } else if (!launch.game) {
        show(state_.open);
    } else if (game(*launch.game).in_progress() && !launch.master_setup && !launch.pairs_board) {
        show(launch.game);
    } else {
        // This leaves the dealer as it is, so a run that resumes the resulting save deals what this one will.
        GameId id = game(*launch.game).id();
        id.seed = dealer_.peek(id.game);
        id.master = launch.master_setup.value_or(id.master);
        if (launch.pairs_board) {
            id.pairs = {*launch.pairs_board};
        }
        deal(id);
    }
}

void Navigator::toggle_menu() {
    if (menu_open()) {
        overlay_ = nullptr;
    } else if (overlay_ == nullptr) {
        open(menu_, *screen_);
    }
}

bool Navigator::offers(Command command) const {
    if (overlay_ != nullptr && !menu_open()) {
        return command == Command::new_game || command == Command::exit;
    }
    return among(game_commands, command) || among(tool_commands, command) ||
           among(screen_->commands(), command);
}

void Navigator::run(Command command) {
    switch (command) {
    case Command::new_game:
        start(next_id(subject()));
        break;
    case Command::abandon:
        deal(awaiting_consent_);
        break;
    case Command::home:
        show(std::nullopt);
        break;
    case Command::play_master:
    case Command::play_pairs:
    case Command::play_codemaker:
        play(static_cast<GameKind>(static_cast<int>(command) - static_cast<int>(Command::play_master)));
        break;
    case Command::dismiss:
        overlay_ = nullptr;
        break;
    default:
        if (command >= Command::accept) {
            top().run(command);
        } else {
            open_dialog(command);
        }
        break;
    }
}

void Navigator::open_dialog(Command command) {
    const GameScreen& subject_game = game(subject());
    const GameId id = subject_game.id();
    switch (command) {
    case Command::set_up:
        if (id.game == GameKind::pairs) {
            open(pairs_setup_, id.pairs);
        } else {
            open(master_setup_, id);
        }
        break;
    case Command::game_id:
        open(id_, state_.open && id.game != GameKind::codemaker ? std::optional(id) : std::nullopt);
        break;
    case Command::statistics: {
        const stats::Result result = subject_game.result().value_or(stats::Result{});
        open(statistics_, result.category, result.assisted && state_.open);
        break;
    }
    case Command::settings:
        open(settings_);
        break;
    case Command::help:
        open(help_, state_.open ? rules_pages[static_cast<int>(id.game)] : HelpDialog::Page::general);
        break;
    case Command::about:
        open(help_, HelpDialog::Page::about);
        break;
    case Command::give_up:
        open(question_, QuestionDialog::Question{"Give up?", "The code will be shown, and the game is lost.",
                                                 Command::resign});
        break;
    case Command::review:
        open(review_);
        break;
    default:
        break;
    }
}

GameId Navigator::next_id(GameKind kind) {
    GameId id = game(kind).id();
    id.seed = fresh_seed(kind);
    return id;
}

void Navigator::show(std::optional<GameKind> kind) {
    state_.open = kind;
    if (kind) {
        home_.select(*kind);
        screen_ = &game(*kind);
    } else {
        screen_ = &home_;
    }
    overlay_ = nullptr;
    was_over_ = kind && game(*kind).progress() == Progress::over;
    ++visits_;
    screen_->enter();
}

void Navigator::play(GameKind kind) {
    if (game(kind).in_progress()) {
        show(kind);
    } else {
        deal(next_id(kind));
    }
}

void Navigator::start(const GameId& id) {
    if (game(id.game).progress() == Progress::under_way) {
        awaiting_consent_ = id;
        open(question_,
             QuestionDialog::Question{"Start a new game?", "The game in progress will be abandoned.",
                                      Command::abandon});
    } else {
        deal(id);
    }
}

void Navigator::deal(const GameId& id) {
    if (game(id.game).progress() == Progress::under_way) {
        count(game(id.game));
    }
    game(id.game).deal(id);
    show(id.game);
}

bool Navigator::note_ending() {
    const bool over = state_.open && game(*state_.open).progress() == Progress::over;
    const bool just_ended = !std::exchange(was_over_, over) && over;
    if (just_ended) {
        count(game(*state_.open));
    }
    return just_ended;
}

void Navigator::count(const GameScreen& game) {
    if (const std::optional<stats::Result> result = game.result()) {
        state_.statistics.record(game.id().fingerprint(), *result);
    }
}

}  // namespace clamshell::app
