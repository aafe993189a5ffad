#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "platform/clock.hpp"
#include "platform/event.hpp"
#include "platform/storage.hpp"
#include "platform/surface.hpp"

namespace clamshell {

/// All that a target supplies: events, a clock, pixels and somewhere to keep bytes.
class Host {
public:
    /// Blocks until an event arrives, or gives nothing once `timeout` has passed. A timeout of 0 is the
    /// look at the keyboard between two slices of long work.
    virtual std::optional<Event> get_event(std::optional<Milliseconds> timeout) = 0;

    virtual Instant now() = 0;

    /// The number that all of this run's deals come from.
    virtual std::uint32_t seed() = 0;

    virtual Size screen_size() = 0;

    /// The screen's pixels as last painted. They stay put only until `end_paint`, and no other call on
    /// the host may come between the two.
    virtual Surface begin_paint() = 0;
    virtual void end_paint(std::span<const Rect> changed) = 0;

    virtual Storage& storage() = 0;

protected:
    ~Host() = default;
};

}  // namespace clamshell
