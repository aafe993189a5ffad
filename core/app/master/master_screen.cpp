#include "core/app/master/master_screen.hpp"

namespace clamshell::app {

std::optional<int> MasterScreen::remaining_after(int turns) const {
    return counting_ && turns > counted_turns_ ? std::nullopt
                                               : std::optional(solver_.census.remaining(turns));
}

std::optional<int> MasterScreen::contradicted_turn() const {
    if (!shell().state().settings.coach || !playing()) {
        return std::nullopt;
    }
    return master::contradicted_turn(slot_.row.balls(), slot_.game.setup().space.pegs, slot_.game.turns());
}

Progress MasterScreen::progress() const {
    if (!slot_.dealt) {
        return Progress::not_dealt;
    }
    if (!playing()) {
        return Progress::over;
    }
    return slot_.game.history().empty() ? Progress::no_moves : Progress::under_way;
}

GameId MasterScreen::id() const {
    return {.game = GameKind::master, .seed = slot_.game.seed(), .master = slot_.game.setup()};
}

void MasterScreen::deal(const GameId& id) {
    slot_ = {true, master::Game(id.master, id.seed), master::OpenRow(id.master.space)};
}

void MasterScreen::enter() {
    after_move();
    counted_turns_ = 0;
}

void MasterScreen::after_move() {
    if (!playing()) {
        slot_.row = master::OpenRow(slot_.game.setup().space);
    }
    const int sure_before = counting_ ? counted_turns_ : master::max_turns;
    counted_turns_ = std::clamp(slot_.game.played() - 1, 0, sure_before);
    solver_.census.start(slot_.game.setup().space, slot_.game.turns());
    counting_ = true;
    hinting_ = false;
    probe_.reset();
}

Buttons MasterScreen::buttons() const {
    if (!playing()) {
        return {{{{"Review", Command::review},
                  {"New game", Command::new_game},
                  {"Set up", Command::set_up},
                  {"Home", Command::home}}}};
    }
    // Until there is something to undo, its button offers the other boards.
    const bool fresh = slot_.game.history().empty() && !slot_.row.has_loose_balls();
    return {{{{"Guess", Command::accept},
              {"Hint", Command::hint},
              fresh ? Button{"Set up", Command::set_up} : Button{"Undo", Command::undo},
              {"Home", Command::home}}}};
}

std::span<const Command> MasterScreen::commands() const {
    static constexpr std::array list{Command::undo, Command::redo,    Command::hint,  Command::copy_guess,
                                     Command::hold, Command::give_up, Command::review};
    return list;
}

Refusal MasterScreen::refusal(Command command) const {
    const master::Game& game = slot_.game;
    const Refusal if_over = playing() ? nullptr : "The game is over";
    switch (command) {
    case Command::undo:
        return game.can_undo() || slot_.row.has_loose_balls() ? nullptr : "There is nothing to undo";
    case Command::redo:
        return game.can_redo() ? nullptr : "There is nothing to redo";
    case Command::review:
        if (playing()) {
            return "The review comes after the game";
        }
        return game.played() > 0 ? nullptr : "There are no guesses to review";
    case Command::copy_guess:
        return playing() && game.played() == 0 ? "There is no guess to copy yet" : if_over;
    case Command::hold:
        return playing() && slot_.row.balls()[slot_.row.cursor()] == 0 ? "There is no ball here to hold"
                                                                       : if_over;
    case Command::hint:
    case Command::give_up:
        return if_over;
    default:
        return nullptr;
    }
}

void MasterScreen::run(Command command) {
    master::Game& game = slot_.game;
    switch (command) {
    case Command::accept:
        guess();
        break;
    case Command::undo:
        undo();
        break;
    case Command::redo:
        game.redo();
        slot_.row.clear();
        shell().say(describe(game.turns().back().reply));
        after_move();
        break;
    case Command::hint:
        solver_.hint.start(game.setup().space, game.turns(), game.setup().turns - game.played());
        hinting_ = true;
        break;
    case Command::copy_guess:
        slot_.row.fill(game.turns().back().guess);
        break;
    case Command::hold:
        slot_.row.toggle_hold();
        break;
    case Command::resign:
        game.give_up();
        after_move();
        break;
    default:
        break;
    }
}

void MasterScreen::guess() {
    switch (master::flaw_in(slot_.row.balls(), slot_.game.setup().space)) {
    case master::Flaw::none:
        slot_.game.guess(slot_.row.balls());
        slot_.row.clear();
        shell().say(describe(slot_.game.turns().back().reply));
        after_move();
        break;
    case master::Flaw::repeat:
        shell().say("No colour may be used twice in this game");
        break;
    default:
        shell().say("Not all spaces filled...");
        break;
    }
}

void MasterScreen::undo() {
    if (slot_.row.has_loose_balls()) {
        slot_.row.clear();
        return;
    }
    const bool was_assisted = slot_.game.assisted();
    slot_.game.undo();
    shell().say(was_assisted ? "Taken back" : "Taken back: the game now counts as assisted");
    after_move();
}

void MasterScreen::handle_key(Key key) {
    const Point arrow = direction_of(key);
    if (!playing()) {
        return;
    }
    if (const std::optional<int> digit = digit_of(key)) {
        place(*digit == 0 ? 10 : *digit);
    } else if (arrow.x != 0) {
        slot_.row.move_to(slot_.row.cursor() + arrow.x);
    } else if (arrow.y != 0) {
        slot_.row.cycle(-arrow.y);
    } else if (key == Key::backspace || key == Key::forward_delete) {
        slot_.row.erase();
    } else if (key == Key::escape && hinting_) {
        hinting_ = false;
        shell().say("Hint cancelled");
    }
}

void MasterScreen::handle_tap(int index) {
    if (index > palette_spot) {
        place(index - palette_spot);
    } else if (index == slot_.row.cursor()) {
        slot_.row.cycle(1);
    } else {
        slot_.row.move_to(index);
    }
}

void MasterScreen::place(int colour) {
    const int colours = slot_.game.setup().space.colours;
    if (colour <= colours) {
        slot_.row.place(colour);
    } else {
        shell().say({"This game has colours 1 to {}", {colours}});
    }
}

void MasterScreen::work() {
    if (counting_) {
        counting_ = !solver_.census.step();
    } else if (solver_.hint.step()) {
        take_hint();
    }
}

void MasterScreen::take_hint() {
    hinting_ = false;
    // The replies are the game's own, so the secret fits them and there is always a hint.
    const master::Hint hint = *solver_.hint.result();
    slot_.row.fill(hint.guess);
    slot_.game.mark_assisted();
    probe_ = hint.probe ? std::optional(hint.guess) : std::nullopt;
    shell().say(hint.probe ? "Hint: a probe that cannot win, but tells the most"
                           : "Hint: this could be the code");
}

}  // namespace clamshell::app
