#include "core/games/board/pieces.hpp"

#include <array>

#include "core/shell/view.hpp"
#include "core/ui/paragraph.hpp"

namespace clamshell::master {

using namespace ui;

namespace {

struct Paint {
    Colour ball;
    Colour digit;
};

// Colour 1 is red, as in the OPL original.
constexpr std::array<Paint, max_colours> paints{{
    {Colour{0xD22}, theme::paper},
    {Colour{0xFD2}, theme::ink},
    {Colour{0x183}, theme::paper},
    {Colour{0x25D}, theme::paper},
    {Colour{0xF92}, theme::ink},
    {Colour{0x83B}, theme::paper},
    {Colour{0x5DE}, theme::ink},
    {Colour{0xFAC}, theme::ink},
    {Colour{0x742}, theme::paper},
    {Colour{0xEEE}, theme::ink},
}};

constexpr Colour hole{0xCCD};
/// Behind pegs. It is as far from black as from white, so that a peg of any size is plainly one or the other.
constexpr Colour plate{0x99A};

int peg_pitch(int row_height) {
    if (row_height <= 18) {
        return row_height / 2;
    }
    return std::min((row_height - 2) / 2, 16);
}

/// In greys, odd balls are dark and even ones white, and each two have a shape of their own. None is round,
/// as pegs are.
Colour draw_grey_ball(Scene& scene, const Rect& square, int colour) {
    const bool dark = colour % 2 == 1;
    const Colour inside = dark ? theme::ink : theme::paper;
    scene.token(square, static_cast<Outline>((colour - 1) / 2), inside, theme::ink);
    return dark ? theme::paper : theme::ink;
}

void draw_peg(Scene& scene, const Rect& square, bool right) {
    // A dark rim would leave a small peg no white.
    const Colour colour = right ? theme::ink : theme::paper;
    scene.disc(square, colour, colour, plate);
}

void draw_in_tray(Scene& scene, const Rect& square, const OpenRow& row, int colour) {
    if (!row.crossed_out(colour)) {
        draw_ball(scene, square, colour, theme::paper);
        return;
    }
    const Picture& cross = symbol_pictures[static_cast<int>(Symbol::cross)];
    scene.disc(square, theme::paper, theme::rule, theme::paper);
    scene.picture(square, cross, std::max(square.width() / cross.width, 1));
    scene.text(square, text_of(colour % 10), square.width() >= 20 ? fonts::bold : fonts::small,
               theme::quiet_ink, Align::centre);
}

/// As many to a row as leaves the rows even.
int palette_columns(int width, int keys) {
    const int most = std::max(width / finger_size, 1);
    const int rows = (keys + most - 1) / most;
    return (keys + rows - 1) / rows;
}

}  // namespace

void draw_ball(Scene& scene, const Rect& square, int colour, Colour ground) {
    if (colour == 0) {
        scene.disc(square.width() < 14 ? square.inset(2, 2) : square.centred({10, 10}), hole, theme::rule,
                   ground);
        return;
    }
    const Paint& paint = paints[colour - 1];
    const char digit = digit_for(colour);
    Colour ink = paint.digit;
    if (scene.in_greys()) {
        ink = draw_grey_ball(scene, square, colour);
    } else {
        scene.ball(square, paint.ball, ground);
    }
    // A shape leaves less room inside it than a ball.
    const int room = square.width() - (scene.in_greys() ? 6 : 0);
    const Font& smaller = room >= 16 ? fonts::bold : fonts::small;
    scene.text(square, {&digit, 1}, room >= 34 ? fonts::large : smaller, ink, Align::centre);
}

void draw_code(Scene& scene, Rect area, Code code, int pegs, Colour ground) {
    for (int place = 0; place < pegs; ++place) {
        draw_ball(scene, area.cut_left(area.height()).inset(1, 1), code[place], ground);
    }
}

int reply_width(int pegs, int row_height) {
    return (pegs + 1) / 2 * peg_pitch(row_height);
}

int roomy_reply_width(int pegs, int row_height, int pitch) {
    return peg_pitch(row_height) >= pitch ? reply_width(pegs, row_height)
                                          : pegs * std::min(row_height, pitch);
}

void draw_reply(Scene& scene, const Rect& area, Reply reply, int pegs) {
    const int stacked = peg_pitch(area.height());
    const int in_line = stacked < 11 ? std::min({area.height(), area.width() / pegs, 14}) : 0;
    const int rows = in_line > stacked ? 1 : 2;
    const int pitch = std::max(stacked, in_line);
    const int per_row = rows == 1 ? pegs : (pegs + 1) / 2;
    const int size = pitch - (pitch < 10 ? 1 : 2);
    const Rect whole =
        Rect::at({area.left, area.centre().y - rows * pitch / 2}, {per_row * pitch, rows * pitch});
    scene.fill(whole, plate);
    const Rect first = Rect::at(whole.corner(), {pitch, pitch}).centred({size, size});
    for (int peg = 0; peg < pegs; ++peg) {
        const bool lower = peg >= per_row;
        const Rect square = first.moved((lower ? peg - per_row : peg) * pitch, lower ? pitch : 0);
        if (peg < reply.right + reply.wrong) {
            draw_peg(scene, square, peg < reply.right);
        } else {
            scene.fill(square.centred({2, 2}), theme::quiet_ink);
        }
    }
}

Reply arrived(Reply reply, int frame) {
    const int pegs = (reply.right + reply.wrong) * frame / (shell::motion_frames + 1);
    const int right = std::min<int>(reply.right, pegs);
    return {static_cast<std::uint8_t>(right), static_cast<std::uint8_t>(pegs - right)};
}

void draw_peg_legend(Scene& scene, Rect area) {
    const int pitch = std::min(area.height() / 2, 13);
    scene.box(area.centred({area.width(), std::min(2 * pitch + 4, area.height())}), theme::panel,
              theme::panel);
    area = area.centred({area.width() - 6, 2 * pitch});
    for (const bool right : {true, false}) {
        Rect line = area.cut_top(pitch);
        const Rect behind = line.cut_left(10);
        scene.fill(behind, plate);
        draw_peg(scene, behind.centred({8, 8}), right);
        line.cut_left(3);
        const char* brief = right ? "in place" : "misplaced";
        scene.text(line, line.width() >= 56 ? Text("{} place", {right ? "right" : "wrong"}) : brief,
                   fonts::small);
    }
}

void draw_worked_example(Scene& scene, Rect area) {
    constexpr Code secret(0x155100);
    constexpr Code guess(0x123400);
    const int pitch = std::min(area.height() / 2, (area.width() - 88) / 4);
    for (const bool is_guess : {false, true}) {
        Rect row = area.cut_top(pitch);
        scene.text(row.cut_left(40), is_guess ? "Guess" : "Code", fonts::bold, theme::main);
        draw_code(scene, row.cut_left(4 * pitch + 4), is_guess ? guess : secret, 4, theme::paper);
        if (is_guess) {
            draw_reply(scene, row.cut_left(44), score(guess, secret), 4);
        } else {
            scene.text(row, "Reply", fonts::bold, theme::main);
        }
    }
}

void draw_first_lesson(Scene& scene, Rect area) {
    // Breaking a paragraph into lines would cost a device too much at every key.
    static constexpr std::array rules{"Black peg: a ball in the right place.",
                                      "White peg: a ball in a wrong place.", "Each ball counts only once."};
    const bool roomy = area.width() >= 204 && area.height() >= 92;
    const Font& font = roomy ? fonts::body : fonts::small;
    const int words = 4 * line_pitch(font) + 3;
    const int example = std::clamp(area.height() - words, 24, 52) & ~1;
    area = area.centred({std::min(area.width() - 2, 204), words + example});
    scene.text(area.cut_top(line_pitch(font)).moved(0, -1), "Find the hidden code. For example:", font);
    draw_worked_example(scene, area.cut_top(example));
    area.cut_top(3);
    for (const char* rule : rules) {
        scene.text(area.cut_top(line_pitch(font)).moved(0, -1), rule, font);
    }
}

Rect draw_palette(Scene& scene, Rect area, const OpenRow& row) {
    for (int colour = 1; colour <= row.colours(); ++colour) {
        const Rect cell = area.cut_left(area.height() + 2);
        draw_in_tray(scene, cell.inset(1, 0), row, colour);
        scene.hotspot(cell, palette_spot + colour);
    }
    return area;
}

void draw_board_emblem(Scene& scene, const Rect& area, Turn turn, Colour ground) {
    const int pitch = std::min({area.width() / 5, area.height(), 44});
    Rect row = area.centred({5 * pitch, pitch});
    draw_code(scene, row.cut_left(4 * pitch + 2), turn.guess, 4, ground);
    draw_reply(scene, row, turn.reply, 4);
}

char digit_for(int colour) {
    return static_cast<char>(colour == 10 ? '0' : '0' + colour);
}

int palette_grid_height(int width, int colours) {
    const int keys = colours + 1;
    const int columns = palette_columns(width, keys);
    return (keys + columns - 1) / columns * std::min(width / columns, columns < keys ? finger_size + 2 : 40);
}

void draw_palette_grid(Scene& scene, const Rect& area, const OpenRow& row) {
    const int keys = row.colours() + 1;
    const int columns = palette_columns(area.width(), keys);
    const int rows = (keys + columns - 1) / columns;
    const Size size{area.width() / columns, area.height() / rows};
    const int side = std::min({size.width, size.height, 48}) - 2;
    const auto cell_at = [&](int index) {
        return Rect::at(area.corner(), size)
            .moved(index % columns * size.width, index / columns * size.height);
    };
    for (int colour = 1; colour <= row.colours(); ++colour) {
        draw_in_tray(scene, cell_at(colour - 1).centred({side, side}), row, colour);
        scene.hotspot(cell_at(colour - 1), palette_spot + colour);
    }
    const Rect corner = cell_at(rows * columns - 1);
    scene.box(corner.centred({side, side}), theme::panel, theme::quiet_ink);
    scene.text(corner, "Del", fonts::bold, theme::ink, Align::centre);
    scene.hotspot(corner, static_cast<int>(Key::backspace), Target::Zone::key);
}

}  // namespace clamshell::master
