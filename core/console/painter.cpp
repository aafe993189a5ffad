#include "core/console/painter.hpp"

#include <algorithm>
#include <utility>

#include "core/console/colours.hpp"

namespace clamshell::console {
namespace {

constexpr int cell_width = cell_size.width;
constexpr int cell_height = cell_size.height;
constexpr unsigned whole_row = (1U << cell_width) - 1;
constexpr std::size_t cells_worth_a_table = 16;

/// By a glyph's row. Each thin stroke is widened, unless that would close a gap within the letter or after
/// it.
constexpr auto bold_rows = [] {
    constexpr unsigned last_column = 1U << (cell_width - 2);
    std::array<std::uint8_t, whole_row + 1> rows{};
    for (unsigned row = 0; row <= whole_row; ++row) {
        const unsigned thin = row & ~(row << 1) & ~(row >> 1);
        const unsigned wide = row | (thin << 1 & ~(row >> 1) & whole_row >> 1);
        rows[row] = static_cast<std::uint8_t>(wide | ((thin & last_column) >> 1 & ~(wide << 1)));
    }
    return rows;
}();

}  // namespace

Painted Painter::update(Grid& grid, const ui::Scene* cover, Cursor look) {
    const int height = grid.size().height;
    Grid::Rows rows = grid.take_changes();
    const bool shows = grid.cursor_shows() && look == Cursor::as_set;
    const Point cursor{grid.cursor().x, shows ? grid.cursor().y + grid.lines_back() : height};
    for (const Point each : {cursor, cursor_}) {
        if (cursor != cursor_ && each.y < height) {
            rows.add(each.y);
        }
    }
    cursor_ = cursor;
    rows = has_painted_ ? rows : Grid::Rows{0, height};

    Rect changed;
    Painted painted;
    for (int row = rows.first; row < rows.end; ++row) {
        // A row at a time, so that no band cuts through its cells.
        for (Rect rest = take_row(grid, row); !rest.empty();) {
            changed = changed.empty() ? rest : changed.joined_with(rest);
            painted = {painted.cells + rest.width() / cell_width, painted.rows + 1};
            const Surface band = host_.surface_for(rest);
            const Rect part = rest.clipped_to(band.bounds());
            paint_row(band, part, row);
            if (cover != nullptr) {
                canvas_.move_to(band);
                cover->paint(canvas_, part);
            }
            rest.top = part.empty() ? rest.bottom : part.bottom;
        }
    }
    has_painted_ = true;
    if (!changed.empty()) {
        host_.end_paint({&changed, 1});
    }
    return painted;
}

Rect Painter::take_row(const Grid& grid, int row) {
    const std::span<const Cell> cells = grid.row_in_view(row);
    const Cell* wanted = cells.data();
    Row with_cursor;
    if (row == cursor_.y) {
        std::copy(cells.begin(), cells.end(), with_cursor.begin());
        with_cursor[cursor_.x] = wanted[cursor_.x].reversed();
        wanted = with_cursor.data();
    }
    Cell* const shown = shown_[row].data();
    int first = 0;
    int end = grid.size().width;
    if (has_painted_) {
        first = static_cast<int>(std::mismatch(wanted, wanted + end, shown).first - wanted);
        while (end > first && wanted[end - 1] == shown[end - 1]) {
            --end;
        }
    }
    std::copy(wanted + first, wanted + end, shown + first);
    return Rect::at({area_.left + first * cell_width, area_.top + row * cell_height},
                    {(end - first) * cell_width, cell_height});
}

void Painter::repaint(const Surface& surface, Rect clip) {
    clip = clip.clipped_to(area_).clipped_to(surface.bounds());
    for (int row = (clip.top - area_.top) / cell_height; !clip.empty(); ++row) {
        const int bottom = std::min(area_.top + (row + 1) * cell_height, clip.bottom);
        paint_row(surface, clip.cut_top(bottom - clip.top), row);
    }
}

void Painter::paint_row(const Surface& surface, const Rect& clip, int row) {
    if (std::exchange(format_, surface.format) != surface.format) {
        fill_table(plain_table_, {});
    }
    const int top = area_.top + row * cell_height;
    int column = (clip.left - area_.left) / cell_width;
    for (int left = area_.left + column * cell_width; left < clip.right;) {
        int count = 1;
        if (clip.contains(Rect::at({left, top}, cell_size))) {
            count = (clip.right - left) / cell_width;
            paint_cells(std::span(shown_[row]).subspan(column, count), surface.at(left, top), surface.stride);
        } else {
            paint_part(shown_[row][column], {left, top}, surface, clip);
        }
        column += count;
        left += count * cell_width;
    }
}

void Painter::paint_cells(std::span<const Cell> cells, Pixel* corner, int stride) {
    while (!cells.empty()) {
        const Cell space = cells.front().space();
        std::size_t count = 1;
        while (count < cells.size() && cells[count].space() == space) {
            ++count;
        }
        if (space.is_plain()) {
            paint_by_table(plain_table_, cells.first(count), corner, stride);
        } else if (count >= cells_worth_a_table && !space.style().underlined) {
            fill_table(styled_table_, space.style());
            paint_by_table(styled_table_, cells.first(count), corner, stride);
        } else {
            paint_by_pairs(cells.first(count), corner, stride);
        }
        cells = cells.subspan(count);
        corner += count * cell_width;
    }
}

void Painter::paint_by_table(const Table& table, std::span<const Cell> cells, Pixel* corner, int stride) {
    const std::uint8_t* const font = glyph_rows;
    for (const Cell cell : cells) {
        const std::uint8_t* const rows = font + cell.glyph() * cell_height;
        Pixel* to = corner;
#pragma GCC unroll 9
        for (int y = 0; y < cell_height; ++y, to += stride) {
            *reinterpret_cast<Strip*>(to) = table[rows[y]].strip;
        }
        corner += cell_width;
    }
}

void Painter::paint_by_pairs(std::span<const Cell> cells, Pixel* corner, int stride) const {
    const Style style = cells.front().style();
    const Pairs pairs = pairs_for(style);
    for (const Cell cell : cells) {
        const std::uint8_t* const rows = glyph_rows + cell.glyph() * cell_height;
        Pixel* to = corner;
#pragma GCC unroll 9
        for (int y = 0; y < cell_height; ++y, to += stride) {
            const unsigned bits = style.bold ? bold_rows[rows[y]] : rows[y];
            *reinterpret_cast<Strip*>(to) =
                strip_of(style.underlined && y == cell_height - 1 ? whole_row : bits, pairs);
        }
        corner += cell_width;
    }
}

void Painter::paint_part(Cell cell, Point corner, const Surface& surface, const Rect& clip) {
    alignas(Word) std::array<Pixel, std::size_t{cell_width} * cell_height> pixels;
    paint_cells({&cell, 1}, pixels.data(), cell_width);
    const Surface whole{pixels.data(), cell_size, cell_width, surface.format, corner};
    const Rect part = clip.clipped_to(whole.bounds());
    for (int y = part.top; y < part.bottom; ++y) {
        std::copy_n(whole.at(part.left, y), part.width(), surface.at(part.left, y));
    }
}

void Painter::fill_table(Table& table, Style style) const {
    const Pairs pairs = pairs_for(style);
    for (unsigned bits = 0; bits <= whole_row; ++bits) {
        table[bits].strip = strip_of(style.bold ? bold_rows[bits] : bits, pairs);
    }
}

Painter::Pairs Painter::pairs_for(Style style) const {
    const Colours colours = colours_of(style);
    const std::uint32_t ink = to_pixel(colours.ink, *format_);
    const std::uint32_t paper = to_pixel(colours.paper, *format_);
    return {paper << 16 | paper, paper << 16 | ink, ink << 16 | paper, ink << 16 | ink};
}

}  // namespace clamshell::console
