#include "core/games/pairs/views/pairs_screen.hpp"

#include <utility>

#include "core/games/pairs/outcome.hpp"
#include "core/games/pairs/typed_cells.hpp"
#include "core/shell/dealer.hpp"
#include "core/ui/confetti.hpp"
#include "core/ui/paragraph.hpp"

namespace clamshell::pairs {

using namespace shell;
using namespace ui;

namespace {

constexpr Command larger{"", {}, Symbol::larger};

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

void draw_as_large_as_fits(Scene& scene, const Rect& area, const Picture& picture) {
    scene.picture(area, picture, std::max(std::min(area.width(), area.height()) / picture.width, 1));
}

void draw_star(Scene& scene, const Rect& area) {
    constexpr int star = 2;
    draw_as_large_as_fits(scene, area, card_pictures[star]);
}

void describe_two(Description& out, const char* key, int first, int second) {
    const auto both = out.array(key);
    out.number(no_key, first);
    out.number(no_key, second);
}

}  // namespace

void PairsScreen::enter() {
    typed_ = {};
    outcome_hidden_ = false;
}

Faces PairsScreen::wanted_faces() const {
    return is_childs() ? Faces::pictures : static_cast<Faces>(game().settings[faces_setting]);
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
    if (command == *facts.tool) {
        shell().dealer().play(game(), Holder::child, number_of({presets.front()}));
    } else if (command != commands::accept) {
        const Board& board = deal().setup().board;
        deal_for_child(command == larger && is_for_children(board) ? presets[preset_of(board) + 1] : board);
    } else if (deal().studying()) {
        deal().end_study();
    } else if (!typed_.empty() && (!for_child() || typed_.view().find(',') != std::string_view::npos)) {
        flip_typed_cells();
    } else if (may_flip(deal().cursor)) {
        typed_ = {};
        turn_over({&deal().cursor, 1});
    }
}

void PairsScreen::deal_for_child(const Board& board) {
    const bool is_own = game().label.holder == Holder::own;
    if (is_own && !is_for_children(board)) {
        // As the player's own, it would lose its pictures and their buttons.
        shell().dealer().play(game(), Holder::child, number_of({board}));
    } else {
        shell().dealer().new_game(game(),
                                  number_of({board, Opponent::nobody, is_own && deal().setup().study}),
                                  is_own ? Holder::own : Holder::child);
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
        if (!typed_.full()) {
            typed_.append(character_of(key));
        }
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
    if (line.full()) {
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
        report({"{} is already {}",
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
        report({"A match: {}", {first_face}});
        shell().sound(sounds::match);
        return;
    }
    const Text passes =
        deal().passes() > 0 ? Text(" (pass {} of {})", {deal().passes(), stalemate_passes}) : "";
    report({"No match: {} and {}{}", {first_face, faces().name_of(*deal().showing(cell)), passes}});
}

/// The cards show it too, and a message would cover the scores, or be words to a child.
void PairsScreen::report(const Text& news) {
    if (deal().setup().solo() && has_keys() && !for_child()) {
        shell().say(news);
    } else {
        shell().announce(news);
    }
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

void PairsScreen::draw_emblem(Scene& scene, const Rect& area, Colour /*ground*/) const {
    const int side = std::min({area.width() / 3, area.height(), 72});
    Rect row = area.centred({3 * side, side});
    for (const CardState state : {CardState::up, CardState::down, CardState::up}) {
        draw_card(scene, row.cut_left(side).inset(1, 0), state, {}, {Board{}, Faces::pictures, Seed{}});
    }
}

void PairsScreen::add_duel_readouts(Indicators& indicators) const {
    for (const int player : {0, 1}) {
        indicators.readouts.push_back({name_of_player(deal().setup(), player), text_of(deal().score(player)),
                                       playing() && deal().player_to_move() == player});
    }
    if (playing() && deal().passes() > 0) {
        indicators.readouts.push_back({"Passes", {"{}/{}", {deal().passes(), stalemate_passes}}});
    }
    if (const auto [first, second] = deal().series().wins; deal().between_people() && first + second > 0) {
        indicators.readouts.push_back({"Series", {"{}-{}", {first, second}}});
    }
}

void PairsScreen::indicate(Indicators& indicators) const {
    indicators.detail = in_words(deal());
    if (deal().studying()) {
        indicators.detail = "Study the cards before they are turned over";
        indicators.brief = "Study the cards";
    } else if (deal().setup().solo() && for_child()) {
        indicators.detail = {};
    } else if (deal().setup().solo() && deal().moves() == 0 && has_keys()) {
        indicators.detail = {"{}: arrows and Enter, or type a cell such as 1,2", {indicators.detail}};
    }
    if (!deal().setup().solo()) {
        add_duel_readouts(indicators);
    }
    // A series or a run of passes matters more than these.
    if (indicators.readouts.size() <= 2) {
        indicators.readouts.push_back({"Moves", text_of(deal().moves())});
        if (playing()) {
            indicators.readouts.push_back({"Pairs left", text_of(deal().pairs_left())});
        }
    }
    if (deal().setup().solo() && !for_child()) {
        indicators.readouts.push_back({"Par", text_of(deal().par())});
    }
    indicators.inset_height = typed_.empty() || for_child() ? 0 : 22;
    indicators.inset_width = 48;
    if (deal().setup().study) {
        indicators.flags.push_back("Kim's game");
    } else if (deal().result().assisted) {
        indicators.flags.push_back("Assisted");
    }
}

void PairsScreen::draw_inset(Scene& scene, const Rect& room) const {
    const Rect area = room.inset(0, 2);
    scene.box(area, theme::paper, theme::accent);
    const Rect line = area.inset(4, 0);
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

void PairsScreen::draw(Scene& scene, const Layout& layout) const {
    if (!layout.inset.empty()) {
        draw_inset(scene, layout.inset);
    }
    const bool player_moves =
        playing() && !deal().computer_to_move() && !deal().studying() && (has_keys() || has_had_keys_);
    const Rect table = celebrating() ? draw_celebration(scene, layout.view) : layout.view;
    draw_cards(
        scene, table, deal(), faces(), has_keys() && !for_child(),
        player_moves ? std::optional(deal().cursor) : std::nullopt,
        {turning_.first(celebrating() ? 0 : turning_.size()), celebrating() ? 0 : shell().motion_frame()});
    if (celebrating()) {
        draw_confetti(scene, table, shell().motion_frame(), shell::motion_frames);
    } else if (!playing() && !outcome_hidden_) {
        draw_outcome(scene, layout.view);
    }
}

Rect PairsScreen::draw_celebration(Scene& scene, Rect view) const {
    scene.fill(view, theme::highlight);
    draw_confetti(scene, view, shell::motion_frames, shell::motion_frames);
    const bool upright = view.height() > view.width();
    const int side = std::min(
        {(upright ? view.width() : view.height()) / 3, std::max(view.width(), view.height()) / 5, 100});
    const auto next_of = [&](Rect& strip) { return upright ? strip.cut_left(side) : strip.cut_top(side); };

    Rect cheer = upright ? view.cut_top(side).centred({3 * side, side})
                         : view.cut_left(side).centred({side, 3 * side});
    draw_star(scene, next_of(cheer));
    draw_as_large_as_fits(scene, next_of(cheer), symbol_pictures[static_cast<int>(Symbol::smile)]);
    draw_star(scene, next_of(cheer));

    Rect buttons = upright ? view.cut_bottom(side).centred({2 * side, side})
                           : view.cut_right(side).centred({side, 2 * side});
    for (const Symbol symbol : {Symbol::again, Symbol::larger}) {
        const Rect area = next_of(buttons).inset(2, 2);
        scene.box(area, theme::paper, theme::ink, 2);
        scene.hotspot(area, symbol == Symbol::again ? again_spot : larger_spot);
        draw_as_large_as_fits(scene, area.inset(3, 3), symbol_pictures[static_cast<int>(symbol)]);
    }
    return view;
}

void PairsScreen::draw_outcome(Scene& scene, const Rect& view) const {
    const Outcome outcome = outcome_of(deal());
    const Colour colour = deal().status() == Status::won ? theme::success : theme::warning;
    const Rect panel = view.centred({std::min(view.width() - 4, 300), 96});
    scene.box(panel, theme::paper, colour, 3);
    scene.hotspot(panel, outcome_spot);
    Rect area = panel.inset(4, 8);
    Rect headline = area.cut_top(28);
    if (deal().status() == Status::won) {
        const int side = headline.width() - fonts::large.width(outcome.headline) >= 80 ? 36 : 18;
        draw_star(scene, headline.cut_left(side).inset(0, -2).moved(0, -2));
        draw_star(scene, headline.cut_right(side).inset(0, -2).moved(0, -2));
    }
    draw_fitted(scene, headline, outcome.headline, fonts::large, colour, Align::centre);
    draw_fitted(scene, area.cut_top(18), outcome.score, fonts::body, theme::ink, Align::centre);
    const Text remark =
        series_text(deal()).empty() || deal().stalemate() ? outcome.remark : series_text(deal());
    draw_fitted(scene, area.cut_top(18),
                daily_news_or(deal().replay() ? "This was practice, so it is not counted." : remark),
                fonts::body, theme::ink, Align::centre);
    const char* keys = for_child() ? "Esc shows the cards" : "ID {} · Esc shows the cards";
    scene.text(area, Text(has_keys() ? keys : "Tap to see the cards", {deal().id().text()}), fonts::small,
               theme::quiet_ink, Align::centre);
    if (deal().status() == Status::won) {
        draw_confetti(scene, panel, shell().motion_frame(), shell::motion_frames);
    }
}

void PairsScreen::share(const shell::Deal& finished, Description& out) {
    const auto& deal = static_cast<const Deal&>(finished);
    const Outcome outcome = outcome_of(deal);
    out.append(deal.setup().solo() ? Text("{}: ", {in_words(deal)})
                                   : Text("{}\n{}: ", {in_words(deal), outcome.headline}));
    out.append(Text("{}{}\n{}\n", {outcome.score, deal.helped() ? " (assisted)" : "", outcome.remark}));
}

void PairsScreen::describe(Description& out) const {
    static constexpr std::array names{"nobody", "person", "forgetful", "perfect", "optimal", "gentle"};
    const Board& board = deal().setup().board;
    out.number("rows", board.rows);
    out.number("cols", board.cols);
    out.text("status", name_of(deal().status()));
    out.number("moves", deal().moves());
    out.number("matched", board.pairs() - deal().pairs_left());
    {
        const auto cards = out.array("cards");
        for (Cell cell = 0; cell < board.cards(); ++cell) {
            const std::optional<Face> face = deal().showing(cell);
            out.text(no_key, face ? faces().name_of(*face) : Text("-"));
        }
    }
    describe_two(out, "cursor", deal().cursor / board.cols + 1, deal().cursor % board.cols + 1);
    out.text("typed", typed_);
    out.text("opponent", names[static_cast<int>(deal().setup().opponent)]);
    out.flag("studying", deal().studying());
    if (!deal().setup().solo()) {
        out.number("player", deal().player_to_move() + 1);
        describe_two(out, "scores", deal().score(0), deal().score(1));
        if (deal().between_people()) {
            describe_two(out, "series", deal().series().wins[0], deal().series().wins[1]);
        }
        const auto owners = out.array("owners");
        for (Cell cell = 0; cell < board.cards(); ++cell) {
            out.number(no_key, deal().matched(cell) ? deal().owner(cell) + 1 : 0);
        }
        return;
    }
    out.number("par", deal().par());
    // During play this would tell what the player has forgotten.
    if (!playing()) {
        out.number("avoidable", deal().avoidable_misses());
    }
}

Text PairsScreen::spot_name(int spot) const {
    return spot < 0 ? std::array{"Show the cards", "Again", "Larger"}[-spot - 1] : card_in_words("Row", spot);
}

Text PairsScreen::card_in_words(const char* before, Cell cell) const {
    const int cols = deal().setup().board.cols;
    const std::optional<Face> face = deal().showing(cell);
    return {"{} {}, column {}: {}{}",
            {before, cell / cols + 1, cell % cols + 1, face ? faces().name_of(*face) : "face down",
             deal().matched(cell) ? ", matched" : ""}};
}

void PairsScreen::speak(Speech& speech) const {
    const Board& board = deal().setup().board;
    const auto say_card = [&](const char* before, Cell cell) { speech.say(card_in_words(before, cell)); };
    const auto say_turned = [&](Cell cell) {
        if (cell != deal().cursor || !playing()) {
            say_card("Turned up row", cell);
        }
    };
    speech.say(Text("{} rows of {} cards", {board.rows, board.cols}));
    for (Cell cell = 0; deal().studying() && cell < board.cards(); ++cell) {
        say_card("Row", cell);
    }
    if (const std::optional<Cell> open = deal().open_card()) {
        say_turned(*open);
    } else if (!deal().record().empty() && deal().showing(deal().record().back().first)) {
        say_turned(deal().record().back().first);
        say_turned(deal().record().back().second);
    }
    if (!playing()) {
        const Outcome outcome = outcome_of(deal());
        speech.say(outcome.headline);
        speech.say(outcome.score);
        speech.say(outcome.remark);
        speech.say(daily_news_or(series_text(deal())));
        return;
    }
    speech.say(deal().summary());
    if (!deal().setup().solo()) {
        speech.say(Text("{} to {}. {} to move", {deal().score(0), deal().score(1),
                                                 name_of_player(deal().setup(), deal().player_to_move())}));
    }
    say_card("Row", deal().cursor);
    speech.say(typed_);
}

}  // namespace clamshell::pairs
