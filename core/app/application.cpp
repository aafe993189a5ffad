#include "core/app/application.hpp"

#include <utility>

#include "core/app/reports.hpp"
#include "core/frames/frames.hpp"

namespace clamshell::app {
namespace {

using Zone = ui::Target::Zone;

constexpr Milliseconds message_time = 2500;

/// Whether a key that is no shortcut was struck with a modifier that gives it another meaning. Chr is also
/// how some keyboards type punctuation, accents and the paging keys.
bool is_chord(Keystroke stroke) {
    const Key key = stroke.key;
    const bool is_symbol = printable_of(key) > ' ' && letter_of(key) == '\0' && !digit_of(key);
    const bool pages = key >= Key::home && key <= Key::page_down;
    return has(stroke.modifiers, Modifiers::alt) ||
           (has(stroke.modifiers, Modifiers::ctrl) && stroke.shortcut() == '\0') ||
           (has(stroke.modifiers, Modifiers::chr) && !is_symbol && !pages);
}

int way_to_scroll(Key key) {
    return key == Key::page_up ? -1 : key == Key::page_down ? 1 : direction_of(key).y;
}

}  // namespace

const Command* find_command(Commands commands, ui::Shortcut shortcut) {
    const auto found = std::find_if(commands.begin(), commands.end(),
                                    [shortcut](const Command* each) { return each->shortcut == shortcut; });
    return found != commands.end() ? *found : nullptr;
}

void Application::init() {
    device_ = host_.device();
    frame_ = &frames::frame_for(device_.frame);
    read_clock();
}

void Application::change_device() {
    gestures_.forget();
    init();
    if (menu_open()) {
        menu_.fill(menu());
    }
    stage_.forget();
    draw();
}

void Application::say(const Text& message) {
    message_ = message;
    message_shows_ = true;
    message_ends_.set(now_ + message_time);
}

void Application::announce(const Text& message) {
    say(message);
    message_shows_ = false;
}

void Application::show(Screen& screen) {
    screen_ = &screen;
    overlay_ = nullptr;
    ++visits_;
    tick_.cancel();
    has_ticked_ = false;
    screen.enter();
}

void Application::beep(Tone tone) const {
    if (device_.can_beep()) {
        host_.beep(tone);
    }
}

std::string_view Application::report(Report what, std::span<char> room) const {
    Description out(room);
    (what == Report::state ? describe : what == Report::speech ? speak : list_hotspots)(*this, out);
    return out.json();
}

// Commands

void Application::run(const Command& command) {
    const Refusal views = top().refusal(command);
    if (const Refusal why_not = views != nullptr ? views : refusal(command)) {
        say(why_not);
    } else {
        carry_out(command);
    }
}

void Application::carry_out(const Command& command) {
    if (command == commands::dismiss) {
        overlay_ = nullptr;
    } else if (command == commands::exit) {
        closing_ = true;
    } else {
        top().run(command);
    }
}

void Application::take_action(ui::Role role) {
    if (const Command* command = top().actions()[role].command) {
        run(*command);
    }
}

const Command* Application::command_for(ui::Shortcut shortcut) const {
    if (in_dialog()) {
        return find_command(top().commands(), shortcut);
    }
    if (const Command* command = find_command(screen().commands(), shortcut)) {
        return command;
    }
    for (const Pane& pane : menu()) {
        if (const Command* command = find_command(pane.commands, shortcut)) {
            return command;
        }
    }
    return nullptr;
}

void Application::toggle_menu() {
    if (menu_open()) {
        overlay_ = nullptr;
    } else if (overlay_ == nullptr && menu_.fill(menu())) {
        open(menu_);
    }
}

// Keys

bool Application::offer_to_frame(const Event& event) {
    read_clock();
    if (event.code == EventCode::pointer) {
        take_pointer(event);
        return true;
    }
    gestures_.long_press().cancel();
    if (event.code != EventCode::key_press || is_chord(event.stroke)) {
        return event.code == EventCode::key_press;
    }
    scroller_.follow_focus();
    begin_input(event.stroke.key);
    return takes_key(event.stroke);
}

void Application::begin_input(Key key) {
    focused_ = true;
    tapped_ = key == Key::none;
    message_ = {};
    message_ends_.cancel();
    note_input(key);
    note_change();
    screen_->before_input();
}

/// None if the key means something else just now.
ui::Shortcut Application::shortcut_of(Keystroke stroke) const {
    const ui::Shortcut shortcut = ui::Shortcut::of(stroke);
    const ui::Shortcut habit{shortcut.key, shortcut.ctrl, has(stroke.modifiers, Modifiers::shift)};
    if (const ui::Habits habits = frame_->habits();
        habit.ctrl && !in_dialog() && (habit == habits.help || habit == habits.about)) {
        return habit == habits.help ? ui::help_shortcut : ui::about_shortcut;
    }
    // In the menu a plain letter looks for an item.
    const bool is_plain = !shortcut.ctrl && stroke.key != Key::help;
    return is_plain && (menu_open() || typing()) ? ui::Shortcut{} : shortcut;
}

bool Application::takes_key(Keystroke stroke) {
    const Key key = stroke.key;
    const ui::Shortcut shortcut = shortcut_of(stroke);
    if (const Command* command = shortcut.key != Key::none ? command_for(shortcut) : nullptr) {
        if (menu_open()) {
            toggle_menu();
        }
        run(*command);
    } else if (stroke.shortcut() != '\0') {
        // Taken in any case: Ctrl+H is not Backspace, nor Ctrl+M Enter.
        if (const auto role = frame_->dialog_action_for(shortcut, looks_of(top(), device_));
            role && in_dialog()) {
            take_action(*role);
        }
    } else if (key >= Key::button1 && key <= Key::button4) {
        take_action(static_cast<ui::Role>(static_cast<int>(key) - static_cast<int>(Key::button1)));
    } else if (key == Key::enter) {
        const Actions actions = top().actions();
        if (!actions.default_role || actions[*actions.default_role].command == nullptr) {
            return false;
        }
        take_action(*actions.default_role);
    } else if (scene().focus().empty() && turn_page(way_to_scroll(key))) {
        return true;
    } else if (key == Key::menu) {
        toggle_menu();
    } else if (key >= Key::sidebar_menu && key <= Key::sidebar_zoom_out) {
        take_side_icon(key);
    } else if (key == Key::escape && overlay_ != nullptr) {
        run(commands::dismiss);
    } else {
        if (key == Key::escape) {
            close_notice();
        }
        return false;
    }
    return true;
}

void Application::take_side_icon(Key icon) {
    if (icon >= Key::sidebar_infrared) {
        say(icon == Key::sidebar_infrared ? "Nothing to send by infrared" : "No other zoom level");
    } else if (in_dialog()) {
        say("Close the dialog first");
    } else if (icon == Key::sidebar_menu) {
        toggle_menu();
    } else if (menu_.fill(menu())) {
        open(menu_);
        menu_.select(ui::Shortcut::with_ctrl('C'));
    }
}

bool Application::handle_key_change(ScanCode key, bool down) {
    const auto* const held = std::find(held_.begin(), held_.end(), key);
    if (down == (held != held_.end())) {
        return false;
    }
    if (down) {
        held_.push_back(key);
    } else {
        held_.erase(static_cast<int>(held - held_.begin()));
    }
    read_clock();
    return screen_->handle_key_change(key, down);
}

bool Application::is_held(Key key) const {
    return std::find(held_.begin(), held_.end(), scan_code_of(key)) != held_.end();
}

void Application::handle_focus_lost() {
    focused_ = false;
    while (!held_.empty()) {
        handle_key_change(held_.back(), false);
    }
    if (menu_open()) {
        toggle_menu();
    }
    save();
}

// The pen

void Application::take_pointer(const Event& event) {
    const View* const view = &top();
    const int visit = visits_;
    // Where a drag would scroll, a pen acts only when it lifts, as a finger does.
    Event taken = event;
    Rect spot;
    if (event.action == PointerAction::pen_down || event.action == PointerAction::touch_down) {
        const ui::Target target = scene().target_at(event.position);
        if (scene().window().contains(event.position) && target.zone != Zone::action) {
            taken.action = PointerAction::touch_down;
        } else if (target.zone == Zone::view) {
            spot = scene().area_of(target);
        }
    }
    for (const auto& [gesture, taps] : gestures_.follow(taken, spot, device_, now_)) {
        if (scroller_.takes(scene(), gesture, gestures_.start()) || view != &top() || visit != visits_) {
            continue;
        }
        if (taps) {
            take_tap(gesture);
            continue;
        }
        if (gesture.kind == ui::Gesture::Kind::right_click || gesture.wheel() != 0) {
            begin_input(Key::none);
        }
        pass_on(gesture);
        note_change();
    }
}

/// The second half of a double tap must not act on what the first has brought up.
bool Application::is_stray(ui::Target target, Point position) {
    const bool on_action = target.zone == Zone::action;
    const Command* command =
        on_action ? top().actions()[static_cast<ui::Role>(target.index)].command : nullptr;
    const Tap first = std::exchange(last_tap_, {&top(), visits_, target, scene().area_of(target), command});
    if (!gestures_.doubled()) {
        return false;
    }
    last_tap_.has_news = first.has_news && first.area.contains(position);
    if (first.view != last_tap_.view || first.visit != last_tap_.visit) {
        return true;
    }
    const bool same_again =
        first.target == target && first.command == command && (command == nullptr || repeats(*command));
    return first.area.contains(position) && (!same_again || first.has_news);
}

void Application::take_tap(const ui::Gesture& grab) {
    const ui::Target target = scene().target_at(grab.position);
    if (is_stray(target, grab.position)) {
        return;
    }
    begin_input(Key::none);
    if (target.zone == Zone::action) {
        take_action(static_cast<ui::Role>(target.index));
    } else if (target.zone == Zone::menu) {
        toggle_menu();
    } else if (target.zone == Zone::scroll) {
        turn_page(target.index);
    } else if (target.zone == Zone::notice) {
        close_notice();
    } else if (target.zone == Zone::key) {
        if (const Keystroke stroke = strike(static_cast<Key>(target.index)); !takes_key(stroke)) {
            handle_key(stroke);
        }
    } else {
        View& view = top();
        pass_on(grab);
        if (target.zone == Zone::view && &view == &top()) {
            view.handle_tap(target.index);
        }
    }
}

bool Application::pass_on(ui::Gesture gesture) const {
    if (const auto [zone, index] = scene().target_at(gesture.position); zone == Zone::view) {
        gesture.spot = index;
    }
    return top().handle_gesture(gesture);
}

// Time

View* Application::busy_view() const {
    if (screen_->busy()) {
        return screen_;
    }
    return top().busy() ? &top() : nullptr;
}

std::optional<Milliseconds> Application::time_until_due() {
    if (busy_view() != nullptr) {
        return 0;
    }
    read_clock();
    std::optional<Milliseconds> sleep;
    for (const Alarm* alarm : {&gestures_.long_press(), &tick_, &message_ends_}) {
        alarm->limit(sleep, now_);
    }
    return sleep;
}

// One piece of work at a time, so that the keyboard is never left for long.
bool Application::serve_one() {
    read_clock();
    if (message_ends_.rings(now_)) {
        message_ = {};
    }
    if (gestures_.long_press().rings(now_)) {
        if (pass_on({ui::Gesture::Kind::long_press, gestures_.start()})) {
            gestures_.forget();
            note_change();
        }
    } else if (tick_.rings(now_)) {
        has_ticked_ = true;
        screen_->tick();
        note_change();
    } else if (View* view = busy_view()) {
        view->work();
        if (!view->busy()) {
            scroller_.follow_focus();
            note_change();
        }
    } else {
        return false;
    }
    return true;
}

// The next tick is timed from when the last was due. One that is a whole delay late is not made up for.
void Application::settle() {
    const bool has_ticked = std::exchange(has_ticked_, false);
    const std::optional<Milliseconds> delay = screen_->delay();
    if (!delay || !focused_ || overlay_ != nullptr) {
        tick_.cancel();
    } else if (!tick_.is_set()) {
        tick_due_ = (has_ticked && now_ - tick_due_ < *delay ? tick_due_ : now_) + *delay;
        tick_.set(tick_due_);
    }
}

// Drawing

void Application::draw() {
    scroller_.show(top().title());
    ui::Scene& scene = stage_.next();
    compose(scene);
    if (scroller_.adjust_to(scene)) {
        compose(stage_.next());
    }
    stage_.present(host_);
}

void Application::compose(ui::Scene& scene) {
    scene.intend_for(device_);
    ui::Layout layout{*frame_,
                      device_,
                      frame_->view(device_.screen),
                      looks_of(top(), device_),
                      looks_of(*screen_, device_),
                      notice(),
                      message_shows_ ? message_.view() : std::string_view(),
                      scroller_.offset(),
                      overlay_ != nullptr,
                      badge_};
    ui::Indicators indicators;
    indicators.title = screen_->title();
    indicate(indicators);
    layout.inset = frame_->draw_surround(scene, layout, indicators);
    if (has_paper_) {
        scene.fill(layout.view, ui::theme::paper);
    }
    screen_->draw(scene, layout);
    if (overlay_ != nullptr) {
        overlay_->draw(scene, layout);
        scene.end_scrolling();
        overlay_size_ = scene.foreground().size();
    }
    frame_->draw_foreground(scene, layout);
}

}  // namespace clamshell::app
