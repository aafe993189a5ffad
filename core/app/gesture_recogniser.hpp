#pragma once

#include "core/base/alarm.hpp"
#include "core/base/fixed_vector.hpp"
#include "core/ui/gesture.hpp"
#include "platform/device.hpp"
#include "platform/event.hpp"

namespace clamshell::app {

/// Turns pointer events into gestures. A pen taps as it comes down. A finger taps only as it lifts, since it
/// may be starting to scroll.
class GestureRecogniser {
public:
    struct Step {
        ui::Gesture gesture;
        bool taps = false;  ///< For a grab.
    };
    using Steps = FixedVector<Step, 2>;

    /// `spot` is the hotspot under the event, or is empty. The larger it is, the further a finger may slide.
    Steps follow(const Event& event, const Rect& spot, const Device& device, Instant now);
    /// Where the pen came down, and whether that was the second half of a double tap.
    Point start() const { return start_; }
    bool doubled() const { return doubled_; }

    Alarm& long_press() { return long_press_; }
    /// What is down now does nothing more.
    void forget() { *this = {}; }

private:
    enum class State : std::uint8_t { up, finger_down, pen_down, dragging };

    Steps move_to(Point position, bool lifts);

    State state_ = State::up;
    Point start_;
    Rect leeway_;  ///< Where a tap may wander.
    bool doubled_ = false;
    Alarm long_press_;
};

}  // namespace clamshell::app
