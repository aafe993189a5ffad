#include "core/games/pairs/views/pairs_screen.hpp"

#include <utility>

#include "core/games/pairs/typed_cells.hpp"
#include "core/shell/dealer.hpp"

namespace clamshell::pairs {

using namespace shell;

namespace {

constexpr Command larger{"", {}, ui::Symbol::larger};

/// Between one of the computer's cards and the next, by the pace setting.
constexpr std::array<Milliseconds, 3> pauses{2000, 1200, 600};

constexpr Milliseconds study_time(const Board& board) {
    return std::clamp(200 * board.cards(), 5000, 10000);
}

Text complaint_about(TypingFault fault, const Board& board) {
    switch (fault) {
    case TypingFault::no_such_row:
        return {"No such row: the rows are 1 to {}", {board.rows}};
    case TypingFault::no_such_column:
        return {"No such column: the columns are 1 to {}", {board.cols}};
    case TypingFault::too_many:
        return "Type one cell or two, no more";
    case TypingFault::same_cell:
        return "That is the same card twice";
    default:
        return "Type a cell as row,column, such as 1,2";
    }
}

}  // namespace

void PairsScreen::enter() {
    typed_ = {};
    outcome_hidden_ = false;
}

Faces PairsScreen::wanted_faces() const {
    return is_childs() ? Faces::pictures : static_cast<Faces>(game().settings[faces_setting]);
}

void PairsScreen::open_tool() {
    shell().dealer().play(game(), Holder::child, number_of({presets.front()}));
}

Actions PairsScreen::actions() const {
    const Action set_up = is_childs() ? Action{} : Action{"Set up", &commands::set_up};
    if (celebrating()) {
        return {.primary = {"Again", &commands::again, Audience::keyboard},
                .secondary = {"Larger", &larger, Audience::keyboard},
                .tertiary = set_up,
                .cancel = way_out()};
    }
    const Action move{deal().studying() ? "Start" : "Flip", &commands::accept,
                      deal().studying() ? Audience::all : Audience::keyboard};
    return {.primary = playing() ? move : Action{"New game", &commands::new_game},
            .secondary = playing() ? set_up : after_daily_or(set_up),
            .tertiary = playing() ? Action{"Help", &commands::help} : Action{"Share", &commands::share},
            .cancel = way_out()};
}

Refusal PairsScreen::refusal(const Command& command) const {
    if (command != commands::accept) {
        return nullptr;
    }
    if (!playing()) {
        return "The game is over";
    }
    return deal().computer_to_move() ? "It is the computer's turn" : nullptr;
}

void PairsScreen::run(const Command& command) {
    if (command != commands::accept) {
        const Board& board = deal().setup().board;
        const Board next =
            command == larger && is_for_children(board) ? presets[preset_of(board) + 1] : board;
        const bool is_own = game().label.holder == Holder::own;
        shell().dealer().new_game(game(), number_of({next, Opponent::nobody, is_own && deal().setup().study}),
                                  is_own ? Holder::own : Holder::child);
    } else if (deal().studying()) {
        deal().end_study();
    } else if (!typed_.empty() && (!for_child() || typed_.view().find(',') != std::string_view::npos)) {
        flip_typed_cells();
    } else if (may_flip(deal().cursor)) {
        typed_ = {};
        turn_over({&deal().cursor, 1});
    }
}

void PairsScreen::handle_key(Key key) {
    if (letter_of(key) == 'Q' && !for_child()) {
        shell().run(commands::home);
    } else if (!playing()) {
        outcome_hidden_ ^= key == Key::escape;
    } else if (key == Key::space && (typed_.empty() || for_child())) {
        // For a child, Space turns the cell that has been typed or, after stray keys, the one at the cursor.
        typed_ = parse_cells(typed_, deal().setup().board).fault == TypingFault::none ? typed_ : Text();
        shell().run(commands::accept);
    } else if (key == Key::backspace) {
        typed_.pop_back();
    } else if (key == Key::escape) {
        typed_ = {};
    } else if (character_of(key) != '\0') {
        typed_.append(character_of(key));
    } else {
        move_cursor(direction_of(key));
    }
}

void PairsScreen::handle_tap(int spot) {
    if (spot == again_spot || spot == larger_spot) {
        run(spot == again_spot ? commands::again : larger);
    } else if (!playing()) {
        outcome_hidden_ = !outcome_hidden_;
    } else {
        typed_ = {};
        deal().cursor = spot;
        shell().run(commands::accept);
    }
    if (deal().miss_showing() || !playing()) {
        shell().ignore_second_tap();
    }
}

void PairsScreen::move_cursor(Point step) {
    const auto [rows, cols] = deal().setup().board;
    const Device& device = shell().device();
    step =
        is_turned({rows, cols}, device, shell().frame().view(device.screen)) ? Point{step.y, step.x} : step;
    has_had_keys_ = true;
    const int row = std::clamp(deal().cursor / cols + step.y, 0, rows - 1);
    deal().cursor = row * cols + std::clamp(deal().cursor % cols + step.x, 0, cols - 1);
}

void PairsScreen::flip_typed_cells() {
    const Text line = std::exchange(typed_, {});
    const Board& board = deal().setup().board;
    const auto [fault, cells] = parse_cells(line, board);
    if (line.size() == Text::capacity) {
        shell().say("That is too long to be a cell");
    } else if (fault != TypingFault::none) {
        shell().say(complaint_about(fault, board));
    } else if (cells.full() && deal().open_card()) {
        shell().say("One card is already up: type one more cell");
    } else if (may_flip(cells[0]) && may_flip(cells.back())) {
        turn_over(cells.all());
    }
}

Text PairsScreen::name_of_cell(Cell cell) const {
    const int cols = deal().setup().board.cols;
    return {"{},{}", {cell / cols + 1, cell % cols + 1}};
}

bool PairsScreen::may_flip(Cell cell) {
    const Obstacle obstacle = deal().obstacle_to(cell);
    if (obstacle != Obstacle::none) {
        shell().say({"{} is already {}",
                     {for_child() ? "That card" : Text("Card {}", {name_of_cell(cell)}),
                      obstacle == Obstacle::matched ? "matched" : "up"}});
    }
    return obstacle == Obstacle::none;
}

void PairsScreen::turn_over(std::span<const Cell> cells) {
    turning_.clear();
    for (const Cell cell : cells) {
        turning_.push_back(cell);
        flip(cell);
    }
    shell().start_motion();
}

void PairsScreen::flip(Cell cell) {
    const std::optional<Cell> first = deal().open_card();
    deal().flip(cell);
    if (!first) {
        return;
    }
    const Text first_face = faces().name_of(*deal().showing(*first));
    if (!deal().miss_showing()) {
        shell().say({"A match: {}", {first_face}});
        shell().sound(sounds::match);
        return;
    }
    const Text passes =
        deal().passes() > 0 ? Text(" (pass {} of {})", {deal().passes(), stalemate_passes}) : "";
    shell().say({"No match: {} and {}{}", {first_face, faces().name_of(*deal().showing(cell)), passes}});
}

std::optional<Milliseconds> PairsScreen::delay() const {
    if (deal().studying()) {
        return study_time(deal().setup().board);
    }
    if (deal().computer_to_move()) {
        return pauses[game().settings[pace_setting]];
    }
    return std::nullopt;
}

void PairsScreen::tick() {
    if (deal().studying()) {
        deal().end_study();
    } else {
        turn_over(std::array{deal().computer_choice()});
    }
}

}  // namespace clamshell::pairs
