#pragma once

#include <array>
#include <optional>

#include "core/console/font.hpp"
#include "core/console/grid.hpp"
#include "core/ui/scene.hpp"
#include "platform/host.hpp"

namespace clamshell::console {

/// Paints cells straight into the host's pixels, as a scene would be too slow for a screen of text.
class Painter {
public:
    /// `area` holds a whole number of cells, and its left edge is even.
    Painter(Host& host, const Rect& area) : host_(host), area_(area) {}

    const Rect& area() const { return area_; }

    /// Paints the cells of the grid's view that have changed, and gives their number. `cover` is a scene that
    /// may reach over them, or null.
    int update(Grid& grid, const ui::Scene* cover);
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
    /// At this size an index needs only a shift.
    struct alignas(16) TableEntry {
        Strip strip;
    };

    /// Brings a row of `shown_` up to date, and gives the pixels that must follow.
    Rect take_row(const Grid& grid, int row);
    void paint_row(const Surface& surface, const Rect& clip, int row);
    void paint_cells(std::span<const Cell> cells, Pixel* corner, int stride);
    void paint_styled(Cell cell, Pixel* corner, int stride);
    void paint_part(Cell cell, Point corner, const Surface& surface, const Rect& clip);
    void use_format(PixelFormat format);
    void use_style(Cell space);

    Host& host_;
    Rect area_;
    bool has_painted_ = false;
    Point cursor_{0, Grid::largest.height};  ///< In the view, or below it.
    std::array<Row, Grid::largest.height> shown_{};

    std::optional<PixelFormat> format_;
    std::array<TableEntry, 1 << cell_size.width> plain_strips_{};  ///< By a glyph's row.
    Cell space_;                                                   ///< The style that the next two are for.
    Style style_;
    std::array<std::uint32_t, 4> pairs_{};  ///< By two bits of a glyph's row.
    ui::Canvas canvas_;
};

}  // namespace clamshell::console
