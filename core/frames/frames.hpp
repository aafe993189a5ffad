#pragma once

#include "core/ui/frame.hpp"

namespace clamshell::frames {

/// A device defines its own, so that it links only the one frame.
const ui::Frame& frame_for(FrameStyle style);

}  // namespace clamshell::frames
