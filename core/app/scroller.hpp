#pragma once

#include <algorithm>
#include <utility>

#include "core/ui/frame.hpp"
#include "core/ui/gesture.hpp"

namespace clamshell::app {

/// How far the dialog on top has been scrolled.
class Scroller {
public:
    int offset() const { return offset_; }

    /// Returns whether anything moved.
    bool move(const ui::Scene& scene, int by) { return move_to(scene, offset_ + by); }
    bool turn_page(const ui::Scene& scene, int way) {
        return move(scene, way * (scene.window().height() - ui::finger_size));
    }

    /// Takes the wheel and drags, if there is anything to scroll.
    bool takes(const ui::Scene& scene, const ui::Gesture& gesture, Point start) {
        using enum ui::Gesture::Kind;
        const bool drags = gesture.kind == drag || gesture.kind == drop;
        grabbed_at_ = gesture.kind == grab ? offset_ : grabbed_at_;
        if (scene.hidden_height() == 0 || (!drags && gesture.wheel() == 0)) {
            return false;
        }
        int pulled = start.y - gesture.position.y;
        if (scene.target_at(start).zone == ui::Target::Zone::scroll) {  // The thumb goes with the pen.
            pulled = -pulled * (scene.window().height() + scene.hidden_height()) / scene.window().height();
        }
        move_to(scene, drags ? grabbed_at_ + pulled : offset_ + gesture.wheel() * ui::finger_size);
        return true;
    }

    /// Another title is another page, which starts at its top.
    void show(const char* title) {
        if (std::exchange(title_, title) != title) {
            offset_ = 0;
            follow_focus();
        }
    }
    /// The keyboard's choice may have moved.
    void follow_focus() { follows_focus_ = true; }

    /// Takes a scene that has just been described. Returns whether it must be described again.
    bool adjust_to(const ui::Scene& scene) {
        move(scene, 0);
        const Rect& focus = scene.focus();
        const Rect& window = scene.window();
        return std::exchange(follows_focus_, false) && !focus.empty() &&
               move(scene, std::min(focus.top - window.top, std::max(focus.bottom - window.bottom, 0)));
    }

private:
    bool move_to(const ui::Scene& scene, int offset) {
        const int before = std::exchange(offset_, std::clamp(offset, 0, scene.hidden_height()));
        return offset_ != before;
    }

    int offset_ = 0;
    int grabbed_at_ = 0;
    const char* title_ = nullptr;
    bool follows_focus_ = false;
};

}  // namespace clamshell::app
