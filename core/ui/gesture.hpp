#pragma once

#include <cstdint>
#include <optional>

#include "platform/geometry.hpp"

namespace clamshell::ui {

/// What a pen, a mouse or a finger has done.
struct Gesture {
    enum class Kind : std::uint8_t {
        grab,    ///< Starts every tap and drag.
        drag,    ///< It has moved too far for a tap.
        drop,    ///< Ends a drag.
        let_go,  ///< Ends a tap, or a drag that the system has taken over.
        long_press,
        right_click,
        wheel_up,
        wheel_down,
    };

    Kind kind = Kind::grab;
    Point position;
    std::optional<int> spot{};  ///< The view's hotspot there.

    /// 1 for a turn of the wheel towards the user, -1 for one away, and 0 for any other gesture.
    constexpr int wheel() const { return kind == Kind::wheel_down ? 1 : kind == Kind::wheel_up ? -1 : 0; }
};

}  // namespace clamshell::ui
