#pragma once

#include "core/console/cell.hpp"
#include "platform/surface.hpp"

namespace clamshell::console {

struct Colours {
    Colour ink;
    Colour paper;
};

/// The ink is made darker or lighter where it could not be read on the paper, in colour or in grey.
Colours colours_of(Style style);

/// The nearest of the sixteen to channels of 0 to 255.
Hue hue_near(int red, int green, int blue);
/// The same, for one of xterm's 256 colours.
Hue hue_near(int index);

}  // namespace clamshell::console
