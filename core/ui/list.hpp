#pragma once

#include <string_view>

#include "core/ui/gesture.hpp"
#include "core/ui/scene.hpp"
#include "platform/keys.hpp"

namespace clamshell::ui {

/// A list that scrolls, with one line chosen. Its owner keeps the lines, and only those in view are asked
/// for.
class List {
public:
    /// 0 in an empty list.
    int selected() const { return selected_; }
    void select(int index);

    void handle_key(Key key);
    /// A tap chooses a line, and a drag or the wheel scrolls. Returns whether the chosen line was tapped
    /// again.
    bool handle_gesture(const Gesture& gesture);

    /// `name_of` takes the index of a line, and gives its text.
    template <class NameOf>
    void draw(Scene& scene, const Rect& area, int count, NameOf name_of) const {
        Rect rest = draw_surround(scene, area, count);
        for (int index = top_; index < count && index < top_ + rows(); ++index) {
            draw_line(scene, rest.cut_top(row_height_), index, name_of(index));
        }
    }

private:
    int rows() const;
    void scroll_to(int top);
    /// Gives the room for the lines.
    Rect draw_surround(Scene& scene, const Rect& area, int count) const;
    void draw_line(Scene& scene, const Rect& row, int index, std::string_view name) const;

    Point grabbed_at_;
    int top_at_grab_ = 0;
    bool grabbed_chosen_ = false;
    // These follow from how it was last drawn.
    mutable Rect area_;
    mutable int count_ = 0;
    mutable int row_height_ = 1;
    mutable int selected_ = 0;
    mutable int top_ = 0;
};

}  // namespace clamshell::ui
