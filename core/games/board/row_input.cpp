#include "core/games/board/row_input.hpp"

#include "core/games/board/pieces.hpp"
#include "core/games/board/words.hpp"

namespace clamshell::master {
namespace {

int colour_at(const OpenRow& row, std::optional<int> spot) {
    if (RowInput::is_place(spot)) {
        return row.balls()[*spot];
    }
    return spot && *spot <= earlier_ball_spot + max_colours ? *spot % palette_spot : 0;
}

}  // namespace

bool RowInput::handle_key(OpenRow& row, Key key) {
    const Point arrow = direction_of(key);
    if (const std::optional<int> digit = digit_of(key)) {
        return place(row, colour_of_digit(*digit));
    }
    if (arrow.x != 0) {
        row.move_to(row.cursor() + arrow.x);
    } else if (arrow.y != 0) {
        row.cycle(-arrow.y);
    } else if (key == Key::backspace || key == Key::forward_delete) {
        row.erase();
    }
    return false;
}

bool RowInput::handle_tap(OpenRow& row, int spot) {
    if (spot == row.cursor()) {
        row.cycle(1);
    } else if (is_place(spot)) {
        row.move_to(spot);
    } else if (spot < earlier_ball_spot) {
        return place(row, spot - palette_spot);
    }
    return false;
}

bool RowInput::place(OpenRow& row, int colour) {
    if (colour > row.colours()) {
        shell_.say({"This game has colours 1 to {}", {row.colours()}});
        return false;
    }
    if (crossing_) {
        cross(row, colour);
        return false;
    }
    const int at = row.cursor();
    const bool overwrites = row.balls()[at] != 0;
    row.place(colour);
    // Someone who types a whole code comes to the end of the row early, and writes over the last ball.
    const bool at_end = row.cursor() == at;
    for (int held = row.pegs() - 1; held >= 0; --held) {
        if (row.held(held) && (held == at + 1 || (overwrites && at_end && held != at))) {
            shell_.say({"Held ball {} was skipped", {held + 1}});
        }
    }
    return at_end;
}

void RowInput::ask_to_cross() {
    asked_to_cross_ = true;
    shell_.say(shell_.device().has_keys() ? "Cross out which colour?" : "Tap a colour to cross it out");
}

bool RowInput::is_in_tray(std::optional<int> spot) {
    return spot > palette_spot && spot < earlier_ball_spot;
}

bool RowInput::cross_by_gesture(OpenRow& row, const ui::Gesture& gesture) {
    using enum ui::Gesture::Kind;
    if (!is_in_tray(gesture.spot) || (gesture.kind != right_click && gesture.kind != long_press)) {
        return false;
    }
    if (grip_.colour != 0) {
        row = grip_.before;  // A pen has placed the ball already.
    }
    grip_ = {};
    cross(row, *gesture.spot - palette_spot);
    return true;
}

void RowInput::cross(OpenRow& row, int colour) {
    row.toggle_cross(colour);
    shell_.say({row.crossed_out(colour) ? "Colour {} is crossed out" : "Colour {} is back", {colour % 10}});
}

bool RowInput::handle_gesture(OpenRow& row, const ui::Gesture& gesture) {
    using Kind = ui::Gesture::Kind;
    const auto [kind, position, spot] = gesture;
    if (gesture.wheel() != 0 && is_place(spot)) {
        row.move_to(*spot);
        row.cycle(-gesture.wheel());
    } else if (kind == Kind::let_go) {
        let_go();
    } else if (kind == Kind::grab) {
        grip_ = {colour_at(row, spot), is_place(spot) ? spot : std::nullopt, position, false, row};
    }
    if (grip_.colour == 0 || (kind != Kind::drag && kind != Kind::drop)) {
        return false;
    }
    grip_.moved = true;
    grip_.position = position;
    row = grip_.before;
    if (kind == Kind::drop) {
        drop(row, spot);
        let_go();
    }
    return true;
}

// Within the row, two balls change places.
void RowInput::drop(OpenRow& row, std::optional<int> spot) const {
    if (grip_.place) {
        row.set(*grip_.place, is_place(spot) ? row.balls()[*spot] : 0);
        row.move_to(*grip_.place);
    }
    if (is_place(spot)) {
        row.move_to(*spot);
        row.place(grip_.colour);
    }
}

void RowInput::draw(ui::Scene& scene, const Rect& bounds, int size) const {
    if (grip_.moved) {
        const Point corner{std::clamp(grip_.position.x - size / 2, bounds.left, bounds.right - size),
                           std::clamp(grip_.position.y - size / 2, bounds.top, bounds.bottom - size)};
        draw_ball(scene, Rect::at(corner, {size, size}), grip_.colour, ui::theme::panel);
    }
}

Text name_of_spot(const OpenRow& row, int spot) {
    if (!RowInput::is_place(spot)) {
        const int colour = spot - palette_spot;
        return RowInput::is_in_tray(spot)
                   ? Text(row.crossed_out(colour) ? "Ball {}, crossed out" : "Ball {}", {colour % 10})
                   : Text();
    }
    Code ball;
    ball.set(0, row.balls()[spot]);
    return {"Place {}: {}{}", {spot + 1, in_words(ball, 1), row.held(spot) ? ", held" : ""}};
}

void speak_row(shell::Speech& speech, const OpenRow& row) {
    speech.say(Text("Row {}", {in_words(row.balls(), row.pegs())}));
    speech.say(name_of_spot(row, row.cursor()));
}

}  // namespace clamshell::master
