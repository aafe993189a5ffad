#include "core/games/board/board.hpp"

#include <array>

#include "core/shell/view.hpp"
#include "core/ui/confetti.hpp"
#include "core/ui/left_out.hpp"
#include "core/ui/paragraph.hpp"

namespace clamshell::master {

using namespace ui;

namespace {

constexpr Colour held_ground{0xAAB};

constexpr int number_width = 18;
constexpr int remaining_width = 36;
constexpr int narrowest_rows = 164;
constexpr int outcome_width = 96;

int margin_of_ball(int pitch) {
    return pitch < 20 ? 1 : 2;
}

/// Its label goes beside it, or else beneath.
void draw_count(Scene& scene, const Rect& area, int codes) {
    if (const bool fits = codes < 1000; fits || area.height() < 18) {
        scene.text(area, Text(fits ? "{} left" : "{}", {codes}), fonts::small, theme::main, Align::right);
    } else {
        scene.text(area.moved(0, -4), text_of(codes), fonts::small, theme::main, Align::right);
        scene.text(area.moved(0, 5), "left", fonts::small, theme::main, Align::right);
    }
}

Colour ground_of(Board::Mark mark) {
    if (mark == Board::Mark::none) {
        return theme::panel;
    }
    return mark == Board::Mark::open ? theme::highlight : theme::warning_ground;
}

// These two draw the words of an outcome, and give the place for its code.
Rect put_side_by_side(Scene& scene, const Rect& panel, const Board::Outcome& outcome, int pegs, bool low,
                      Colour colour) {
    const int pitch = panel.width() < 440 ? 22 : 28;
    Rect area = panel.centred({panel.width() - 16, low ? 28 : 34});
    const Rect place = area.cut_right(pegs * pitch).centred({pegs * pitch, pitch});
    area.cut_right(pegs > 0 ? 6 : 0);
    Rect top = area.cut_top(low ? 14 : 20);
    const Font& font = low ? fonts::bold : fonts::large;
    scene.text(top.cut_left(font.width(outcome.headline)), outcome.headline, font, colour);
    draw_fitted(scene, top, outcome.id, fonts::body, theme::quiet_ink, Align::right);
    draw_fitted(scene, area, outcome.detail, fonts::body);
    return place;
}

Rect put_in_a_column(Scene& scene, Rect area, const Board::Outcome& outcome, int pegs, Colour colour) {
    const int pitch = pegs > 0 ? std::min(area.width() / pegs, 24) : 0;
    const Font& font =
        fonts::body.width(outcome.detail) <= area.width() || area.height() > 100 ? fonts::body : fonts::small;
    area =
        area.centred({area.width(), 20 + pitch + paragraph_size(outcome.detail, font, area.width()).height});
    draw_fitted(scene, area.cut_top(18), outcome.headline, fonts::large, colour, Align::centre);
    const Rect place = area.cut_top(pegs > 0 ? pitch + 2 : 0).centred({pegs * pitch, pitch});
    flow_paragraph(scene, area, outcome.detail, font, theme::ink, Align::centre);
    return place;
}

}  // namespace

Rect Board::put_keypad_below(Rect area, int colours, Keys keys) {
    const bool over = open_turn_ < 0;
    // With a wider margin, six colours and their key would take two rows on the narrowest phone.
    const int height = std::max(palette_grid_height(area.width() - 2, colours),
                                (keys == Keys::colours ? 1 : 2) * (target_ + 2));
    tray_ = area.cut_bottom(over ? 44 : height).inset(over ? 2 : 1, 0);
    status_ = area.cut_bottom(24).inset(4, 0);
    return area;
}

Rect Board::put_keypad_beside(Rect area, int colours, Keys keys) {
    const bool over = open_turn_ < 0;
    const int line = (pegs_ + 1) * target_;
    int width = std::clamp(area.width() - line - 14, over ? outcome_width : 2 * target_ + 4,
                           std::min(area.width() / 2, area.width() - narrowest_rows));
    // A reply's keys stand in two columns where two lines of them would not fit.
    const bool in_columns = keys == Keys::colours_and_replies && !over && width - 4 < line;
    width = in_columns ? std::min(width, 4 * target_ + 4) : width;
    Rect side = area.cut_right(width).inset(2, 0);
    const int height =
        std::max(palette_grid_height(side.width(), colours), keys == Keys::colours ? 0 : 2 * (target_ + 16));
    tray_ = side.cut_bottom(in_columns ? side.height() : std::min(height, side.height()));
    status_ = side.inset(2, 2);
    if (!over && (status_.width() < 110 || status_.height() < 48)) {
        status_ = area.cut_bottom(area.width() >= 212 ? 24 : 34).inset(4, 0);
    }
    return area;
}

void Board::lay_out_rows(const Rect& area) {
    constexpr int lowest_unused = 12;
    const int open_rows = open_turn_ < 0 ? 0 : 1;
    const int tallest = std::clamp(area.height() / rows_, target_ + 2, 44);
    const int played = used_rows_ - open_rows;
    const int for_played = area.height() - open_rows * tallest;
    const int height = std::min(for_played / std::max(played, 1), tallest);
    const int over = for_played - played * height;
    const int unused = std::min(rows_ - used_rows_, over / lowest_unused);
    unused_height_ = unused > 0 ? std::min(over / unused, height) : 0;
    open_height_ = open_rows > 0 ? tallest : height;
    open_ball_ = open_height_ - 2;
    rows_ = rows_per_column_ = used_rows_ + unused;
    room_ = area;
    first_row_ = area.centred({area.width(), area.height() - over + unused * unused_height_}).cut_top(height);
    const int trimmings = 11 + number_width +
                          roomy_reply_width(pegs_, height - 2, area.width() < 200 ? 9 : 11) + remaining_width;
    pitch_ = std::min((area.width() - trimmings) / pegs_, std::max(height, target_ + 4));
}

Board::Board(const Layout& layout, const Setup& setup, int open_turn, int used_rows, Keys keys)
    : target_(layout.sizes().target),
      open_turn_(open_turn),
      used_rows_(used_rows),
      rows_(setup.turns),
      pegs_(setup.space.pegs) {
    if (has_strips()) {
        lay_out_over_strips(layout.view, setup);
        return;
    }
    const Rect area = layout.view.inset(0, 1);
    const bool below = area.height() > area.width() || (open_turn < 0 && area.width() < 200 + outcome_width);
    lay_out_rows(below ? put_keypad_below(area, setup.space.colours, keys)
                       : put_keypad_beside(area, setup.space.colours, keys));
}

void Board::lay_out_over_strips(const Rect& view, const Setup& setup) {
    struct Heights {
        int least_view;
        int status;
        int tray;
        int tallest_row;
    };
    static constexpr std::array<Heights, 4> all{
        {{400, 22, 46, 44}, {200, 19, 32, 36}, {160, 16, 28, 36}, {0, 15, 21, 28}}};
    const Heights& heights = *std::find_if(
        all.begin(), all.end(), [&](const Heights& each) { return view.height() >= each.least_view; });
    const bool tall = &heights == all.data();
    Rect area = view.inset(2, 0);
    if (tall) {
        area = area.centred({std::min(area.width(), 456), area.height()});
    }
    status_ = area.cut_bottom(heights.status).inset(4, 0);
    tray_ = area.cut_bottom(heights.tray).inset(2, 0);
    area.cut_top(2);

    const int columns = setup.turns <= 5 || tall ? 1 : 2;
    rows_per_column_ = (setup.turns + columns - 1) / columns;
    const int height = std::min(area.height() / rows_per_column_, heights.tallest_row) & ~1;
    const int trimmings = 10 + number_width + roomy_reply_width(pegs_, height - 2, 8) + remaining_width;
    const Size row{tall ? trimmings + pegs_ * height + 16 : area.width() / 2, height};
    first_row_ = Rect::at(area.centred({columns * row.width, rows_per_column_ * row.height}).corner(), row);
    pitch_ = std::min((row.width - trimmings) / pegs_, row.height) & ~1;
    open_height_ = open_ball_ = unused_height_ = height;
    room_ = area;
}

Rect Board::row_area(int turn) const {
    const bool second_column = turn >= rows_per_column_;
    const int down = second_column ? turn - rows_per_column_ : turn;
    Rect area = first_row_.moved(second_column ? first_row_.width() : 0, down * first_row_.height());
    if (open_turn_ >= 0 && turn >= open_turn_) {
        const int more = open_height_ - first_row_.height();
        area = {area.left, area.top + (turn > open_turn_ ? more : 0), area.right, area.bottom + more};
    }
    if (turn >= used_rows_) {
        const int less = first_row_.height() - unused_height_;
        area = area.moved(0, (used_rows_ - turn) * less).cut_top(unused_height_);
    }
    return area.inset(2, area.height() < 16 ? 0 : 1);
}

Rect Board::spare_room() const {
    if (rows_per_column_ < rows_) {
        return {first_row_.right + 4, room_.top, room_.right, room_.bottom};
    }
    return {room_.left + 2, row_area(0).bottom + 2, room_.right - 2, room_.bottom};
}

int Board::ball_size() const {
    return std::max(pitch_ - 2 * margin_of_ball(pitch_), target_);
}

Rect Board::draw_places(Scene& scene, Rect cell, const Row& row, int pegs, Colour ground) {
    const int pitch = cell.width();
    const int margin = margin_of_ball(cell.height());
    for (int place = 0; place < pegs; ++place, cell = cell.moved(pitch, 0)) {
        const Rect ball = cell.centred({cell.height(), cell.height()}).inset(margin, margin);
        Colour behind = ground;
        const bool held = (row.held >> place & 1) != 0;
        if (held || place == row.cursor) {
            behind = held ? held_ground : theme::paper;
            scene.box(ball.inset(-2, -2), behind, theme::ink, place == row.cursor ? 2 : 1);
        }
        // A shape that touched the cursor would merge with it.
        const int gap = scene.in_greys() && place == row.cursor && ball.width() >= 16 ? 1 : 0;
        draw_ball(scene, ball.inset(gap, gap), row.balls[place], behind);
        if (row.touch != Touch::none) {
            scene.hotspot(cell, row.touch == Touch::places ? place : earlier_ball_spot + row.balls[place]);
        }
    }
    return cell;
}

void Board::draw_row(Scene& scene, int turn, const Row& row) const {
    Rect area = row_area(turn);
    const Colour ground = ground_of(row.mark);
    const Colour border = row.mark == Mark::at_fault ? theme::warning : theme::quiet_ink;
    scene.box(area, ground, row.mark == Mark::none ? ground : border);
    // The open row gives up its number and its count before its places are too small to tap.
    const bool large = turn == open_turn_ && pitch_ < target_;
    const int pitch = large ? std::min(target_, area.width() / pegs_) : pitch_;
    const Rect number =
        area.cut_left(area.width() - pegs_ * pitch < number_width + (row.reply ? 28 : 0) ? 0 : number_width);
    Colour ink = row.mark == Mark::none ? theme::quiet_ink : theme::ink;
    if (row.flagged) {
        scene.box(number.inset(1, 0), theme::warning, theme::warning);
        ink = theme::paper;
    }
    if (row.numbered && !number.empty()) {
        scene.text(number, text_of(turn + 1), fonts::small, ink, Align::centre);
    }

    const int height = turn < used_rows_ ? first_row_.height() : unused_height_;
    const int side = std::min(pitch, turn == open_turn_ ? open_ball_ : height);
    const Rect first = Rect::at({area.left, area.centre().y - side / 2}, {pitch, side});
    area.left = draw_places(scene, first, row, pegs_, ground).left + 3;
    if (!row.reply) {
        return;
    }
    if (turn != open_turn_ || has_strips()) {
        draw_reply_and_count(scene, area, row);
        return;
    }
    // The keypad shows this reply too.
    area = area.centred({area.width(), std::min(area.height(), 22)});
    if (area.width() >= roomy_reply_width(pegs_, area.height(), 10) + remaining_width + 2) {
        draw_reply_and_count(scene, area, row);
    } else if (area.width() > reply_width(pegs_, area.height())) {
        draw_reply(scene, area.cut_left(area.width() - 1), *row.reply, pegs_);
    }
}

void Board::draw_reply_and_count(Scene& scene, Rect area, const Row& row) const {
    area.cut_right(2);
    const Rect end = area.cut_right(remaining_width);
    if (area.width() < reply_width(pegs_, area.height())) {
        leave_out(scene, "A reply");
        return;
    }
    draw_reply(scene, area, *row.reply, pegs_);
    if (row.true_reply) {
        scene.text(end, Text("is {},{}", {row.true_reply->right, row.true_reply->wrong}), fonts::body,
                   theme::ink, Align::right);
    } else if (row.remaining) {
        draw_count(scene, end, *row.remaining);
    }
}

Rect Board::draw_palette(Scene& scene, const OpenRow& row) const {
    if (!has_strips()) {
        draw_palette_grid(scene, tray_, row);
        return {};
    }
    const int for_the_rest = 20 * pegs_ + 44;
    const int margin = tray_.height() < 28 ? 2 : pegs_ + row.colours() > 12 ? 8 : 4;
    const int size = std::min(tray_.height() - margin, (tray_.width() - for_the_rest) / row.colours() - 2);
    return master::draw_palette(scene, tray_.centred({tray_.width(), size & ~1}), row);
}

void Board::draw_tray(Scene& scene, const OpenRow& row) const {
    if (!draw_palette(scene, row).empty()) {
        draw_peg_legend(scene, Rect(tray_).cut_right(80));
    }
}

void Board::draw_status(Scene& scene, std::string_view text, bool warns) const {
    if (!has_strips()) {
        const Font& font = paragraph_size(text, fonts::body, status_.width()).height <= status_.height()
                               ? fonts::body
                               : fonts::small;
        if (paragraph_size(text, font, status_.width()).height <=
            std::min(status_.height(), 6 * line_pitch(font))) {
            scene.fill(status_.inset(-2, 0), warns ? theme::warning_ground : theme::paper);
            draw_paragraph(scene, status_.moved(0, -1), text, font, warns ? theme::ink : theme::quiet_ink,
                           Align::centre);
        } else {
            leave_out(scene, text);
        }
        return;
    }
    Rect line = status_.moved(0, -1);
    if (warns) {
        scene.box(line.inset(-3, 0), theme::warning_ground, theme::warning);
    }
    line = line.moved(0, line.height() < 16 ? -1 : 0);
    const Colour ink = warns ? theme::ink : theme::quiet_ink;
    if (const int width = fonts::body.width(text); width <= line.width()) {
        scene.text(line.cut_left(width), text, fonts::body, ink);  // No wider, so that a change paints less.
    } else {
        draw_fitted(scene, line, text, fonts::small, ink);
    }
}

void Board::draw_progress(Scene& scene, std::string_view text, int percent) const {
    Rect line = status_;
    if (has_strips()) {
        draw_status(scene, text);
        line = line.cut_right(160);
    }
    ui::draw_progress(scene, line.centred({line.width(), 10}).moved(0, -1), percent);
}

void Board::draw_outcome(Scene& scene, const Outcome& outcome, int motion_frame) const {
    const Colour colour = outcome.won ? theme::success : theme::warning;
    const Colour ground = outcome.won ? theme::success_ground : theme::warning_ground;
    Rect panel = tray_.joined_with(status_);
    const bool wide = panel.width() >= shell::wide_dialog;
    const bool low = tray_.height() < 28;
    if (wide) {
        panel = {tray_.left, panel.top + 1, tray_.right, panel.bottom - (low ? 1 : 3)};
    }
    scene.box(panel, ground, colour);
    const int pegs = outcome.code ? pegs_ : 0;
    const Rect place = wide ? put_side_by_side(scene, panel, outcome, pegs, low, colour)
                            : put_in_a_column(scene, panel.inset(3, 0), outcome, pegs, colour);
    draw_code(scene, place, outcome.code.value_or(Code{}), pegs, ground);
    draw_confetti(scene, panel, outcome.won ? motion_frame : 0, shell::motion_frames);
}

}  // namespace clamshell::master
