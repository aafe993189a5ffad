#pragma once

#include <cstdint>
#include <deque>
#include <optional>

#include "simulator/eka1/window.hpp"

namespace clamshell::eka1 {

/// WS32, for a program with one session, one window group, one window and one graphics context.
class WindowServer {
public:
    WindowServer(Phone& phone, Thread& thread, BitmapServer& bitmaps)
        : phone_(phone), thread_(thread), bitmaps_(bitmaps) {}

    // RWsSession.
    Address construct_session(Address self) { return thread_.construct(Resource::window_session, self); }
    Int connect(Address self);
    void close_session(Address self);
    void flush(Address self);
    /// Whether a redraw has ended since this was last asked.
    bool has_drawn() { return std::exchange(drawn_, false); }
    void event_ready(Address self, Address status);
    void get_event(Address self, Address event);
    void cancel_event_ready(Address self);
    void redraw_ready(Address self, Address status);
    void get_redraw(Address self, Address event);
    void cancel_redraw_ready(Address self);
    Int find_group(Address self, Int previous, Address pattern, Int offset);
    Int move_group(Address self, Int group, Int position);

    /// The constructor of a screen, a group or a window.
    template <Resource Kind>
    Address construct(Address self, Address session) {
        require_session(session);
        return thread_.construct(Kind, self);
    }

    // CWsScreenDevice.
    Int open_screen(Address self);
    void destroy_screen(Address self, Word flag);
    Address screen_size(Address result, Address self);
    Int screen_mode(Address self);
    Int create_gc(Address self, Address result);

    // RWindowGroup, RWindow and their bases.
    Int open_group(Address self, Word client_handle);
    Int set_name(Address self, Address name);
    void set_position(Address self, Int position);
    Int enable_on_events(Address self, Int when);
    void close_node(Address self);
    Int open_window(Address self, Address parent, Word client_handle);
    Int set_mode(Address self, Int mode);
    Int set_extent(Address self, Address corner, Address size);
    void filter_pointer(Address self, Word mask, Word filter) {
        window_in(self).filter_pointer(mask, filter);
    }
    /// The pen never leaves the screen here.
    void grab_pointer(Address self) { window_in(self); }
    void stop_clearing(Address self) { window_in(self).stop_clearing(); }
    void activate_window(Address self) { window_in(self).activate(); }
    void invalidate(Address self, Address area) { window_in(self).invalidate(memory().rect(area)); }
    void begin_redraw(Address self, Address area);
    void end_redraw(Address self) {
        window_in(self).end_redraw();
        drawn_ = true;
    }

    // CWindowGc.
    void activate_gc(Address self, Address window);
    void blit(Address self, Address corner, Address bitmap, Address source);
    void deactivate_gc(Address self);
    void destroy_gc(Address self, Word flag);

    void post(const Event& event);
    /// The event waits for as long as it must, and the window keeps what it shows.
    void post_to_busy_program(const Event& event);
    /// Completes the requests that have something to report.
    void signal();
    bool is_listening() const { return events_.state == Listener::State::waiting; }
    void require_ready_to_sleep() const;

private:
    /// The protocol that events and redraws share: ask, be signalled, fetch.
    struct Listener {
        enum class State : std::uint8_t { idle, waiting, signalled };

        State state = State::idle;
        Address status = 0;
    };

    struct Group {
        Int identifier;
        Word client_handle;
        bool hears_switch_on = false;
    };

    const Memory& memory() const { return thread_.memory(); }
    void require_connected() const;
    void require_session(Address self) const;
    void require_open(Resource kind, Address self) const;
    void require_only(Resource kind) const;
    void require_new(Word client_handle) const;
    Window& window_in(Address self);

    bool hears(const Event& event) const;
    void listen(Listener& listener, Address status);
    void complete(Listener& listener, Int result);
    static void fetch(Listener& listener);

    Phone& phone_;
    Thread& thread_;
    BitmapServer& bitmaps_;

    Address session_ = 0;
    std::optional<Group> group_;
    std::optional<Window> window_;
    bool gc_active_ = false;

    Listener events_;
    Listener redraws_;
    std::deque<Event> queue_;
    std::size_t queued_while_busy_ = 0;
    bool drawn_ = false;
    bool told_to_close_ = false;
    int unanswered_redraws_ = 0;
};

}  // namespace clamshell::eka1
