#include "epoc/app/event_source.hpp"

#include <algorithm>

#include "epoc/app/translate.hpp"
#include "epoc/system/panic.hpp"

namespace clamshell::epoc {
namespace {

/// No more events will come, so the game is saved while that is still possible.
constexpr Event server_has_gone = Event::system(SystemCommand::close);

}  // namespace

sys::TRequestStatus& EventSource::Request::issue() {
    issued_ = true;
    status_.set_pending();  // The call should do this itself, but real programs do not rely on it.
    return status_;
}

bool EventSource::Request::claim_signal() {
    if (!done()) {
        return false;
    }
    issued_ = false;
    return true;
}

void EventSource::Request::drain() {
    sys::User::wait_for_request(status_);
    issued_ = false;
}

void EventSource::Timer::stop() {
    if (request.issued()) {
        handle.cancel();
        request.drain();
    }
}

EventSource::EventSource(sys::RWsSession& server, Display& display, SteadyClock& clock)
    : server_(server), display_(display), clock_(clock) {
    check(alarm_.handle.create_local(), Panic::timer);
    check(frame_.handle.create_local(), Panic::timer);
    server_.flush();  // The window must show even if nothing is ever drawn.
    server_.event_ready(event_.issue());
    server_.redraw_ready(redraw_.issue());
}

EventSource::~EventSource() {
    if (event_.issued()) {
        server_.cancel_event_ready();
        event_.drain();
    }
    if (redraw_.issued()) {
        server_.cancel_redraw_ready();
        redraw_.drain();
    }
    frame_.stop();
    frame_.handle.close();
    alarm_.handle.close();
}

std::optional<Event> EventSource::next(std::optional<Milliseconds> timeout) {
    const Milliseconds sleep = std::clamp<Milliseconds>(timeout.value_or(0), 0, longest_sleep);
    frame_.stop();
    if (timeout == 0) {
        return wait(false);  // A timer of no length may wait for a whole tick.
    }
    if (timeout) {
        alarm_.handle.after(alarm_.request.issue(), 1000 * sleep);
    }
    const std::optional<Event> event = wait();
    if (!event && !alarm_.request.failed()) {
        clock_.note_sleep(sleep);
    }
    alarm_.stop();
    return event;
}

std::optional<Event> EventSource::next_before_frame(Milliseconds timeout) {
    if (!frame_.request.issued()) {
        frame_.handle.after(frame_.request.issue(), 1000 * timeout);
    }
    return wait();
}

bool EventSource::has_news() {
    server_.flush();
    return event_.done() || redraw_.done();
}

std::optional<Event> EventSource::wait(bool may_sleep) {
    if (const std::optional<Event> event = held_.owed()) {
        return event;
    }
    while (may_sleep || has_news()) {
        sys::User::wait_for_any_request();
        // One signal serves one request. The timers come last, so that keys get through.
        if (event_.claim_signal()) {
            if (const std::optional<Event> event = event_.failed() ? server_has_gone : take_event()) {
                return event;
            }
        } else if (redraw_.claim_signal()) {
            if (redraw_.failed()) {
                return server_has_gone;
            }
            answer_redraw();
        } else if (alarm_.request.claim_signal() || frame_.request.claim_signal()) {
            break;
        }
    }
    return std::nullopt;
}

std::optional<Event> EventSource::take_event() {
    sys::TWsEvent event{};
    server_.get_event(event);
    server_.event_ready(event_.issue());
    const std::optional<Event> translated = translate(event, sys::native::key_of);
    return translated ? held_.filter(*translated) : std::nullopt;
}

void EventSource::answer_redraw() {
    sys::TWsRedrawEvent event;
    server_.get_redraw(event);
    if (event.handle != 0) {
        display_.redraw(event.area);
    }
    server_.redraw_ready(redraw_.issue());
}

}  // namespace clamshell::epoc
