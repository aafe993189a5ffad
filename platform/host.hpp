#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "platform/clock.hpp"
#include "platform/date.hpp"
#include "platform/device.hpp"
#include "platform/event.hpp"
#include "platform/storage.hpp"
#include "platform/surface.hpp"
#include "platform/tone.hpp"

namespace clamshell {

class Program;

/// All that a target supplies: events, a clock, pixels and somewhere to keep bytes.
class Host {
public:
    /// The loop is about to run `program`. A host that cannot block takes it over, and never returns.
    virtual void take_on(Program& /*program*/) {}

    /// Blocks until an event arrives, or gives nothing once `timeout` has passed. A timeout of 0 is the
    /// look at the keyboard between two slices of long work.
    virtual std::optional<Event> get_event(std::optional<Milliseconds> timeout) = 0;
    /// The same, for a wait that ends with the next frame of motion. A script spends no time on such a wait.
    virtual std::optional<Event> wait_for_frame(Milliseconds timeout) { return get_event(timeout); }

    virtual Instant now() = 0;
    /// The host sends an event when it changes.
    virtual Date today() { return {}; }

    /// The number that all of this run's deals come from.
    virtual std::uint32_t seed() = 0;

    virtual Device device() = 0;

    /// Where to paint `area`: the whole screen or, where memory is short, a band of the area's top rows. The
    /// caller paints all of the area that it covers, then asks for the rest. Only `end_paint` ends the
    /// asking, and no other call on the host may come before it.
    virtual Surface surface_for(const Rect& area) = 0;
    virtual void end_paint(std::span<const Rect> changed) = 0;

    virtual Storage& storage() = 0;
    /// How long after the last change a save waits. Only for a host where a write holds the player up.
    virtual Milliseconds save_delay() { return 0; }

    virtual bool has_clipboard() { return false; }
    /// Whether a copy is allowed only just after a key or a tap, as in a browser.
    virtual bool must_copy_promptly() { return false; }
    /// Puts UTF-8 text on the clipboard, and says whether that worked. A host that cannot know yet gives
    /// nothing.
    virtual std::optional<bool> copy(std::string_view /*text*/) { return false; }
    /// The same, for text that is meant for another person.
    virtual std::optional<bool> share(std::string_view text) { return copy(text); }
    /// The clipboard's UTF-8 text, good until the next call on the host.
    virtual std::string_view paste() { return {}; }
    /// What makes a link of a game's ID when put before it. Empty unless the program is on a hosted page.
    virtual std::string_view link_prefix() { return {}; }

    /// As OPL's BEEP. It sounds after any tones before it, and a host may wait for its end.
    virtual void beep(Tone /*tone*/) {}

    /// Whether the player has asked the system for less motion.
    virtual bool reduced_motion() { return false; }

protected:
    ~Host() = default;
};

}  // namespace clamshell
