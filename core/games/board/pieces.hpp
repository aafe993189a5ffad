#pragma once

#include "core/games/master/open_row.hpp"
#include "core/ui/scene.hpp"

// Draws balls, pegs and the palette, on a board or in a dialog.
namespace clamshell::master {

/// A ball with its digit, or for colour 0 an empty hole.
void draw_ball(ui::Scene& scene, const Rect& square, int colour, Colour ground);

/// Balls side by side, each in a square as high as `area`.
void draw_code(ui::Scene& scene, Rect area, Code code, int pegs, Colour ground);

/// Black pegs, then white ones, then holes, at the left of `area`: in two rows, or in one if that makes them
/// larger.
void draw_reply(ui::Scene& scene, const Rect& area, Reply reply, int pegs);
/// In two rows.
int reply_width(int pegs, int row_height);
/// In one row, if two would bring the pegs closer together than `pitch`.
int roomy_reply_width(int pegs, int row_height, int pitch);

/// The pegs that have come by a frame of motion.
Reply arrived(Reply reply, int frame);

/// What the two kinds of peg mean.
inline constexpr int peg_legend_height = 36;
void draw_peg_legend(ui::Scene& scene, Rect area);

/// The guess 1234 against the code 1551, for the rules.
void draw_worked_example(ui::Scene& scene, Rect area);
/// The same with the rules in brief, for a newcomer's empty board.
void draw_first_lesson(ui::Scene& scene, Rect area);

/// Four balls and a reply, for a tile on the home screen.
void draw_board_emblem(ui::Scene& scene, const Rect& area, Turn turn, Colour ground);

/// As balls are drawn: 0 for the tenth colour.
char digit_for(int colour);

// Hotspots: the places of the open row count from 0, and a colour is added to each of these.
inline constexpr int palette_spot = 100;
inline constexpr int earlier_ball_spot = 200;

/// Every colour, from the left of `area` and as high as it. Gives the room that is left.
Rect draw_palette(ui::Scene& scene, Rect area, const OpenRow& row);

/// Every colour and a key for Backspace, in rows that fill the width of `area`, large enough for a finger.
void draw_palette_grid(ui::Scene& scene, const Rect& area, const OpenRow& row);
int palette_grid_height(int width, int colours);

}  // namespace clamshell::master
