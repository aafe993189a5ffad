#include "core/app/gesture_recogniser.hpp"

#include <algorithm>

namespace clamshell::app {
namespace {

/// How far any tap may wander, in pixels, and how far one may slide within a large hotspot.
constexpr int tap_slack = 7;
constexpr int longest_slide = 24;
constexpr Milliseconds long_press_time = 500;

Rect leeway_for(Point start, const Rect& spot) {
    const auto around = [start](int reach) { return Rect::at(start, {1, 1}).inset(-reach, -reach); };
    const int slide = std::min(std::min(spot.width(), spot.height()) / 3, longest_slide);
    return slide > tap_slack ? around(slide).clipped_to(spot).joined_with(around(tap_slack))
                             : around(tap_slack);
}

}  // namespace

GestureRecogniser::Steps GestureRecogniser::follow(const Event& event, const Rect& spot, const Device& device,
                                                   Instant now) {
    using enum PointerAction;
    using Kind = ui::Gesture::Kind;
    Steps steps;
    const PointerAction action = event.action;
    if (action == pen_down || action == touch_down) {
        const bool finger = action == touch_down || device.touch();
        forget();
        state_ = finger ? State::finger_down : State::pen_down;
        start_ = event.position;
        leeway_ = leeway_for(start_, finger ? spot : Rect{});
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
    const bool far = state_ == State::dragging || !leeway_.contains(position);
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
