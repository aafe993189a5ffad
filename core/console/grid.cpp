#include "core/console/grid.hpp"

#include <algorithm>
#include <utility>

#include "core/console/font.hpp"

namespace clamshell::console {

void Grid::put(char32_t character) {
    if (wrap_due_) {
        new_line();
    }
    row_to_change(cursor_.y)[cursor_.x] = space_.with(glyph_of(character));
    advance(1);
}

void Grid::put_ascii(std::string_view& text) {
    const auto glyph_in = [](char byte) { return static_cast<unsigned char>(byte) - unsigned{' '}; };
    constexpr unsigned last_glyph = '~' - ' ';
    while (!text.empty() && glyph_in(text.front()) <= last_glyph) {
        if (wrap_due_) {
            new_line();
        }
        Cell* const cells = row_to_change(cursor_.y) + cursor_.x;
        const Cell space = space_;
        const std::size_t most = std::min<std::size_t>(text.size(), size_.width - cursor_.x);
        std::size_t count = 0;
        for (; count < most && glyph_in(text[count]) <= last_glyph; ++count) {
            cells[count] = space.with(static_cast<int>(glyph_in(text[count])));
        }
        text.remove_prefix(count);
        advance(static_cast<int>(count));
    }
}

void Grid::advance(int cells) {
    wrap_due_ = cursor_.x + cells == size_.width;
    cursor_.x += wrap_due_ ? cells - 1 : cells;
}

void Grid::new_line() {
    ++lines_begun_;
    if (cursor_.y == size_.height - 1) {
        scroll();
    }
    move_to({0, cursor_.y + 1});
}

void Grid::scroll() {
    ++top_;
    earlier_lines_ = std::min(earlier_lines_ + 1, lines_kept - size_.height);
    lines_back_ = lines_back_ > 0 ? std::min(lines_back_ + 1, earlier_lines_) : 0;
    changes_.add(0);
    erase({0, size_.height - 1}, {size_.width, size_.height - 1});
}

void Grid::move_to(Point cell) {
    cursor_ = {std::clamp(cell.x, 0, size_.width - 1), std::clamp(cell.y, 0, size_.height - 1)};
    wrap_due_ = false;
}

Grid::Place Grid::place() const {
    return (top_ + cursor_.y) * size_.width + cursor_.x + (wrap_due_ ? 1 : 0);
}

void Grid::move_to(Place place) {
    int offset = static_cast<int>(place - top_ * size_.width);
    for (; offset >= size_.width * size_.height; offset -= size_.width) {
        scroll();
    }
    move_to({offset % size_.width, offset / size_.width});
}

void Grid::erase(Point from, Point to) {
    const Cell blank(Style{.paper = style().paper});
    for (int row = from.y; row <= to.y; ++row) {
        Cell* const cells = row_to_change(row);
        std::fill(cells + (row == from.y ? from.x : 0), cells + (row == to.y ? to.x : size_.width), blank);
    }
}

void Grid::forget_earlier_lines() {
    scroll_back_to(0);
    earlier_lines_ = 0;
}

void Grid::move_below_text() {
    const auto is_blank = [this](int row) {
        const Line& line = lines_[index_of(row)];
        return std::all_of(line.begin(), line.end(), [](Cell cell) { return cell.glyph() == 0; });
    };
    int row = size_.height;
    while (row > cursor_.y && is_blank(row - 1)) {
        --row;
    }
    move_to(Place{(top_ + row) * size_.width});
}

void Grid::scroll_back_to(int lines) {
    lines = std::clamp(lines, 0, earlier_lines_);
    if (std::exchange(lines_back_, lines) != lines) {
        changes_ = {0, size_.height};
    }
}

Grid::Rows Grid::take_changes() {
    const Rows rows = std::exchange(changes_, {});
    return lines_back_ > 0 && rows.first < rows.end ? Rows{0, size_.height} : rows;
}

Cell* Grid::row_to_change(int row) {
    changes_.add(row);
    return lines_[index_of(row)].data();
}

}  // namespace clamshell::console
