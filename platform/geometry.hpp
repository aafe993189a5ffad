#pragma once

#include <algorithm>

namespace clamshell {

struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
};

struct Size {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(Size, Size) = default;
};

/// Laid out like EPOC's TRect: `right` and `bottom` are just outside.
struct Rect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static constexpr Rect at(Point corner, Size size) {
        return {corner.x, corner.y, corner.x + size.width, corner.y + size.height};
    }

    constexpr int width() const { return right - left; }
    constexpr int height() const { return bottom - top; }
    constexpr Point corner() const { return {left, top}; }
    constexpr Point centre() const { return {(left + right) >> 1, (top + bottom) >> 1}; }
    constexpr bool empty() const { return left >= right || top >= bottom; }

    constexpr bool contains(Point point) const {
        return point.x >= left && point.x < right && point.y >= top && point.y < bottom;
    }
    constexpr bool contains(const Rect& other) const {
        return other.left >= left && other.right <= right && other.top >= top && other.bottom <= bottom;
    }
    constexpr bool overlaps(const Rect& other) const {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
    constexpr Rect clipped_to(const Rect& other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    constexpr Rect joined_with(const Rect& other) const {
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }
    constexpr Rect inset(int dx, int dy) const { return {left + dx, top + dy, right - dx, bottom - dy}; }
    constexpr Rect moved(int dx, int dy) const { return {left + dx, top + dy, right + dx, bottom + dy}; }

    /// A rectangle of `size` in the middle of this one.
    constexpr Rect centred(Size size) const {
        return at({left + ((width() - size.width) >> 1), top + ((height() - size.height) >> 1)}, size);
    }

    // Layout by cutting: each takes a strip off one side and returns it.
    constexpr Rect cut_top(int amount) { return {left, (top += amount) - amount, right, top}; }
    constexpr Rect cut_bottom(int amount) { return {left, bottom -= amount, right, bottom + amount}; }
    constexpr Rect cut_left(int amount) { return {(left += amount) - amount, top, left, bottom}; }
    constexpr Rect cut_right(int amount) { return {right -= amount, top, right + amount, bottom}; }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

}  // namespace clamshell
