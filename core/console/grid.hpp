#pragma once

#include <array>
#include <span>
#include <string_view>

#include "core/console/cell.hpp"
#include "platform/geometry.hpp"

namespace clamshell::console {

/// The console's cells and its cursor, with the lines that have scrolled off the top.
class Grid {
public:
    static constexpr Size largest{80, 52};
    /// Those on the screen are among them.
    static constexpr int lines_kept = 256;

    /// A cell, counted along the lines, that stays the same as they scroll. The count wraps.
    using Place = std::uint32_t;

    /// From `first` to just before `end`.
    struct Rows {
        int first = largest.height;
        int end = 0;

        void add(int row) { *this = {std::min(first, row), std::max(end, row + 1)}; }
    };

    explicit Grid(Size size) : size_(size) {}

    Size size() const { return size_; }
    Point cursor() const { return cursor_; }
    bool cursor_shows() const { return cursor_shows_; }
    void show_cursor(bool shows) { cursor_shows_ = shows; }
    Style style() const { return space_.style(); }
    void set_style(Style style) { space_ = Cell(style); }

    /// A character in the last column wraps only when another follows it.
    void put(char32_t character);
    /// Puts as much of `text` as is printable ASCII, and takes that off it.
    void put_ascii(std::string_view& text);
    void new_line();
    /// It stops at the edges.
    void move_to(Point cell);
    Place place() const;
    /// Scrolls if the place is below the screen.
    void move_to(Place place);

    /// Clears from one cell to just before another, in reading order, and leaves the present paper there.
    void erase(Point from, Point to);
    void forget_earlier_lines();
    /// Goes to the start of the first row below all the text.
    void move_below_text();

    /// How many lines have been begun. The count wraps.
    std::uint32_t lines_begun() const { return lines_begun_; }

    // The view is what the user sees. While it is scrolled back, new output does not move it.
    int lines_back() const { return lines_back_; }
    void scroll_back_to(int lines);
    std::span<const Cell> row_in_view(int row) const {
        return {lines_[index_of(row - lines_back_)].data(), static_cast<std::size_t>(size_.width)};
    }
    /// The rows of the view that may have changed since the last call.
    Rows take_changes();

private:
    using Line = std::array<Cell, largest.width>;

    std::size_t index_of(int row) const { return (top_ + static_cast<std::uint32_t>(row)) % lines_kept; }
    Cell* row_to_change(int row);
    void advance(int cells);
    void scroll();

    Size size_;
    Point cursor_;
    bool wrap_due_ = false;
    bool cursor_shows_ = true;
    Cell space_;
    std::uint32_t top_ = 0;  ///< How many lines have scrolled off.
    std::uint32_t lines_begun_ = 0;
    int earlier_lines_ = 0;
    int lines_back_ = 0;
    Rows changes_;
    std::array<Line, lines_kept> lines_{};
};

}  // namespace clamshell::console
