#pragma once

#include "epoc/app/display.hpp"
#include "epoc/app/event_source.hpp"
#include "epoc/app/save_delay.hpp"
#include "epoc/app/save_file.hpp"
#include "epoc/app/steady_clock.hpp"
#include "platform/host.hpp"

namespace clamshell::epoc {

/// A Communicator or a Psion, as the event loop sees it. A part that cannot be set up ends in a panic.
class DeviceHost final : public Host {
public:
    explicit DeviceHost(sys::RWsSession& server) : display_(server), events_(server, display_, clock_) {}

    std::optional<Event> get_event(std::optional<Milliseconds> timeout) override {
        // A timer cannot reach further, and an idle program must not keep waking. After a longer pause the
        // machine has switched itself off, and switching it on is an event.
        const auto to_midnight =
            static_cast<Milliseconds>((day_length - sys::TTime::now() % day_length) / 1000 + 1);
        if (!timeout && to_midnight <= EventSource::longest_sleep) {
            return events_.next(to_midnight).value_or(Event{.code = EventCode::date_changed});
        }
        return events_.next(timeout);
    }
    std::optional<Event> wait_for_frame(Milliseconds timeout) override {
        return events_.next_before_frame(timeout);
    }

    Instant now() override { return clock_.at(sys::TTime::now()); }
    Date today() override { return date_at(sys::TTime::now()); }
    std::uint32_t seed() override { return static_cast<std::uint32_t>(start_); }

    Device device() override {
        return {display_.size(), display_.format(), sys::native::has_pen, sys::native::frame};
    }
    Surface surface_for(const Rect& area) override { return display_.surface_for(area); }
    void end_paint(std::span<const Rect> changed) override { display_.show(changed); }

    // A phone that refuses is merely silent.
    void beep(Tone tone) override {
        if constexpr (Device{.screen = {}, .frame = sys::native::frame}.can_beep()) {
            static_cast<void>(sys::User::beep(tone.hertz, 1000 * tone.duration));
        }
    }

    sys::RFs& file_server() { return save_.server(); }
    Storage& storage() override { return save_; }
    Milliseconds save_delay() override { return epoc::save_delay; }

private:
    std::uint64_t start_ = sys::TTime::now();
    SteadyClock clock_{start_};
    SaveFile save_;
    Display display_;
    EventSource events_;
};

}  // namespace clamshell::epoc
