#include "simulator/eka1/window_server.hpp"

#include "simulator/eka1/ws_event.hpp"

namespace clamshell::eka1 {
namespace {

constexpr std::size_t longest_queue = 32;
constexpr int most_unanswered_redraws = 3;

}  // namespace

void WindowServer::require_connected() const {
    require(session_ != 0, "bad-handle", "the RWsSession is not connected");
    require(thread_.is_open(Resource::window_session, memory().word(session_)), "session-moved",
            "the RWsSession is no longer where it was connected");
}

void WindowServer::require_session(Address self) const {
    require_open(Resource::window_session, self);
    require(self == session_, "session-moved", "this is a copy of the RWsSession that was connected");
}

void WindowServer::require_open(Resource kind, Address self) const {
    thread_.handle_in(kind, self);
    require_connected();
}

void WindowServer::require_only(Resource kind) const {
    require(!thread_.holds_any(kind), "not-modelled",
            "a second window server session, window group, window or graphics context");
}

void WindowServer::require_new(Word client_handle) const {
    require(client_handle != 0, "null-client-handle", "a window's handle cannot be 0 (WSERV 4)");
    require(!group_ || group_->client_handle != client_handle, "duplicate-client-handle",
            "the window group has that handle (WSERV 60)");
}

Window& WindowServer::window_in(Address self) {
    require_open(Resource::window, self);
    return window_.value();
}

// The session.

Int WindowServer::connect(Address self) {
    require(thread_.holds_any(Resource::cleanup_stack), "no-cleanup-stack",
            "CTrapCleanup::New must come first (E32USER-CBase 69)");
    thread_.require_constructed(Resource::window_session, self);
    require_only(Resource::window_session);
    thread_.open(Resource::window_session, self);
    session_ = self;
    return error::none;
}

void WindowServer::close_session(Address self) {
    if (memory().word(self) == 0) {
        return;
    }
    flush(self);
    require(!is_listening() && redraws_.state != Listener::State::waiting, "left-open",
            "a request for an event or a redraw has not been cancelled");
    thread_.close(Resource::window_session, self);
    session_ = 0;
}

void WindowServer::flush(Address self) {
    require_session(self);
    if (window_) {
        window_->flush();
    }
}

Int WindowServer::find_group(Address self, Int previous, Address pattern, Int offset) {
    flush(self);
    return phone_.tasks().find(previous, memory().text_of(pattern), offset);
}

Int WindowServer::move_group(Address self, Int group, Int position) {
    flush(self);
    require(group != phone_.launcher_group(), "launch-failed",
            "it took its launcher's window group for a running copy of itself");
    return phone_.tasks().move(group, position);
}

// Events and redraws.

void WindowServer::listen(Listener& listener, Address status) {
    require(listener.state == Listener::State::idle, "already-listening",
            "the last request has not been answered and fetched (WSERV 8)");
    phone_.note_request(memory().word(status));
    thread_.begin_request(status);
    listener = {Listener::State::waiting, status};
}

void WindowServer::complete(Listener& listener, Int result) {
    if (listener.state == Listener::State::waiting) {
        thread_.complete_request(listener.status, result);
        listener.state = Listener::State::signalled;
    }
    if (result == error::cancelled) {
        listener.state = Listener::State::idle;
    }
}

void WindowServer::fetch(Listener& listener) {
    require(listener.state == Listener::State::signalled, "nothing-signalled",
            "there is nothing to fetch (WSERV 39)");
    listener.state = Listener::State::idle;
}

bool WindowServer::hears(const Event& event) const {
    if (event.code == EventCode::pointer && window_) {
        return window_->hears(event.action);
    }
    const bool switches_on = event.code == EventCode::switch_on || event.code == EventCode::date_changed;
    return !switches_on || (group_ && group_->hears_switch_on);
}

void WindowServer::post_to_busy_program(const Event& event) {
    if (hears(event)) {
        queue_.push_back(event);
        ++queued_while_busy_;
    }
}

void WindowServer::post(const Event& event) {
    if (!hears(event)) {
        return;
    }
    require(queue_.size() < longest_queue + queued_while_busy_, "events-ignored", "the event queue is full");
    queue_.push_back(event);
    if (event.code == EventCode::focus_gained && window_) {
        window_->uncover();
    }
}

void WindowServer::signal() {
    if (!queue_.empty()) {
        complete(events_, error::none);
    }
    if (window_ && !window_->invalid().empty()) {
        complete(redraws_, error::none);
    }
}

void WindowServer::require_ready_to_sleep() const {
    require(!told_to_close_, "events-ignored", "the program was told to shut down, and went back to sleep");
    if (window_) {
        window_->require_up_to_date();
    }
}

void WindowServer::event_ready(Address self, Address status) {
    require_session(self);
    listen(events_, status);
}

void WindowServer::get_event(Address self, Address event) {
    flush(self);
    fetch(events_);
    const Event next = queue_.front();
    queue_.pop_front();
    queued_while_busy_ = std::min(queued_while_busy_, queue_.size());
    told_to_close_ = told_to_close_ || next == Event::system(SystemCommand::close);
    Word client_handle = group_ ? group_->client_handle : 0;
    if (next.code == EventCode::pointer && window_) {
        client_handle = window_->client_handle();
    }
    put_ws_event(memory(), event, next, client_handle, phone_.home_time(), thread_.system());
}

void WindowServer::cancel_event_ready(Address self) {
    flush(self);
    complete(events_, error::cancelled);
}

void WindowServer::redraw_ready(Address self, Address status) {
    require_session(self);
    listen(redraws_, status);
}

void WindowServer::get_redraw(Address self, Address event) {
    flush(self);
    fetch(redraws_);
    if (!window_ || window_->invalid().empty()) {  // It has been drawn since the signal.
        memory().put(event, {0, rubbish_word, rubbish_word, rubbish_word, rubbish_word});
        return;
    }
    require(++unanswered_redraws_ <= most_unanswered_redraws, "redraw-unanswered",
            "without BeginRedraw and EndRedraw it would be delivered for ever");
    const Rect area = window_->invalid().bounds();
    memory().put(event, {window_->client_handle(), static_cast<Word>(area.left), static_cast<Word>(area.top),
                         static_cast<Word>(area.right), static_cast<Word>(area.bottom)});
}

void WindowServer::cancel_redraw_ready(Address self) {
    flush(self);
    complete(redraws_, error::cancelled);
}

// The screen.

Int WindowServer::open_screen(Address self) {
    thread_.require_constructed(Resource::screen, self);
    require_connected();
    thread_.open(Resource::screen, self);
    return error::none;
}

void WindowServer::destroy_screen(Address self, Word flag) {
    thread_.require_constructed(Resource::screen, self);
    if (thread_.close(Resource::screen, self) != 0) {
        require_connected();
    }
    thread_.destroy(self, flag);
}

Address WindowServer::screen_size(Address result, Address self) {
    require_open(Resource::screen, self);
    const Size size = phone_.screen().size;
    memory().put(result, {static_cast<Word>(size.width), static_cast<Word>(size.height)});
    return result;
}

Int WindowServer::screen_mode(Address self) {
    require_open(Resource::screen, self);
    switch (phone_.screen().format) {
    case PixelFormat::grey16:
        return display_mode::grey_4;
    case PixelFormat::colour256:
        return display_mode::colour_256;
    case PixelFormat::rgb565:
        return display_mode::colour_64k;
    default:
        return display_mode::colour_4k;
    }
}

Int WindowServer::create_gc(Address self, Address result) {
    require_open(Resource::screen, self);
    require_only(Resource::gc);
    const Address gc = thread_.create(Resource::gc);
    memory().put(result, {gc});
    return gc == 0 ? error::no_memory : error::none;
}

// The group and the window.

Int WindowServer::open_group(Address self, Word client_handle) {
    thread_.require_constructed(Resource::group, self);
    require_connected();
    require_new(client_handle);
    require_only(Resource::group);
    thread_.open(Resource::group, self);
    group_ = {phone_.tasks().add(), client_handle};
    post({.code = EventCode::focus_gained});
    return error::none;
}

Int WindowServer::set_name(Address self, Address name) {
    require_open(Resource::group, self);
    phone_.tasks().rename(group_.value().identifier, memory().text_of(name), phone_.application_uid());
    return error::none;
}

void WindowServer::set_position(Address self, Int position) {
    if (thread_.is_open(Resource::window, memory().word(self))) {
        return;  // It has no siblings.
    }
    require_open(Resource::group, self);
    phone_.tasks().move(group_.value().identifier, position);
}

Int WindowServer::enable_on_events(Address self, Int when) {
    require_open(Resource::group, self);
    require(when == 0, "not-modelled", "switch-on events that depend on the focus or on being visible");
    group_.value().hears_switch_on = true;
    return error::none;
}

void WindowServer::close_node(Address self) {
    const Handle handle = memory().word(self);
    if (thread_.is_open(Resource::window, handle)) {
        window_in(self).flush();
        thread_.close(Resource::window, self);
        window_.reset();
        gc_active_ = false;
    } else if (handle != 0) {
        require_open(Resource::group, self);
        thread_.close(Resource::group, self);
        phone_.tasks().remove(group_.value().identifier);
        group_.reset();
    }
}

Int WindowServer::open_window(Address self, Address parent, Word client_handle) {
    thread_.require_constructed(Resource::window, self);
    require_only(Resource::window);
    require_open(Resource::group, parent);
    require_new(client_handle);
    thread_.open(Resource::window, self);
    window_.emplace(phone_, client_handle);
    return error::none;
}

/// Success is the mode that was granted, not 0.
Int WindowServer::set_mode(Address self, Int mode) {
    window_in(self).flush();
    window_in(self).require_mode(mode);
    return mode;
}

Int WindowServer::set_extent(Address self, Address corner, Address size) {
    require(memory().point(corner) == Point{}, "not-modelled", "a window away from the top left");
    window_in(self).set_size(memory().size(size));
    return error::none;
}

void WindowServer::begin_redraw(Address self, Address area) {
    Window& window = window_in(self);
    window.begin_redraw(memory().rect(area));
    if (window.invalid().empty()) {
        unanswered_redraws_ = 0;
    }
}

// The graphics context.

void WindowServer::activate_gc(Address self, Address window) {
    require_open(Resource::gc, self);
    window_in(window);
    require(!gc_active_, "gc-already-active", "it has not been deactivated (WSERV 10)");
    gc_active_ = true;
}

void WindowServer::blit(Address self, Address corner, Address bitmap, Address source) {
    require_open(Resource::gc, self);
    require(gc_active_, "gc-inactive", "it has no window to draw on (WSERV 9)");
    window_.value().blit(memory().point(corner), bitmaps_.bitmap_in(bitmap), memory().rect(source));
}

void WindowServer::deactivate_gc(Address self) {
    require_open(Resource::gc, self);
    gc_active_ = false;
}

void WindowServer::destroy_gc(Address self, Word flag) {
    deactivate_gc(self);
    thread_.close(Resource::gc, self);
    thread_.destroy(self, flag);
}

}  // namespace clamshell::eka1
