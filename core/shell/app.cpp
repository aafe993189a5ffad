#include "core/shell/app.hpp"

#include <utility>

#include "core/app/reports.hpp"

namespace clamshell::shell {

namespace {

/// For this long after a game's end, the key that made the last move does not deal another.
constexpr Milliseconds time_to_see_result = 1500;
constexpr Milliseconds frame_time = 62;

}  // namespace

void App::load() {
    dealer_.seed_with(host().seed());
    navigator_.go_home();
    save_.take_up();
    if (launch_.wants_game()) {
        launch(launch_);
    } else {
        open_bookmark();
    }
    if (save_.found_damage()) {
        follow_up();
        store();
    }
}

void App::launch(const Launch& launch) {
    read_clock();
    dealer_.launch(launch);
    launch_is_asking_ = true;
    note_change();
}

std::optional<Holder> App::holder() const {
    const Game* game = open_game();
    return game != nullptr ? std::optional(game->label.holder) : std::nullopt;
}

void App::open_bookmark() {
    const auto [deal, opened_on, proposal] = state_.bookmark;
    if (deal) {
        dealer_.resume(*deal);
    }
    visit_ = visits();
    opened_on_ = opened_on;
    leave_old_result();
    if (const Game* game = open_game(); game != nullptr && proposal && game->info().can_deal != nullptr &&
                                        game->info().can_deal(proposal->setup, proposal->seed)) {
        dealer_.propose({game->id_of(*proposal)});
        launch_is_asking_ = true;
    }
}

/// Someone who comes back on a later day wants that day's game.
void App::leave_old_result() {
    if (holder() == Holder::day && !open_game()->deal().in_progress() && overlay() == nullptr &&
        opened_on_ < today()) {
        dealer_.go_home();
    }
}

void App::handle_focus_gained() {
    Application::handle_focus_gained();
    leave_old_result();
}

void App::note_input(Key key) {
    motion_frame_ = 0;
    if (key != Key::none) {
        help_.note_key(key);
    }
}

void App::settle() {
    follow_up();
    Application::settle();
    if (host().save_delay() == 0 && autosave_.is_set()) {
        store();
    }
    save_.release();
}

void App::follow_up() {
    const Game* game = open_game();
    const bool entered = std::exchange(visit_, visits()) != visits();
    const bool ended = dealer_.count_if_ended();
    if (ended) {
        ended_ = now();
        sound_ = game->deal().result().won ? sounds::win : sound_;
        autosave_.set(now());
    }
    opened_on_ = entered || ended ? today() : opened_on_;
    launch_is_asking_ = launch_is_asking_ && is_asking();
    state_.bookmark = {};
    if (game != nullptr) {
        state_.bookmark = {game->label.key, holder() == Holder::day ? opened_on_ : Date{},
                           launch_is_asking_ ? std::optional(DealKey::of(dealer_.proposed())) : std::nullopt};
    }
}

void App::open(app::View& dialog) {
    dealer_.keep();  // The dialog may tell of it.
    Application::open(dialog);
}

void App::open(View& dialog) {
    navigator_.note_dialog(dialog);
    open(static_cast<app::View&>(dialog));
}

void App::start_motion() {
    motion_frame_ = state_.motion == 1 && !host().reduced_motion() ? 1 : 0;
    frame_ends_.set(now() + frame_time);
}

std::optional<Milliseconds> App::time_until_due() {
    std::optional<Milliseconds> sleep;
    if (in_motion()) {
        read_clock();
        frame_ends_.limit(sleep, now());
        return sleep;
    }
    sleep = sharing_.busy() ? 0 : Application::time_until_due();
    autosave_.limit(sleep, now());
    return sleep;
}

void App::run_due_work() {
    read_clock();
    if (in_motion()) {
        motion_frame_ = (motion_frame_ + 1) % (motion_frames + 1);
        frame_ends_.set(now() + frame_time);
    } else if (autosave_.rings(now())) {
        store();
    } else if (!serve_one() && sharing_.busy()) {
        sharing_.work();  // Last, as it may need the memory that a view is using.
    }
}

// The lock that this takes is held until the event has settled. While a write is waiting, that write will
// look.
void App::check_save() {
    if (!autosave_.is_set() && take_up_save()) {
        draw();  // A tap must land on what is there now.
    }
    if (save_.found_damage()) {
        note_change();
    }
}

// Each copy of the program stays on the game that it is showing.
bool App::take_up_save() {
    const Game* game = open_game();
    const DealLabel shown = game != nullptr ? game->label : DealLabel{};
    if (!save_.take_up()) {
        return false;
    }
    if (game != nullptr) {
        motion_frame_ = 0;
        dealer_.follow_save(shown);
    }
    follow_up();
    return true;
}

// A save that has been removed stays so until the player does something.
void App::save() {
    dealer_.keep();
    take_up_save();
    if (autosave_.is_set() || !save_.was_removed()) {
        store();
    }
    save_.release();
}

bool App::store() {
    dealer_.keep();
    take_up_save();
    autosave_.cancel();
    const bool is_news = save_.write();
    save_.release();
    return is_news;
}

void App::share() {
    read_clock();
    run(commands::share);
    draw();
}

void App::note_copied(bool copied) {
    read_clock();
    sharing_.note_outcome(copied);
    draw();
}

void App::draw() {
    Application::draw();
    for (const Tone tone : std::exchange(sound_, {})) {
        if (state_.sound == 1) {
            beep(tone);
        }
    }
}

void App::indicate(ui::Indicators& indicators) const {
    if (!save_.saving()) {
        indicators.flags.push_back("Not saving");
    }
    Application::indicate(indicators);
    if (const Game* game = open_game(); holder() == Holder::day) {
        indicators.brief = nullptr;
        indicators.detail = text_of_date(game->label.day);
    } else if (game != nullptr && game->deal().replay() && holder() != Holder::child) {
        indicators.flags.push_back("Practice");
    }
}

std::string_view App::report(Report what, std::span<char> room) const {
    if (what != Report::state) {
        return Application::report(what, room);
    }
    Description out(room);
    {
        const auto line = out.object();
        out.text("screen", open_game() != nullptr ? open_game()->info().name : "home");
        describe_messages(*this, out);
        describe_game(out);
        describe_dialog(*this, out);
        if (!copied().empty()) {
            out.text("clipboard", copied());
        }
        describe_buttons(*this, out);
        out.flag("saving", saving());
    }
    return out.json();
}

void App::describe_game(Description& out) const {
    const Game* game = open_game();
    const auto fields = out.object(game != nullptr ? game->info().name : "today");
    if (game != nullptr && game->info().id_tag) {
        out.text("id", game->deal().id().text());
    }
    screen().describe(out);
    if (game != nullptr && game->deal().replay()) {
        out.flag("replay", true);
    }
    if (holder() == Holder::day) {
        out.text("daily", text_of_date(game->label.day));
    }
}

// A phone's menu leaves out what cannot be done just now, and what has a button or a tile at home.
Commands App::short_menu() const {
    static constexpr std::array help{&commands::help};
    const Actions buttons = screen().actions();
    short_menu_.clear();
    for (const Commands pane : {Commands(help), screen().commands(), Commands(commands::touch_game_pane)}) {
        for (const Command* command : pane) {
            const auto shows = [&](const Action& button) {
                return button.command == command && is_for(button.audience, device());
            };
            if (!shows(buttons.primary) && !shows(buttons.secondary) && !shows(buttons.tertiary) &&
                command != open_game()->info().tool && screen().refusal(*command) == nullptr &&
                refusal(*command) == nullptr) {
                short_menu_.push_back(command);
            }
        }
    }
    return short_menu_.all();
}

app::MenuBar App::menu() const {
    using namespace commands;
    if (holder() == Holder::child) {
        return {{{"Game", Commands(child_pane).first(device().has_keys() ? 4 : 3)}}};
    }
    if (!device().has_keys()) {
        return {{{"Game", open_game() != nullptr ? short_menu() : touch_home_pane}}};
    }
    return {{{"Game", game_pane}, {"Play", screen().commands()}, {"Tools", tools_pane}}};
}

// These have their keys even where the menu leaves them out.
const Command* App::command_for(ui::Shortcut shortcut) const {
    using namespace commands;
    static constexpr std::array in_any_dialog{&new_game, &commands::exit, &copy, &paste};
    using Panes = std::array<Commands, 3>;
    for (const Commands pane : in_dialog() ? Panes{in_any_dialog, top().commands()}
                                           : Panes{game_pane, tools_pane, screen().commands()}) {
        if (const Command* command = app::find_command(pane, shortcut)) {
            return command;
        }
    }
    return nullptr;
}

void App::take_action(ui::Role role) {
    const Command* command = top().actions()[role].command;
    const bool just_ended = ended_ && now() - *ended_ >= 0 && now() - *ended_ < time_to_see_result;
    if ((command == &commands::new_game || command == &commands::again) && role == ui::Role::primary &&
        just_ended) {
        say("The game is over");
    } else {
        Application::take_action(role);
    }
}

app::View* App::dialog_for(const Command& command, const Deal& deal) {
    Game& game = game_of(deal.id().game);
    const bool at_home = open_game() == nullptr;
    if (command == commands::set_up) {
        return &game.screen().setup_form();
    }
    if (command == commands::game_id) {
        return &id_.showing(at_home ? nullptr : open_game());
    }
    if (command == commands::statistics) {
        return &statistics_.showing(game, deal.result().category,
                                    !at_home && !deal.replay() && deal.result().in_assisted_tally(), at_home);
    }
    if (command == commands::calendar) {
        return &calendar_.showing(game);
    }
    if (command == commands::settings) {
        return &settings_.filled();
    }
    if (command == commands::help) {
        return &help_.showing(at_home ? nullptr : &game.info());
    }
    return command == commands::about ? &help_.showing_about() : nullptr;
}

Refusal App::refusal(const Command& command) const {
    using namespace commands;
    const auto is_in = [&command](Commands pane) {
        return std::count(pane.begin(), pane.end(), &command) > 0;
    };
    if (holder() == Holder::child && (is_in(game_pane) || is_in(tools_pane)) && !is_in(child_pane)) {
        return "That is not part of a child's game";
    }
    if (const Game* game = open_game(); command == give_up || command == resign) {
        return game == nullptr              ? "No game is open"
               : game->deal().in_progress() ? nullptr
                                            : "The game is over";
    }
    return nullptr;
}

void App::carry_out(const Command& command) {
    const Deal& deal = navigator_.deal_in_view();
    Game& game = game_of(deal.id().game);
    if (app::View* dialog = dialog_for(command, deal)) {
        open(*dialog);
    } else if (command == commands::new_game) {
        dealer_.new_game(game);
    } else if (command == commands::abandon) {
        dealer_.deal_proposal();
    } else if (command == commands::give_up) {
        dealer_.ask_to_give_up();
    } else if (command == commands::resign) {
        dealer_.give_up();
    } else if (command == commands::leave_practice) {
        dealer_.resume(DealKey::of(deal.id()));
    } else if (command == commands::home) {
        dealer_.go_home();
    } else if (command == commands::exit) {
        // If this is the first that the player hears of a failure to save, leaving takes a second request.
        if (!store()) {
            Application::carry_out(command);
        }
    } else if (command == commands::copy || command == commands::share) {
        sharing_.copy(command == commands::share);
    } else if (command == commands::paste) {
        sharing_.paste();
    } else if (command == commands::reset_statistics) {
        Scorekeeper::reset(games());
        run(commands::statistics);
    } else {
        Application::carry_out(command);
    }
}

}  // namespace clamshell::shell
