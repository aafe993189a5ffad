#pragma once

#include <optional>
#include <span>

#include "core/games/board/pieces.hpp"
#include "core/games/master/setup.hpp"
#include "core/ui/frame.hpp"

namespace clamshell::master {

/// The rows of a game, in one column or two, with a tray and a status line. Where targets must be large,
/// there is one column, its open row is tall, rows yet to come get only what room is over, and the tray is
/// a keypad.
class Board {
public:
    enum class Mark : std::uint8_t { none, open, at_fault };

    /// Which hotspots a row has.
    enum class Touch : std::uint8_t { none, balls, places };

    struct Row {
        Code balls{};
        std::optional<Reply> reply{};
        std::optional<int> remaining{};
        std::optional<Reply> true_reply{};  ///< Shown in place of `remaining`.
        Mark mark = Mark::none;
        Touch touch = Touch::none;
        bool flagged = false;
        bool numbered = true;
        int cursor = -1;
        unsigned held = 0;  ///< A bit for each place.

        static Row open(const OpenRow& row) {
            return {.balls = row.balls(),
                    .mark = Mark::open,
                    .touch = Touch::places,
                    .cursor = row.cursor(),
                    .held = row.holds()};
        }
    };

    struct Outcome {
        const char* headline;
        Text detail;
        bool won;
        std::optional<Code> code{};
        Text id{};
    };

    /// What a keypad must have room for.
    enum class Keys : std::uint8_t { colours, colours_and_replies };

    /// `used_rows` includes the open one.
    Board(const ui::Layout& layout, const Setup& setup, int open_turn, int used_rows,
          Keys keys = Keys::colours);

    /// How many rows there is room for, which is at least those in use.
    int rows() const { return rows_; }
    /// Room that the first row leaves free, and how many rows lie before it.
    Rect spare_room() const;
    int rows_before_spare_room() const { return rows_per_column_ < rows_ ? rows_per_column_ : 1; }
    Rect row_area(int turn) const;
    const Rect& tray() const { return tray_; }
    const Rect& status() const { return status_; }
    int ball_size() const;

    void draw_row(ui::Scene& scene, int turn, const Row& row) const;
    /// In the tray. Gives the room that is left.
    Rect draw_palette(ui::Scene& scene, const OpenRow& row) const;
    /// The palette and what the pegs mean.
    void draw_tray(ui::Scene& scene, const OpenRow& row) const;
    void draw_status(ui::Scene& scene, std::string_view text, bool warns = false) const;
    void draw_progress(ui::Scene& scene, std::string_view text, int percent) const;

    /// Takes the place of the tray and status line once a game is over.
    void draw_outcome(ui::Scene& scene, const Outcome& outcome, int motion_frame) const;

    /// The balls of a row, from `cell` rightwards. Gives the cell after the last.
    static Rect draw_places(ui::Scene& scene, Rect cell, const Row& row, int pegs, Colour ground);

private:
    /// Whether the tray and the status line are strips. A strip's keys may be as small as this.
    bool has_strips() const { return target_ <= 16; }
    void lay_out_over_strips(const Rect& view, const Setup& setup);
    /// These two give the room that is left for the rows.
    Rect put_keypad_below(Rect area, int colours, Keys keys);
    Rect put_keypad_beside(Rect area, int colours, Keys keys);
    void lay_out_rows(const Rect& area);
    void draw_reply_and_count(ui::Scene& scene, Rect area, const Row& row) const;

    int target_;
    int open_turn_;
    int used_rows_;
    int rows_;
    int open_height_ = 0;
    int unused_height_ = 0;
    int open_ball_ = 0;  ///< The most that a ball of the open row can be.
    int pegs_;
    int rows_per_column_ = 0;
    int pitch_ = 0;  ///< From one ball to the next.
    Rect room_;      ///< For all the rows.
    Rect first_row_;
    Rect tray_;
    Rect status_;
};

}  // namespace clamshell::master
