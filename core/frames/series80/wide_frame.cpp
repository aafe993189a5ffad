#include "core/frames/series80/wide_frame.hpp"

#include "core/frames/parts.hpp"

namespace clamshell::frames {

Rect WideFrame::view(Size screen) const {
    constexpr int title_height = 20;
    return {0, title_height, Series80Frame::view(screen).right, screen.height};
}

Rect WideFrame::draw_surround(ui::Scene& scene, const ui::Layout& layout,
                              const ui::Indicators& indicators) const {
    Rect title{0, 0, layout.view.right, layout.view.top};
    scene.fill(title, ui::theme::main);
    scene.hotspot(title, 0, ui::Target::Zone::menu);
    scene.picture(title.cut_left(32), layout.badge.icon);
    draw_status_line(scene, title, indicators, ui::theme::paper, ui::theme::pale);
    return {};
}

}  // namespace clamshell::frames
