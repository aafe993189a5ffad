#include "core/frames/eikon/eikon_frame.hpp"
#include "core/frames/frames.hpp"
#include "core/frames/series80/series80_frame.hpp"
#include "epoc/system/types.hpp"

const clamshell::ui::Frame& clamshell::frames::frame_for(FrameStyle /*style*/) {
    if constexpr (epoc::sys::native::frame == FrameStyle::eikon) {
        return eikon;
    } else {
        return series80;
    }
}
