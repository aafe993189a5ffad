#include "core/app/master/codemaker_screen.hpp"

namespace clamshell::app {

using namespace ui;

Text CodemakerScreen::summary() const {
    return {"Turn {} of {}", {slot_.game.played() + 1, slot_.game.setup().turns}};
}

void CodemakerScreen::draw_emblem(Scene& scene, const Rect& area, Colour ground) const {
    draw_board_emblem(scene, area, {master::Code(0x655300), {1, 2}}, ground);
}

void CodemakerScreen::draw_side(Scene& scene, SidePanel& side) const {
    const master::CodemakerGame& game = slot_.game;
    side.readout("Turn", Text("{}/{}", {game.played() + (game.over() ? 0 : 1), game.setup().turns}));
    side.readout("Codes left", remaining() ? text_of(*remaining()) : Text());
    draw_peg_legend(scene, side);
}

void CodemakerScreen::draw(Scene& scene, const FrameLayout& layout) const {
    const Board board(layout.view, slot_.game.setup());
    draw_rows(scene, board);
    if (phase_ == Phase::cracked) {
        const Rect spare = board.draw_outcome(
            scene, "CODE BROKEN", Text("The computer took {} turn{s}.", {slot_.game.played()}), false);
        draw_code(scene, spare, slot_.game.turns().back().guess, pegs(), Board::outcome_ground(false));
    } else if (phase_ == Phase::survived) {
        board.draw_outcome(scene, "YOU WIN", "The computer has run out of turns.", true);
    } else {
        Rect tray = board.tray();
        draw_field(scene, tray.cut_left(tray.width() / 2), Field::right);
        draw_field(scene, tray.moved(2, 0), Field::wrong);
        draw_advice(scene, board);
    }
}

void CodemakerScreen::draw_rows(Scene& scene, const Board& board) const {
    const master::CodemakerGame& game = slot_.game;
    const int at_fault = phase_ == Phase::contradiction ? turn_at_fault() : -1;
    for (int turn = 0; turn < game.setup().turns; ++turn) {
        Board::Row row;
        if (turn < game.played()) {
            row = {game.turns()[turn].guess, game.turns()[turn].reply};
        } else if (turn == game.played() && phase_ == Phase::asking) {
            row.balls = guess_;
        }
        if (editing() && turn <= last_turn()) {
            scene.hotspot(board.row_area(turn), turn);
        }
        if (editing() && turn == turn_) {
            row.reply = reply_;
            row.mark = Board::Mark::open;
        }
        if (turn == at_fault) {
            row.mark = Board::Mark::at_fault;
        }
        board.draw_row(scene, turn, row);
    }
}

void CodemakerScreen::draw_field(Scene& scene, Rect area, Field field) const {
    const bool right = field == Field::right;
    const bool focused = editing() && field == field_;
    const Colour chosen_ground = focused ? theme::main : theme::pale;
    const Colour ink = editing() ? theme::ink : theme::dimmed_ink;
    area = area.centred({area.width(), 22});
    scene.text(area.cut_left(right ? 70 : 78).moved(2, 0), right ? "Right place" : "Wrong place", fonts::body,
               focused ? theme::ink : theme::quiet_ink);
    for (int count = 0; count <= pegs(); ++count) {
        const Rect key = area.cut_left(pegs() > 4 ? 20 : 26).inset(1, 0);
        const bool chosen = editing() && count == (right ? reply_.right : reply_.wrong);
        scene.box(key, chosen ? chosen_ground : theme::panel, chosen ? theme::ink : theme::rule);
        scene.text(key, text_of(count), fonts::bold, chosen && focused ? theme::paper : ink, Align::centre);
        if (editing()) {
            scene.hotspot(key, (right ? right_spot : wrong_spot) + count);
        }
    }
}

void CodemakerScreen::draw_advice(Scene& scene, const Board& board) const {
    if (busy()) {
        const int searched = phase_ == Phase::guessing ? solver_.hint.percent() : solver_.fault.percent();
        board.draw_progress(scene, "The computer is thinking.", phase_ == Phase::counting ? 0 : searched);
    } else if (phase_ == Phase::contradiction && turn_ == turn_at_fault()) {
        const std::optional<master::Reply> likely = solver_.fault.likely_reply();
        board.draw_status(
            scene,
            likely ? Text("No code fits. Should turn {} be {} right and {} wrong? Tab tries another.",
                          {turn_ + 1, likely->right, likely->wrong})
                   : Text("No code fits, and more than one reply is wrong. Check turn {}.", {turn_ + 1}),
            true);
    } else if (turn_ < slot_.game.played()) {
        board.draw_status(
            scene, Text("Correcting turn {}: type both numbers, then Enter. Esc goes back.", {turn_ + 1}));
    } else if (turn_ == 0) {
        board.draw_status(scene, "Think of a code. Score this guess: type both numbers, then Enter.");
    } else {
        board.draw_status(scene, "Score this guess: type both numbers, then Enter.");
    }
}

}  // namespace clamshell::app
