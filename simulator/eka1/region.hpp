#pragma once

#include <span>
#include <vector>

#include "platform/geometry.hpp"

namespace clamshell::eka1 {

/// Any set of pixels, as rectangles that do not overlap.
class Region {
public:
    std::span<const Rect> rects() const { return rects_; }
    bool empty() const { return rects_.empty(); }

    Rect bounds() const {
        Rect all = empty() ? Rect{} : rects_.front();
        for (const Rect& rect : rects_) {
            all = all.joined_with(rect);
        }
        return all;
    }

    void add(const Rect& area) {
        remove(area);
        keep(area);
    }

    /// Returns the part that it removed.
    Region remove(const Rect& area) {
        Region rest;
        Region removed;
        for (const Rect& rect : rects_) {
            const Rect hole = rect.clipped_to(area);
            if (hole.empty()) {
                rest.keep(rect);
                continue;
            }
            removed.keep(hole);
            rest.keep({rect.left, rect.top, rect.right, hole.top});
            rest.keep({rect.left, hole.top, hole.left, hole.bottom});
            rest.keep({hole.right, hole.top, rect.right, hole.bottom});
            rest.keep({rect.left, hole.bottom, rect.right, rect.bottom});
        }
        rects_.swap(rest.rects_);
        return removed;
    }

private:
    void keep(const Rect& rect) {
        if (!rect.empty()) {
            rects_.push_back(rect);
        }
    }

    std::vector<Rect> rects_;
};

}  // namespace clamshell::eka1
