#include "core/ui/frame.hpp"

namespace clamshell::ui {

Rect scroll_within(Scene& scene, const Layout& layout, const Rect& window, int height) {
    const int hidden = height - window.height();
    if (hidden <= 0) {
        return window;
    }
    const int scroll = std::min(layout.scroll, hidden);
    // Every frame leaves this much of a margin.
    const Rect bar{window.right + 1, window.top, window.right + 4, window.bottom};
    const int thumb = std::max(bar.height() * bar.height() / height, 8);
    scene.fill(bar, theme::rule);
    scene.fill(Rect(bar).cut_top(thumb).moved(0, (bar.height() - thumb) * scroll / hidden), theme::deep);
    if (Rect grip = bar.inset(-2, 0); grip.width() >= layout.sizes().target) {
        scene.hotspot(grip.cut_top(bar.height() / 2), -1, Target::Zone::scroll);
        scene.hotspot(grip, 1, Target::Zone::scroll);
    }
    scene.begin_scrolling({0, window.top, layout.device.screen.width, window.bottom}, hidden);
    return Rect::at(window.corner(), {window.width(), height}).moved(0, -scroll);
}

}  // namespace clamshell::ui
