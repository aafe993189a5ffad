#pragma once

#include "core/frames/series80/series80_frame.hpp"

namespace clamshell::frames {

/// Series 80's frame with no indicators on the left and a low title, which leaves room for 80 columns of
/// text.
class WideFrame final : public Series80Frame {
public:
    Rect view(Size screen) const override;
    Rect draw_surround(ui::Scene& scene, const ui::Layout& layout,
                       const ui::Indicators& indicators) const override;
};

inline constexpr WideFrame wide_series80;

}  // namespace clamshell::frames
