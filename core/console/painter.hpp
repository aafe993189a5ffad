#pragma once

#include <array>
#include <optional>

#include "core/console/font.hpp"
#include "core/console/grid.hpp"
#include "core/ui/scene.hpp"
#include "platform/host.hpp"

namespace clamshell::console {

struct Painted {
    int cells = 0;
    int rows = 0;
};

/// While a program prints, a cursor would have each row painted twice.
enum class Cursor : bool { left_out, as_set };

/// Paints cells straight into the host's pixels, as a scene would be too slow for a screen of text.
class Painter {
public:
    /// `area` holds a whole number of cells, and its left edge is even.
    Painter(Host& host, const Rect& area) : host_(host), area_(area) {}

    const Rect& area() const { return area_; }

    /// Paints the cells of the grid's view that have changed. `cover` is a scene that may reach over them, or
    /// null.
    Painted update(Grid& grid, const ui::Scene* cover, Cursor look);
    /// Paints again what the last update left in `clip`.
    void repaint(const Surface& surface, Rect clip);

private:
    using Row = std::array<Cell, Grid::largest.width>;
    /// Two pixels.
    using Word [[gnu::may_alias]] = std::uint32_t;
    /// One row of a cell.
    struct [[gnu::may_alias]] Strip {
        Word left;
        Word middle;
        Word right;
    };
    struct TableEntry {
        Strip strip;
        std::uint32_t padding;  ///< With it, an index needs only a shift.
    };
    /// By a row of a glyph.
    using Table = std::array<TableEntry, 1 << cell_size.width>;
    /// By two bits of such a row.
    using Pairs = std::array<std::uint32_t, 4>;

    /// Brings a row of `shown_` up to date, and gives the pixels that must follow.
    Rect take_row(const Grid& grid, int row);
    void paint_row(const Surface& surface, const Rect& clip, int row);
    void paint_cells(std::span<const Cell> cells, Pixel* corner, int stride);
    // For cells of one style. A table is twice as quick, but takes time to fill.
    static void paint_by_table(const Table& table, std::span<const Cell> cells, Pixel* corner, int stride);
    void paint_by_pairs(std::span<const Cell> cells, Pixel* corner, int stride) const;
    void paint_part(Cell cell, Point corner, const Surface& surface, const Rect& clip);
    void fill_table(Table& table, Style style) const;
    Pairs pairs_for(Style style) const;
    static Strip strip_of(unsigned bits, const Pairs& pairs) {
        return {pairs[bits & 3], pairs[bits >> 2 & 3], pairs[bits >> 4]};
    }

    Table plain_table_{};
    Table styled_table_{};
    std::optional<PixelFormat> format_;
    Host& host_;
    Rect area_;
    bool has_painted_ = false;
    Point cursor_{0, Grid::largest.height};  ///< In the view, or below it.
    std::array<Row, Grid::largest.height> shown_{};
    ui::Canvas canvas_;
};

}  // namespace clamshell::console
