#include <utility>

#include "core/shell/app.hpp"

namespace clamshell::shell {
namespace {

/// For this long after a game's end, the key that made the last move does not deal another.
constexpr Milliseconds time_to_see_result = 1500;
constexpr Milliseconds long_press_time = 500;

/// Whether a key that is no shortcut was struck with a modifier that gives it another meaning. Chr is also
/// how some keyboards type punctuation and the paging keys.
bool is_chord(Keystroke stroke) {
    const Key key = stroke.key;
    const bool is_symbol = character_of(key) > ' ' && letter_of(key) == '\0' && !digit_of(key);
    const bool pages = key >= Key::home && key <= Key::page_down;
    return has(stroke.modifiers, Modifiers::alt) ||
           (has(stroke.modifiers, Modifiers::ctrl) && stroke.shortcut() == '\0') ||
           (has(stroke.modifiers, Modifiers::chr) && !is_symbol && !pages);
}

}  // namespace

bool App::offer_to_frame(const Event& event) {
    now_ = host_.now();
    watch_for_long_press(event);
    return (event.code == EventCode::pointer && frame_takes_touch(event)) || frame_takes_input(event);
}

void App::watch_for_long_press(const Event& event) {
    using enum PointerAction;
    const bool is_pointer = event.code == EventCode::pointer;
    if (is_pointer && event.action == drag && press_.is_down() && press_.follow(event) == Touch::Step::none) {
        return;
    }
    long_press_.cancel();
    if (is_pointer && (event.action == touch_down || (event.action == pen_down && device_.pen))) {
        press_.land(event);
        if (const auto [zone, spot] = scene().target_at(event.position);
            zone == ui::Target::Zone::view && navigator_.top().takes_long_press(spot)) {
            long_press_.set(now_ + long_press_time);
        }
    }
}

/// Holds a touch back until it is known to be a tap or a drag.
bool App::frame_takes_touch(const Event& event) {
    using enum PointerAction;
    if (event.action == touch_down || (event.action == pen_down && device_.touch())) {
        touch_.land(event);
        scroll_at_touch_ = scroll_;
        return true;
    }
    if ((event.action == wheel_up || event.action == wheel_down) && scene().hidden_height() > 0) {
        scroll_to(scroll_ + (event.action == wheel_up ? -ui::finger_size : ui::finger_size));
        return true;
    }
    if (!touch_.is_down() || (event.action != drag && event.action != pen_up && event.action != cancel)) {
        return false;
    }
    const Touch::Step step = touch_.follow(event);
    const Point start = touch_.start().position;
    if (step == Touch::Step::tapped) {
        const int visit = navigator_.visits();
        const View* top = &navigator_.top();
        if (!frame_takes_input(touch_.start())) {
            handle_pointer(pen_down, start);
        }
        return visit != navigator_.visits() || top != &navigator_.top();
    }
    if (step != Touch::Step::none && scene().hidden_height() > 0) {
        scroll_to(event.action == cancel ? scroll_ : scroll_at_touch_ + start.y - event.position.y);
        return true;
    }
    if (step == Touch::Step::began_drag) {
        handle_pointer(touch_down, start);
    }
    return step == Touch::Step::none;
}

bool App::frame_takes_input(const Event& event) {
    const bool is_key = event.code == EventCode::key_press;
    const bool is_pointer = event.code == EventCode::pointer;
    const bool is_tap = is_pointer && event.action == PointerAction::pen_down;
    if (is_key) {
        help_.note_key(event.stroke.key);
        follows_focus_ = true;
    } else if (!is_pointer || event.action == PointerAction::drag || event.action == PointerAction::pen_up ||
               event.action == PointerAction::cancel) {
        return false;
    }
    if ((is_key && is_chord(event.stroke)) || (is_tap && is_stray(event))) {
        return true;
    }
    focused_ = true;
    tapped_ = !is_key;
    motion_frame_ = 0;
    note_change();
    message_ = {};
    message_ends_.cancel();
    navigator_.screen().before_input();
    return is_key ? frame_takes_key(event.stroke)
                  : is_tap && frame_takes_tap(scene().target_at(event.position));
}

/// The second half of a double tap must not act on what the first has brought up.
bool App::is_stray(const Event& tap) {
    const ui::Target target = scene().target_at(tap.position);
    const bool on_action = target.zone == ui::Target::Zone::action;
    const Command* command =
        on_action ? navigator_.top().actions()[static_cast<ui::Role>(target.index)].command : nullptr;
    const Tap first = std::exchange(
        last_tap_, {&navigator_.top(), navigator_.visits(), target, scene().area_of(target), command});
    if (tap.repeats == 0) {
        return false;
    }
    if (first.view != last_tap_.view || first.visit != last_tap_.visit) {
        return true;
    }
    const bool same_again = first.target == target && first.command == command &&
                            command != &commands::accept && command != &commands::undo;
    return first.area.contains(tap.position) &&
           (!same_again || (!on_action && navigator_.screen().has_news()));
}

const Command* App::command_for(Keystroke stroke) const {
    using namespace commands;
    static constexpr std::array in_any_dialog{&new_game, &exit, &copy, &paste};
    const ui::Shortcut shortcut = ui::Shortcut::of(stroke);
    // The machine's own programs have these two on letters with Shift and Ctrl.
    const ui::Shortcut habit{shortcut.key, shortcut.ctrl, has(stroke.modifiers, Modifiers::shift)};
    if (const ui::Habits habits = frame_->habits();
        habit.ctrl && !in_dialog() && (habit == habits.help || habit == habits.about)) {
        return habit == habits.help ? &help : &about;
    }
    if (shortcut.key == Key::none || (menu_open() && !shortcut.ctrl && stroke.key != Key::help)) {
        return nullptr;  // In the menu a plain letter looks for an item.
    }
    using Panes = std::array<Commands, 3>;
    for (const Commands pane : in_dialog() ? Panes{in_any_dialog, navigator_.top().commands()}
                                           : Panes{game_pane, tools_pane, navigator_.screen().commands()}) {
        for (const Command* command : pane) {
            if (command->shortcut == shortcut) {
                return command;
            }
        }
    }
    return nullptr;
}

bool App::frame_takes_key(Keystroke stroke) {
    const Key key = stroke.key;
    if (const Command* command = command_for(stroke)) {
        if (menu_open()) {
            toggle_menu();
        }
        run(*command);
    } else if (stroke.shortcut() != '\0') {
        // Taken in any case: Ctrl+H is not Backspace, nor Ctrl+M Enter.
        if (const auto role =
                frame_->dialog_action_for(ui::Shortcut::of(stroke), looks_of(navigator_.top(), device_));
            role && in_dialog()) {
            take_action(*role);
        }
    } else if (key >= Key::button1 && key <= Key::button4) {
        take_action(static_cast<ui::Role>(static_cast<int>(key) - static_cast<int>(Key::button1)));
    } else if (key == Key::enter) {
        take_action(navigator_.top().actions().default_role);
    } else if (scene().focus().empty() && scroll_to(scroll_ + direction_of(key).y * ui::finger_size)) {
        return true;
    } else if (key == Key::menu) {
        toggle_menu();
    } else if (key >= Key::sidebar_menu && key <= Key::sidebar_zoom_out) {
        take_side_icon(key);
    } else if (key == Key::escape && navigator_.overlay() != nullptr) {
        run(commands::dismiss);
    } else {
        if (key == Key::escape) {
            save_.acknowledge();
        }
        return false;
    }
    return true;
}

void App::take_side_icon(Key icon) {
    if (icon >= Key::sidebar_infrared) {
        say(icon == Key::sidebar_infrared ? "Nothing to send by infrared" : "No other zoom level");
    } else if (in_dialog()) {
        say("Close the dialog first");
    } else if (icon == Key::sidebar_menu) {
        toggle_menu();
    } else {
        open(menu_.filled_for(navigator_.screen()));
        menu_.select(commands::copy);
    }
}

bool App::frame_takes_tap(ui::Target target) {
    using Zone = ui::Target::Zone;
    if (target.zone == Zone::action) {
        take_action(static_cast<ui::Role>(target.index));
    } else if (target.zone == Zone::menu) {
        toggle_menu();
    } else if (target.zone == Zone::scroll) {
        scroll_to(scroll_ + target.index * (scene().window().height() - ui::finger_size));
    } else if (target.zone == Zone::notice) {
        save_.acknowledge();
    } else if (const Keystroke stroke = strike(static_cast<Key>(target.index));
               target.zone == Zone::key && !frame_takes_key(stroke)) {
        handle_key(stroke);
    }
    return target.zone != Zone::view;
}

void App::handle_pointer(PointerAction action, Point position) {
    const auto [zone, index] = scene().target_at(position);
    View& top = navigator_.top();
    top.handle_pointer(action, position,
                       zone == ui::Target::Zone::view ? std::optional(index) : std::nullopt);
    if (action == PointerAction::pen_down) {
        top.handle_tap(index);
    }
    note_change();
}

void App::handle_focus_lost() {
    focused_ = false;
    if (menu_open()) {
        toggle_menu();
    }
    save();
}

void App::handle_focus_gained() {
    focused_ = true;
    leave_old_result();
}

void App::take_action(ui::Role role) {
    const Command* command = navigator_.top().actions()[role].command;
    const bool just_ended = ended_ && now_ - *ended_ >= 0 && now_ - *ended_ < time_to_see_result;
    if ((command == &commands::new_game || command == &commands::again) && role == ui::Role::primary &&
        just_ended) {
        say("The game is over");
    } else if (command != nullptr) {
        run(*command);
    }
}

void App::toggle_menu() {
    if (menu_open()) {
        navigator_.cover(nullptr);
    } else if (navigator_.overlay() == nullptr) {
        open(menu_.filled_for(navigator_.screen()));
    }
}

View* App::dialog_for(const Command& command, const Deal& deal) {
    Game& game = game_of(deal.id().game);
    const bool at_home = navigator_.open_game() == nullptr;
    if (command == commands::set_up) {
        return &game.screen().setup_form();
    }
    if (command == commands::game_id) {
        return &id_.showing(at_home ? nullptr : navigator_.open_game());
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
    if (is_childs_game() && (is_in(game_pane) || is_in(tools_pane)) && !is_in(child_pane)) {
        return "That is not part of a child's game";
    }
    if (const Game* game = navigator_.open_game(); command == give_up || command == resign) {
        return game == nullptr              ? "No game is open"
               : game->deal().in_progress() ? nullptr
                                            : "The game is over";
    }
    return nullptr;
}

void App::run(const Command& command) {
    const Deal& deal = navigator_.deal_in_view();
    Game& game = game_of(deal.id().game);
    const Refusal views = navigator_.top().refusal(command);
    if (const Refusal why_not = views != nullptr ? views : refusal(command)) {
        say(why_not);
    } else if (View* dialog = dialog_for(command, deal)) {
        open(*dialog);
    } else if (command == commands::dismiss) {
        navigator_.cover(nullptr);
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
        closing_ = !store();
    } else if (command == commands::copy || command == commands::share) {
        sharing_.copy(command == commands::share);
    } else if (command == commands::paste) {
        sharing_.paste();
    } else if (command == commands::reset_statistics) {
        Scorekeeper::reset(games());
        run(commands::statistics);
    } else {
        navigator_.top().run(command);
    }
}

}  // namespace clamshell::shell
