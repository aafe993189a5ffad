#include "simulator/window/window.hpp"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <functional>
#include <iostream>
#include <string>

#include "simulator/device_drawing/device_picture.hpp"
#include "simulator/window/display.hpp"
#include "simulator/window/keyboard.hpp"
#include "simulator/window/screenshot.hpp"
#include "simulator/window/speaker.hpp"
#include "simulator/window/x11.hpp"
#include "terminal/output.hpp"

namespace clamshell::sim {
namespace {

/// Keeps a pasted text within one line of a recording, however it is escaped.
constexpr std::size_t max_paste_size = 10'000;

/// Runs what calls SDL, as far as the desktop lasts.
void while_connected(const std::function<void()>& work) {
    try {
        if (!x11::connection_lost()) {
            work();
        }
    } catch (const std::runtime_error&) {
        // What failed for want of the connection needs no message, since the next wait closes the program.
        if (!x11::connection_lost()) {
            throw;
        }
    }
}

/// What the key that has just gone down typed. SDL queues it straight after the key.
std::string take_typed_text() {
    SDL_Event next;
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) != 1 ||
        next.type != SDL_TEXTINPUT) {
        return "";
    }
    SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
    return next.text.text;
}

Date local_date() {
    const std::time_t time = std::time(nullptr);
    const std::tm* const local = std::localtime(&time);
    return local == nullptr
               ? Date{}
               : Date::of({local->tm_year + 1900, local->tm_mon + 1, local->tm_mday}).value_or(Date{});
}

Milliseconds until_midnight() {
    const std::time_t now = std::time(nullptr);
    std::tm midnight{};
    localtime_r(&now, &midnight);
    midnight.tm_hour = 24;
    midnight.tm_min = midnight.tm_sec = 0;
    midnight.tm_isdst = -1;
    return 1000 * static_cast<Milliseconds>(std::max<std::time_t>(std::mktime(&midnight) - now, 1));
}

class Window final : public Console {
public:
    Window(const DeviceProfile& profile, const WindowOptions& options)
        : picture_(profile, options.bare),
          display_(std::make_unique<Display>(case_.size, case_.screen, DeviceCase::backdrop, options)),
          fixed_date_(options.date) {}
    ~Window() override;

    std::optional<Event> wait(std::optional<Milliseconds> timeout) override;
    Instant now() const override { return now_; }
    void show(const Surface& screen, std::span<const Rect> changed) override;
    Date today() const override { return fixed_date_.value_or(local_date_); }
    void beep(Tone tone) override;
    bool copy(const std::string& text) override;
    std::string paste() override;

private:
    using Clock = std::chrono::steady_clock;

    Instant read_clock() const;
    void await_events(std::optional<Milliseconds> timeout);
    void handle(const SDL_Event& event);
    void handle_window(const SDL_WindowEvent& event);
    void handle_key_down(const SDL_KeyboardEvent& event);
    void handle_mouse_down(Point point, bool doubled);
    void handle_mouse_move(Point point);
    void point(PointerAction action);
    void release_mouse();
    const CaseKey* key_at(Point point) const;
    Point on_screen(Point point) const;
    void take_screenshot();
    void tell(const std::string& notice, const std::string& in_full);
    void refresh();

    DevicePicture picture_;
    const DeviceCase& case_ = picture_.device_case();
    std::unique_ptr<Display> display_;
    x11::LossTrap loss_trap_{display_->window()};
    Speaker speaker_;
    bool can_beep_ = true;
    /// SDL says nothing of a window that opens behind another or minimised, so each starts without the focus.
    std::deque<Event> events_{Event{.code = EventCode::focus_lost}};
    Keyboard keyboard_{events_};
    std::optional<Point> pen_;  ///< Where it touches the screen.
    Clock::time_point opened_ = Clock::now();
    Instant now_;
    Point mouse_;
    bool ctrl_held_ = false;  ///< At the last key press, in the X server's view.
    std::optional<Date> fixed_date_;
    Date local_date_ = local_date();
};

Window::~Window() {
    if (x11::connection_lost()) {
        // It cannot be closed now, and the process is about to end.
        [[maybe_unused]] static Display* volatile abandoned = display_.release();
    }
}

Instant Window::read_clock() const {
    const auto elapsed = std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - opened_);
    return {static_cast<std::uint32_t>(elapsed.count())};
}

// Takes one desktop event at a time, so that F12 sees the effect of every key before it.
void Window::await_events(std::optional<Milliseconds> timeout) {
    while (events_.empty() && !x11::connection_lost()) {
        if (const Date date = local_date(); !fixed_date_ && std::exchange(local_date_, date) != date) {
            events_.push_back({.code = EventCode::date_changed});
            return;
        }
        SDL_Event event;
        if (SDL_HasEvents(SDL_QUIT, SDL_MOUSEWHEEL) == SDL_FALSE) {
            refresh();
        }
        const int left = timeout ? (now_ + *timeout) - read_clock() : until_midnight();
        const int most = speaker_.close_when_silent().value_or(until_midnight());
        bool arrived = false;
        x11::call_until_lost([&] { arrived = SDL_WaitEventTimeout(&event, std::clamp(left, 0, most)) != 0; });
        if (!arrived) {
            if (left <= 0) {
                break;
            }
            continue;
        }
        handle(event);
    }
}

std::optional<Event> Window::wait(std::optional<Milliseconds> timeout) {
    while_connected([&] { await_events(timeout); });
    now_ = read_clock();
    if (events_.empty()) {
        return x11::connection_lost() ? std::optional(Event::system(SystemCommand::close)) : std::nullopt;
    }
    const Event event = events_.front();
    events_.pop_front();
    return event;
}

void Window::show(const Surface& screen, std::span<const Rect> changed) {
    picture_.show(screen, changed);
    while_connected([this] { refresh(); });
}

void Window::beep(Tone tone) {
    try {
        if (can_beep_) {
            speaker_.play(tone);
        }
    } catch (const std::runtime_error& error) {
        can_beep_ = false;
        tell("There is no device to play sound on", error.what());
    }
}

bool Window::copy(const std::string& text) {
    bool copied = false;
    while_connected([&] {
        copied = SDL_SetClipboardText(text.c_str()) == 0;
        if (!copied) {
            complain(std::cerr, sdl_failure("copy to the clipboard").what());
        }
    });
    return copied;
}

std::string Window::paste() {
    std::string text;
    while_connected([&] {
        const std::unique_ptr<char, void (*)(void*)> held(SDL_GetClipboardText(), SDL_free);
        text = held ? held.get() : "";
    });
    if (text.size() <= max_paste_size) {
        return text;
    }
    tell("The clipboard holds too much text",
         "cannot paste more than " + std::to_string(max_paste_size) + " bytes");
    return "";
}

void Window::refresh() {
    picture_.show_keys([this](Keystroke drawn) { return keyboard_.is_down(drawn); });
    display_->show(picture_.whole(), picture_.take_changes());
}

void Window::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_QUIT:
        events_.push_back(Event::system(SystemCommand::close));
        break;
    case SDL_WINDOWEVENT:
        handle_window(event.window);
        break;
    case SDL_SYSWMEVENT:
        ctrl_held_ = x11::ctrl_held(event.syswm).value_or(ctrl_held_);
        break;
    case SDL_KEYDOWN:
        handle_key_down(event.key);
        break;
    case SDL_KEYUP:
        keyboard_.release(event.key.keysym.scancode);
        break;
    case SDL_TEXTINPUT:
        keyboard_.type(event.text.text);
        break;
    case SDL_MOUSEMOTION:
        handle_mouse_move(display_->to_picture(event.motion.x, event.motion.y));
        break;
    case SDL_MOUSEBUTTONDOWN:
        if (event.button.button == SDL_BUTTON_LEFT) {
            handle_mouse_down(display_->to_picture(event.button.x, event.button.y),
                              event.button.clicks % 2 == 0);
        } else if (event.button.button == SDL_BUTTON_RIGHT) {
            point(PointerAction::right_click);
        }
        break;
    case SDL_MOUSEWHEEL:
        for (int step = 0; step < std::abs(event.wheel.y); ++step) {
            const bool flipped = event.wheel.direction == SDL_MOUSEWHEEL_FLIPPED;
            point((event.wheel.y > 0) != flipped ? PointerAction::wheel_up : PointerAction::wheel_down);
        }
        break;
    case SDL_MOUSEBUTTONUP:
        if (event.button.button == SDL_BUTTON_LEFT) {
            release_mouse();
        }
        break;
    default:
        break;
    }
}

void Window::handle_window(const SDL_WindowEvent& event) {
    switch (event.event) {
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_RESTORED:
        display_->invalidate();
        break;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        events_.push_back({.code = EventCode::focus_gained});
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        release_mouse();
        keyboard_.release_all();
        events_.push_back({.code = EventCode::focus_lost});
        break;
    default:
        break;
    }
}

void Window::handle_key_down(const SDL_KeyboardEvent& event) {
    const std::string text = take_typed_text();
    SDL_Keysym key = event.keysym;
    if (ctrl_held_) {
        key.mod |= KMOD_LCTRL;
    }
    const bool alt_enter = (key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER) && (key.mod & KMOD_ALT) != 0;
    if (event.repeat != 0) {
        keyboard_.repeat(key.scancode);
    } else if (key.sym == SDLK_F11 || alt_enter) {
        display_->toggle_fullscreen();
    } else if (key.sym == SDLK_F12) {
        take_screenshot();
    } else if (const std::optional<Keystroke> stroke = translate_key(key, text)) {
        picture_.show_notice("");
        keyboard_.press(key.scancode, *stroke);
    }
}

const CaseKey* Window::key_at(Point point) const {
    return display_->shows(point) ? case_.key_at(point) : nullptr;
}

Point Window::on_screen(Point point) const {
    const Rect& screen = case_.screen;
    return {std::clamp(point.x - screen.left, 0, screen.width() - 1),
            std::clamp(point.y - screen.top, 0, screen.height() - 1)};
}

void Window::handle_mouse_down(Point point, bool doubled) {
    picture_.show_notice("");
    if (const CaseKey* key = key_at(point)) {
        keyboard_.click(key->stroke);
    } else if (case_.screen.contains(point)) {
        pen_ = on_screen(point);
        events_.push_back(Event::pen(PointerAction::pen_down, *pen_, doubled));
    }
}

void Window::point(PointerAction action) {
    if (case_.screen.contains(mouse_)) {
        events_.push_back(Event::pen(action, on_screen(mouse_)));
    }
}

void Window::handle_mouse_move(Point point) {
    mouse_ = point;
    display_->show_hand_cursor(key_at(point) != nullptr);
    if (pen_ && *pen_ != on_screen(point)) {
        pen_ = on_screen(point);
        events_.push_back(Event::pen(PointerAction::drag, *pen_));
    }
}

void Window::release_mouse() {
    keyboard_.release_click();
    if (pen_) {
        events_.push_back(Event::pen(PointerAction::pen_up, *pen_));
        pen_.reset();
    }
}

void Window::take_screenshot() {
    try {
        const std::string name = save_screenshot({}, picture_.screen()).string();
        tell("Saved " + name, "saved " + name);
    } catch (const std::runtime_error& error) {
        tell("Cannot save a screenshot in this folder", error.what());
    }
}

void Window::tell(const std::string& notice, const std::string& in_full) {
    picture_.show_notice(notice);
    complain(std::cerr, in_full);
}

}  // namespace

std::unique_ptr<Console> open_window(const DeviceProfile& profile, const WindowOptions& options) {
    return std::make_unique<Window>(profile, options);
}

bool display_was_lost() {
    return x11::connection_lost();
}

void request_window_close() {
    SDL_Event quit{};
    quit.type = SDL_QUIT;
    x11::call_until_lost([&] { SDL_PushEvent(&quit); });
}

}  // namespace clamshell::sim
