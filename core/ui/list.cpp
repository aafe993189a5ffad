#include "core/ui/list.hpp"

#include <algorithm>
#include <utility>

#include "core/ui/frame.hpp"

namespace clamshell::ui {

int List::rows() const {
    return std::max((area_.height() - 2) / row_height_, 1);
}

void List::select(int index) {
    selected_ = std::max(index, 0);
}

void List::handle_key(Key key) {
    const int pages = (key == Key::page_down ? 1 : 0) - (key == Key::page_up ? 1 : 0);
    const int wanted = key == Key::home  ? 0
                       : key == Key::end ? count_
                                         : selected_ + direction_of(key).y + pages * rows();
    select(std::min(wanted, count_ - 1));
}

/// The chosen line stays in view.
void List::scroll_to(int top) {
    top_ = std::max(std::min(top, count_ - rows()), 0);
    selected_ = std::clamp(selected_, top_, top_ + rows() - 1);
}

bool List::handle_gesture(const Gesture& gesture) {
    using enum Gesture::Kind;
    const Point at = gesture.position;
    if (gesture.kind == grab) {
        const int row = (at.y - area_.top - 1) / row_height_;
        const bool on_line = area_.contains(at) && row < rows() && top_ + row < count_;
        grabbed_chosen_ = on_line && std::exchange(selected_, top_ + row) == top_ + row;
        grabbed_at_ = at;
        top_at_grab_ = top_;
    } else if (gesture.kind == drag && area_.contains(grabbed_at_)) {
        grabbed_chosen_ = false;
        scroll_to(top_at_grab_ + (grabbed_at_.y - at.y) / row_height_);
    } else if (gesture.wheel() != 0 && area_.contains(at)) {
        scroll_to(top_ + 3 * gesture.wheel());
    }
    return gesture.kind == let_go && std::exchange(grabbed_chosen_, false);
}

Rect List::draw_surround(Scene& scene, const Rect& area, int count) const {
    area_ = area;
    count_ = count;
    row_height_ = scene.device().has_keys() ? 17 : finger_size;
    selected_ = std::max(std::min(selected_, count - 1), 0);
    top_ = std::clamp(std::min(top_, count - rows()), std::max(selected_ - rows() + 1, 0), selected_);
    scene.box(area, theme::paper, theme::ink);
    Rect inside = area.inset(1, 1);
    if (count > rows()) {
        Rect bar = inside.cut_right(5);
        scene.fill(bar, theme::rule);
        const int thumb = std::max(bar.height() * rows() / count, 6);
        bar.cut_top((bar.height() - thumb) * top_ / (count - rows()));
        scene.fill(bar.cut_top(thumb), theme::deep);
    }
    return inside;
}

void List::draw_line(Scene& scene, const Rect& row, int index, std::string_view name) const {
    if (index == selected_) {
        scene.fill(row, theme::deep);
    }
    scene.text(row.inset(4, 0), name, fonts::body, index == selected_ ? theme::paper : theme::ink);
}

}  // namespace clamshell::ui
