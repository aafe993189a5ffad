#include "core/frames/frames.hpp"

#include "core/frames/eikon/eikon_frame.hpp"
#include "core/frames/series80/series80_frame.hpp"
#include "core/frames/touch/touch_frame.hpp"

namespace clamshell::frames {

const ui::Frame& frame_for(FrameStyle style) {
    if (style == FrameStyle::eikon) {
        return eikon;
    }
    if (style == FrameStyle::touch) {
        return touch;
    }
    return series80;
}

}  // namespace clamshell::frames
