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
            steps.push_back({{Kind::grab, start_}, true});
        }
    } else if (action == right_click || action == wheel_up || action == wheel_down) {
        long_press_.cancel();
        const Kind wheel = action == wheel_up ? Kind::wheel_up : Kind::wheel_down;
        steps.push_back({{action == right_click ? Kind::right_click : wheel, event.position}});
    } else if (action == cancel) {
        forget();
        steps.push_back({{Kind::let_go, event.position}});
    } else if (state_ != State::up && (action == drag || action == pen_up)) {
        return move_to(event.position, action == pen_up);
    }
    return steps;
}

GestureRecogniser::Steps GestureRecogniser::move_to(Point position, bool lifts) {
    using Kind = ui::Gesture::Kind;
    Steps steps;
    const bool far = state_ == State::dragging ||
                     !Rect::at(start_, {1, 1}).inset(-tap_slack, -tap_slack).contains(position);
    if (!far && !lifts) {
        return steps;
    }
    if (state_ == State::finger_down) {
        steps.push_back({{Kind::grab, start_}, !far});
    }
    steps.push_back({{!lifts ? Kind::drag : far ? Kind::drop : Kind::let_go, position}});
    state_ = lifts ? State::up : State::dragging;
    long_press_.cancel();
    return steps;
}

}  // namespace clamshell::app
