#pragma once

#include <optional>

#include "epoc/app/display.hpp"
#include "epoc/app/held_keys.hpp"
#include "epoc/app/steady_clock.hpp"
#include "epoc/system/euser.hpp"
#include "platform/clock.hpp"
#include "platform/event.hpp"

namespace clamshell::epoc {

/// Waits on what can wake the program: an event, a request to redraw, or a timer.
class EventSource {
public:
    /// The timer counts microseconds in 31 bits. Waking early does no harm: the loop asks again.
    static constexpr Milliseconds longest_sleep = INT32_MAX / 1000;

    EventSource(sys::RWsSession& server, Display& display, SteadyClock& clock);
    ~EventSource();

    /// As `Host::get_event`. Redraws are answered here and never reach the loop.
    std::optional<Event> next(std::optional<Milliseconds> timeout);
    /// Motion has a timer of its own, which runs on through any events. A Psion's clock is too coarse for
    /// that.
    std::optional<Event> next_before_frame(Milliseconds timeout);

private:
    /// A request signals the thread exactly once, even if it is cancelled, and each signal must be taken.
    class Request {
    public:
        sys::TRequestStatus& issue();
        bool issued() const { return issued_; }
        bool done() const { return issued_ && !status_.pending(); }
        /// Accounts for one signal that `wait_for_any_request` took, if this request is done.
        bool claim_signal();
        /// Takes the signal of a request that has been cancelled.
        void drain();
        bool failed() const { return sys::failed(status_.result()); }

    private:
        sys::TRequestStatus status_;
        bool issued_ = false;
    };

    struct Timer {
        void stop();

        sys::RTimer handle;
        Request request;
    };

    /// Unless it `may_sleep`, it takes only what has come already.
    std::optional<Event> wait(bool may_sleep = true);
    bool has_news();
    std::optional<Event> take_event();
    void answer_redraw();

    sys::RWsSession& server_;
    Display& display_;
    SteadyClock& clock_;
    HeldKeys held_;
    Request event_;
    Request redraw_;
    Timer alarm_;
    Timer frame_;
};

}  // namespace clamshell::epoc
