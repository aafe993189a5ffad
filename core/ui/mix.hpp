#pragma once

#include "platform/surface.hpp"

namespace clamshell::ui {

/// The colour that lies `sixteenths` of the way from one to the other.
constexpr Colour mix(Colour from, Colour to, unsigned sixteenths) {
    // Green moves up beside red and blue, so that each channel has a byte to grow in.
    const auto spread = [](Colour colour) { return (static_cast<unsigned>(colour) * 0x1001) & 0x0F0F0F; };
    const unsigned sum = spread(from) * (16 - sixteenths) + spread(to) * sixteenths + 0x080808;
    return static_cast<Colour>((sum >> 4 & 0xF0F) | (sum >> 16 & 0x0F0));
}

/// As it looks behind a dialog.
constexpr Colour washed_out(Colour colour) {
    return mix(colour, Colour{0xFFF}, 9);
}

}  // namespace clamshell::ui
