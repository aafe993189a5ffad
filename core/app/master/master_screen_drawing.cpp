#include "core/app/master/master_screen.hpp"

namespace clamshell::app {

using namespace ui;

Text MasterScreen::summary() const {
    return {"Turn {} of {}", {slot_.game.played() + 1, slot_.game.setup().turns}};
}

void MasterScreen::draw_emblem(Scene& scene, const Rect& area, Colour ground) const {
    draw_board_emblem(scene, area, {master::Code(0x123400), {2, 1}}, ground);
}

void MasterScreen::draw_side(Scene& scene, SidePanel& side) const {
    const master::Game& game = slot_.game;
    side.readout("Turn", Text("{}/{}", {game.played() + (playing() ? 1 : 0), game.setup().turns}));
    if (shell().state().settings.coach) {
        side.readout("Codes left", remaining() ? text_of(*remaining()) : Text());
    }
    draw_peg_legend(scene, side);
    if (game.assisted()) {
        side.flag("Assisted");
    }
}

void MasterScreen::draw(Scene& scene, const FrameLayout& layout) const {
    const Board board(layout.view, slot_.game.setup());
    draw_rows(scene, board);
    if (playing()) {
        draw_tray(scene, board);
        draw_advice(scene, board);
    } else {
        draw_outcome(scene, board);
    }
}

void MasterScreen::draw_rows(Scene& scene, const Board& board) const {
    const master::Game& game = slot_.game;
    for (int turn = 0; turn < game.setup().turns; ++turn) {
        Board::Row row;
        if (turn < game.played()) {
            row.balls = game.turns()[turn].guess;
            row.reply = game.turns()[turn].reply;
            if (shell().state().settings.coach) {
                row.remaining = remaining_after(turn + 1);
            }
        } else if (turn == game.played() && playing()) {
            row = {.balls = slot_.row.balls(), .mark = Board::Mark::open, .cursor = slot_.row.cursor()};
            for (int place = 0; place < game.setup().space.pegs; ++place) {
                row.held |= slot_.row.held(place) ? 1U << place : 0;
                scene.hotspot(board.place_area(turn, place), place);
            }
        }
        board.draw_row(scene, turn, row);
    }
}

void MasterScreen::draw_tray(Scene& scene, const Board& board) const {
    const auto& [pegs, colours, repeats] = slot_.game.setup().space;
    Rect tray = board.tray();
    const int pitch = tray.height() - (pegs + colours > 12 ? 8 : 4);
    tray = tray.centred({tray.width(), pitch});
    for (int colour = 1; colour <= colours; ++colour) {
        const Rect cell = tray.cut_left(pitch + 2);
        draw_ball(scene, cell.inset(1, 0), colour, theme::paper);
        scene.hotspot(cell, palette_spot + colour);
    }

    const Rect shield = tray.cut_right(pegs * 20 + 8);
    scene.box(shield, theme::deep, theme::deep);
    Rect hidden = shield.inset(4, 0);
    for (int place = 0; place < pegs; ++place) {
        scene.text(hidden.cut_left(20), "?", fonts::bold, theme::pale, Align::centre);
    }
    tray.cut_right(6);
    scene.text(tray.cut_right(30), "Code", fonts::body, theme::quiet_ink, Align::right);
}

void MasterScreen::draw_advice(Scene& scene, const Board& board) const {
    const master::CodeSpace& space = slot_.game.setup().space;
    const master::Code balls = slot_.row.balls();
    const master::Flaw flaw = master::flaw_in(balls, space);
    if (hinting_) {
        board.draw_progress(scene, "Looking for a hint. Esc cancels.",
                            counting_ ? 0 : solver_.hint.percent());
    } else if (probe_ == balls) {
        board.draw_status(scene,
                          "This hint is a probe: it cannot be the code, but its reply tells the most.");
    } else if (const std::optional<int> turn = contradicted_turn()) {
        board.draw_status(scene, Text("This row contradicts the reply to turn {}.", {*turn + 1}), true);
    } else if (flaw == master::Flaw::repeat) {
        board.draw_status(scene, "A colour is used twice.", true);
    } else if (flaw == master::Flaw::none) {
        board.draw_status(scene, "Press Enter to guess. Space holds a ball for the next turn.");
    } else if (space.colours == master::max_colours) {
        board.draw_status(scene, "Place balls with 1 to 9 and 0. Press ? for the rules.");
    } else {
        board.draw_status(scene, Text("Place balls with 1 to {}. Press ? for the rules.", {space.colours}));
    }
}

void MasterScreen::draw_outcome(Scene& scene, const Board& board) const {
    const master::Game& game = slot_.game;
    const bool won = game.status() == Status::won;
    const char* defeat = game.gave_up() ? "YOU GAVE UP" : "OUT OF TURNS";
    const Rect spare = board.draw_outcome(scene, won ? "YOU WIN" : defeat,
                                          won ? Text("You broke the code in {} turn{s}.", {game.played()})
                                              : Text("Here is the code that beat you."),
                                          won);
    draw_code(scene, spare, game.secret(), game.setup().space.pegs, Board::outcome_ground(won));
}

}  // namespace clamshell::app
