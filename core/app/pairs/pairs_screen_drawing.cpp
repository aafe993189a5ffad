#include "core/app/pairs/pairs_screen.hpp"

namespace clamshell::app {

using namespace ui;

namespace {

const char* name_of_player(const pairs::Setup& setup, int player) {
    if (setup.against_computer()) {
        return player == 0 ? "You" : "Computer";
    }
    return player == 0 ? "Player 1" : "Player 2";
}

struct Outcome {
    const char* headline;
    Text score;
    Text remark;
};

Outcome outcome_alone(const pairs::Game& game) {
    if (game.status() == Status::lost) {
        return {"OUT OF MOVES", {"A game ends at {} moves.", {pairs::max_moves}}, {}};
    }
    const int misses = game.moves() - game.setup().board.pairs();
    return {"YOU WIN",
            {"{} move{s}. Par for this deal is {}.", {game.moves(), game.par()}},
            misses == 0 ? "Not a single miss!"
                        : Text("{} miss{es}, {} of them avoidable.", {misses, game.avoidable_misses()})};
}

Outcome outcome_of_duel(const pairs::Game& game) {
    const int lead = game.score(0) - game.score(1);
    const bool computer = game.setup().against_computer();
    Outcome outcome{
        "A DRAW",
        {"{} pair{s} to {}, in {} moves.",
         {std::max(game.score(0), game.score(1)), std::min(game.score(0), game.score(1)), game.moves()}},
        game.stalemate() ? "Stalemate: both players kept passing." : "Every pair has been found."};
    if (lead > 0) {
        outcome.headline = computer ? "YOU WIN" : "PLAYER 1 WINS";
    } else if (lead < 0) {
        outcome.headline = computer ? "THE COMPUTER WINS" : "PLAYER 2 WINS";
    }
    return outcome;
}

}  // namespace

Text PairsScreen::detail() const {
    const pairs::Game& game = slot_.game;
    const auto& [board, opponent, study] = game.setup();
    const Text size("{}×{}", {board.rows, board.cols});
    if (game.studying()) {
        return {"{}: study the cards before they are turned over", {size}};
    }
    if (game.setup().against_computer()) {
        return {"{} · {}", {size, pairs::opponent_names[static_cast<int>(opponent)]}};
    }
    if (opponent == pairs::Opponent::person) {
        return {"{}, two players", {size}};
    }
    return {game.moves() == 0 ? "{}: arrows and Enter, or type a cell such as 1,2" : "{}", {size}};
}

Text PairsScreen::summary() const {
    return {"{} pair{s} left", {slot_.game.pairs_left()}};
}

void PairsScreen::draw_emblem(Scene& scene, const Rect& area, Colour /*ground*/) const {
    Rect row = area.centred({3 * 42, 44});
    for (const CardState state : {CardState::up, CardState::down, CardState::up}) {
        draw_card(scene, row.cut_left(42).inset(2, 0), state, {}, save::Faces::pictures);
    }
}

void PairsScreen::draw_side(Scene& scene, SidePanel& side) const {
    const pairs::Game& game = slot_.game;
    if (!game.setup().solo()) {
        for (const int player : {0, 1}) {
            side.readout(name_of_player(game.setup(), player), text_of(game.score(player)),
                         playing() && game.player_to_move() == player);
        }
    }
    side.readout("Moves", text_of(game.moves()));
    side.readout("Pairs left", text_of(game.pairs_left()));
    if (game.setup().solo()) {
        side.readout("Par", text_of(game.par()));
    }
    if (playing()) {
        draw_typing(scene, side.take(22).inset(-2, 2));
    }
    if (game.setup().study) {
        side.flag("Kim's game");
    }
}

void PairsScreen::draw_typing(Scene& scene, const Rect& area) const {
    scene.box(area, typed_.empty() ? theme::main : theme::paper,
              typed_.empty() ? theme::main : theme::accent);
    const Rect line = area.inset(4, 0);
    if (typed_.empty()) {
        scene.text(line, Text("Cell {}", {name_of_cell(slot_.cursor)}), fonts::body, theme::paper);
        return;
    }
    // The end of a long line shows. No more than this many characters could fit.
    constexpr int most_that_fit = 16;
    std::string_view tail = typed_;
    tail.remove_prefix(std::max(typed_.size() - most_that_fit, 0));
    while (fonts::body.width(tail) > line.width() - 3) {
        tail.remove_prefix(1);
    }
    scene.text(line, tail, fonts::body);
    scene.fill(Rect::at({line.left + fonts::body.width(tail) + 1, line.top + 3}, {2, line.height() - 6}),
               theme::main);
}

void PairsScreen::draw(Scene& scene, const FrameLayout& layout) const {
    const bool player_moves = playing() && !slot_.game.computer_to_move() && !slot_.game.studying();
    draw_table(scene, layout.view, slot_.game, faces(),
               player_moves ? std::optional(slot_.cursor) : std::nullopt);
    if (!playing() && !outcome_hidden_) {
        draw_outcome(scene, layout.view);
    }
}

void PairsScreen::draw_outcome(Scene& scene, const Rect& view) const {
    const pairs::Game& game = slot_.game;
    const Outcome outcome = game.setup().solo() ? outcome_alone(game) : outcome_of_duel(game);
    const Colour colour = game.status() == Status::won ? theme::success : theme::warning;
    Rect area = view.centred({300, 96});
    scene.box(area, theme::paper, colour, 3);
    scene.hotspot(area, outcome_spot);
    area = area.inset(6, 8);
    scene.text(area.cut_top(28), outcome.headline, fonts::large, colour, Align::centre);
    scene.text(area.cut_top(18), outcome.score, fonts::body, theme::ink, Align::centre);
    scene.text(area.cut_top(18), outcome.remark, fonts::body, theme::ink, Align::centre);
    scene.text(area, "Esc shows the cards", fonts::small, theme::quiet_ink, Align::centre);
}

}  // namespace clamshell::app
