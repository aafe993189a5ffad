#include "core/app/gesture_recogniser.hpp"

namespace clamshell::app {
namespace {

/// How far a tap may wander, in pixels.
constexpr int tap_slack = 7;
constexpr Milliseconds long_press_time = 500;

}  // namespace

GestureRecogniser::Steps GestureRecogniser::follow(const Event& event, const Device& device, Instant now) {
    using enum PointerAction;
    using Kind = ui::Gesture::Kind;
    Steps steps;
    const auto add = [&](Kind kind, bool taps = false) {
        steps.push_back({{kind, kind == Kind::grab ? start_ : event.position}, taps});
    };
    const PointerAction action = event.action;
    if (action == pen_down || action == touch_down) {
        const bool finger = action == touch_down || device.touch();
        forget();
        state_ = finger ? State::finger_down : State::pen_down;
        start_ = event.position;
        doubled_ = event.repeats > 0;
        if (finger || device.pen) {  // A mouse has its right button.
            long_press_.set(now + long_press_time);
        }
        if (!finger) {
            add(Kind::grab, true);
        }
    } else if (action == right_click || action == wheel_up || action == wheel_down) {
        long_press_.cancel();
        add(action == right_click ? Kind::right_click
            : action == wheel_up  ? Kind::wheel_up
                                  : Kind::wheel_down);
    } else if (action == cancel) {
        forget();
        add(Kind::let_go);
    } else if (state_ != State::up && (action == drag || action == pen_up)) {
        const bool far = state_ == State::dragging ||
                         !Rect::at(start_, {1, 1}).inset(-tap_slack, -tap_slack).contains(event.position);
        if (!far && action == drag) {
            return steps;
        }
        if (state_ == State::finger_down) {
            add(Kind::grab, !far);
        }
        add(action == drag ? Kind::drag : far ? Kind::drop : Kind::let_go);
        state_ = action == drag ? State::dragging : State::up;
        long_press_.cancel();
    }
    return steps;
}

}  // namespace clamshell::app
