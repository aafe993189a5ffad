#include "simulator/script/player.hpp"

#include <algorithm>
#include <utility>

#include "platform/code_page.hpp"
#include "simulator/script/key_names.hpp"
#include "terminal/usage_error.hpp"

namespace clamshell::sim {
namespace {

constexpr Event close_command = Event::system(SystemCommand::close);

/// A window cannot wait for a pipe as well, so it looks at the pipe this often.
constexpr Milliseconds pipe_interval = 20;

bool only_looks(const Command* command) {
    return std::get_if<line::Screenshot>(command) != nullptr || std::get_if<line::State>(command) != nullptr;
}

}  // namespace

Player::Player(Script& script, Stage stage)
    : script_(script), stage_(std::move(stage)), screen_(stage_.device) {}

// What is played in the window itself moves as usual.
std::optional<Event> Player::wait_for_frame(Milliseconds timeout) {
    if (handed_over_ || from_window_) {
        return next_event(timeout);
    }
    // A frame of no length would pass for long work, which a script lets finish.
    return free_frames_.take() ? std::nullopt : next_event(std::max(timeout, 1));
}

std::optional<Event> Player::wait(std::optional<Milliseconds> timeout) {
    free_frames_.end_motion();
    return next_event(timeout);
}

std::optional<Event> Player::next_event(std::optional<Milliseconds> timeout) {
    try {
        while (events_.empty() && !closed_ && !stage_.stop_requested()) {
            if (!step(timeout)) {
                return std::nullopt;
            }
        }
    } catch (const std::exception&) {
        close_on_exception();
    }
    if (events_.empty()) {
        // The last good line is carried out in full.
        return failure_ && timeout == 0 && !slices_allowed_ ? std::nullopt : std::optional(close_command);
    }
    const Event event = events_.front();
    events_.pop_front();
    slices_allowed_.reset();
    return event;
}

void Player::show(const Surface& screen, std::span<const Rect> changed) {
    screen_.copy_from(screen, changed);
    if (stage_.window != nullptr) {
        stage_.window->show(screen, changed);
    }
}

void Player::beep(Tone tone) {
    if (stage_.window != nullptr) {
        stage_.window->beep(tone);
    }
}

Date Player::today() const {
    return stage_.date.value_or(stage_.window != nullptr ? stage_.window->today() : Date{});
}

// What a script copies always reaches the script's own clipboard.
bool Player::copy(const std::string& text) {
    clipboard_ = text;
    return stage_.window == nullptr || stage_.window->copy(text) || !from_window_;
}

// A script never sees the desktop's clipboard, so it plays the same everywhere.
std::string Player::paste() {
    if (from_window_) {
        return stage_.window->paste();
    }
    read_ahead<line::Pasted>();
    return clipboard_;
}

StorageStatus Player::outcome_of_saving() {
    read_ahead<line::Outcome>();
    return outcome_;
}

template <class Line>
void Player::read_ahead() {
    try {
        const bool command_done = to_wait_ == 0 && to_type_.empty() && !closed_;
        if (command_done && script_.is_recording() && std::get_if<Line>(script_.peek()) != nullptr) {
            take_line();
        }
    } catch (const std::exception&) {
        close_on_exception();
    }
}

void Player::close_on_exception() {
    // A signal breaks off a blocked write, and that is no failure.
    failure_ = stage_.stop_requested() ? nullptr : std::current_exception();
    closed_ = true;
}

void Player::throw_if_failed() const {
    if (failure_) {
        std::rethrow_exception(failure_);
    }
}

void Player::look_at_last_frame() {
    while (script_.is_recording() && !closed_ && only_looks(script_.peek())) {
        take_line();
    }
}

bool Player::step(std::optional<Milliseconds>& timeout) {
    const bool working = timeout == 0;
    if (to_wait_ > 0) {
        pass_time(timeout);
        return timeout != 0;
    }
    if (slices_allowed_ && *slices_allowed_ > 0 && working) {
        --*slices_allowed_;
        return false;
    }
    const bool must_finish_work = working && !slices_allowed_;
    if (!to_type_.empty()) {
        if (!must_finish_work) {
            press(to_type_.front());
            release(to_type_.front());
            to_type_.pop_front();
        }
        return !must_finish_work;
    }
    if (handed_over_ || (stage_.window != nullptr && !script_.ready())) {
        listen_to_window(timeout);
        return !events_.empty() || timeout != 0;
    }
    if (must_finish_work && !slices_line_follows()) {
        return false;
    }
    take_line();
    return true;
}

/// A program at the far end of a pipe may be waiting for the work to end, so this does not wait for it.
bool Player::slices_line_follows() {
    return (script_.is_recording() || script_.ready()) &&
           std::get_if<line::Slices>(script_.peek()) != nullptr;
}

void Player::pass_time(std::optional<Milliseconds>& timeout) {
    const Milliseconds duration = std::min(to_wait_, timeout.value_or(to_wait_));
    sleep(duration);
    now_ = now_ + duration;
    to_wait_ -= duration;
    if (timeout) {
        *timeout -= duration;
    }
}

void Player::listen_to_window(std::optional<Milliseconds>& timeout) {
    Console& window = *stage_.window;
    const Instant before = window.now();
    const std::optional<Milliseconds> limit =
        handed_over_ ? timeout : std::min(pipe_interval, timeout.value_or(pipe_interval));
    if (const std::optional<Event> event = window.wait(limit)) {
        events_.push_back(*event);
        from_window_ = true;
    }
    const Milliseconds elapsed = window.now() - before;
    now_ = now_ + elapsed;
    if (timeout) {
        *timeout -= std::min(*timeout, elapsed);
    }
}

/// Keeps the window alive meanwhile. Of what the player does there, only closing it counts.
void Player::sleep(Milliseconds duration) {
    if (stage_.window == nullptr) {
        return;
    }
    Console& window = *stage_.window;
    const Instant end = window.now() + duration;
    while (!closed_) {
        const std::optional<Event> event = window.wait(std::max(end - window.now(), 0));
        if (!event) {
            return;
        }
        closed_ = *event == close_command;
    }
}

void Player::take_line() {
    sleep(0);
    from_window_ = false;
    if (const std::optional<Command> command = script_.next()) {
        perform(*command);
    } else if (stage_.window != nullptr) {
        release_all();  // No finger in the window could let go of them.
        handed_over_ = true;
    } else {
        closed_ = true;
    }
}

void Player::perform(const Command& command) {
    if (const auto* keys = std::get_if<line::Keys>(&command)) {
        type(keys->strokes);
    } else if (const auto* hold = std::get_if<line::Hold>(&command)) {
        check_free(hold->stroke);
        press(hold->stroke);
    } else if (const auto* released = std::get_if<line::Release>(&command)) {
        release(released->stroke);
    } else if (const auto* sent = std::get_if<line::Send>(&command)) {
        send(sent->events);
    } else if (const auto* paste = std::get_if<line::Paste>(&command)) {
        set_clipboard(paste->text);
        type({paste_key});
    } else if (const auto* pasted = std::get_if<line::Pasted>(&command)) {
        set_clipboard(pasted->text);
    } else if (const auto* wait = std::get_if<line::Wait>(&command)) {
        to_wait_ = wait->duration;
        slices_allowed_.reset();
    } else if (const auto* slices = std::get_if<line::Slices>(&command)) {
        slices_allowed_ = slices->count;
    } else if (const auto* outcome = std::get_if<line::Outcome>(&command)) {
        outcome_ = outcome->status;
    } else if (const auto* today = std::get_if<line::Today>(&command)) {
        if (today->date != this->today()) {
            events_.push_back({.code = EventCode::date_changed});
        }
        stage_.date = today->date;
    } else if (const auto* screenshot = std::get_if<line::Screenshot>(&command)) {
        take_screenshot(screenshot->file);
    } else if (!std::holds_alternative<line::State>(command)) {
        throw UsageError(
            script_.locate("device, seed, start, save and disk must come before every other command"));
    } else if (stage_.print_state) {
        stage_.print_state();
    } else {
        throw UsageError(script_.locate("state is not available under --run; use screenshot"));
    }
}

void Player::check_free(Keystroke stroke) const {
    if (std::ranges::count(held_, stroke.scan, &Keystroke::scan) != 0) {
        throw UsageError(
            script_.locate(key_name(stroke) + " is held already; release it first, or use repeat"));
    }
    const char32_t character = printable_of(stroke.key);
    if (stage_.device.frame == FrameStyle::eikon && !code_page::byte_of(character)) {
        throw UsageError(
            script_.locate("a Psion cannot type " + key_name(stroke) + ", which is not in code page 1252"));
    }
}

void Player::type(const std::vector<Keystroke>& strokes) {
    for (const Keystroke stroke : strokes) {
        check_free(stroke);
    }
    to_type_.assign(strokes.begin(), strokes.end());
}

void Player::press(Keystroke stroke) {
    held_.push_back(stroke);
    events_.push_back(Event::down(stroke));
    if (!is_modifier(stroke.scan)) {
        events_.push_back(Event::press(stroke));
    }
}

void Player::release(Keystroke stroke) {
    const auto held = std::ranges::find(held_, stroke.scan, &Keystroke::scan);
    if (held == held_.end()) {
        throw UsageError(script_.locate(key_name(stroke) + " is not held, so it cannot be released"));
    }
    events_.push_back(Event::up(*held));
    held_.erase(held);
}

void Player::release_all() {
    while (!held_.empty()) {
        release(held_.back());
    }
}

void Player::send(const std::vector<Event>& events) {
    const Size size = stage_.device.screen;
    for (const Event& event : events) {
        if (!Rect::at({}, size).contains(event.position)) {
            throw UsageError(script_.locate("the point is outside the screen, which is " +
                                            std::to_string(size.width) + " by " +
                                            std::to_string(size.height)));
        }
        if (event.code == EventCode::focus_lost) {
            release_all();
        }
    }
    events_.insert(events_.end(), events.begin(), events.end());
}

void Player::take_screenshot(const std::string& file) {
    try {
        stage_.save_screenshot(file, screen_.surface());
    } catch (const UsageError& error) {
        throw UsageError(script_.locate(error.what()));
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(script_.locate(error.what()));
    }
}

void Player::set_clipboard(const std::string& text) {
    clipboard_ = text;
    if (const auto warn = std::exchange(stage_.warn_of_paste, nullptr)) {
        warn(script_.locate(
            "a package has no clipboard, so under --run nothing is pasted, and play may differ"));
    }
}

}  // namespace clamshell::sim
