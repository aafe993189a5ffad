#include "core/app/master/codemaker_screen.hpp"

#include "core/base/wrap.hpp"

namespace clamshell::app {

std::optional<int> CodemakerScreen::remaining() const {
    return phase_ == Phase::counting ? std::nullopt
                                     : std::optional(solver_.census.remaining(slot_.game.played()));
}

Progress CodemakerScreen::progress() const {
    if (!slot_.dealt) {
        return Progress::not_dealt;
    }
    if (slot_.game.over()) {
        return Progress::over;
    }
    return slot_.game.played() == 0 ? Progress::no_moves : Progress::under_way;
}

void CodemakerScreen::enter() {
    phase_ = Phase::counting;
    solver_.census.start(slot_.game.setup().space, slot_.game.turns());
}

void CodemakerScreen::work() {
    if (phase_ == Phase::counting) {
        if (solver_.census.step()) {
            after_count();
        }
    } else if (phase_ == Phase::guessing) {
        if (solver_.hint.step()) {
            guess_ = solver_.hint.result()->guess;
            phase_ = Phase::asking;
            edit(slot_.game.played());
        }
    } else if (solver_.fault.step()) {
        phase_ = Phase::contradiction;
        edit(turn_at_fault());
        shell().say({"These replies cannot all be true: check turn {}", {turn_at_fault() + 1}});
    }
}

void CodemakerScreen::after_count() {
    const master::CodemakerGame& game = slot_.game;
    if (solver_.census.remaining(game.played()) == 0) {
        phase_ = Phase::blaming;
        solver_.fault.start(game.setup().space, game.turns());
    } else if (game.over()) {
        phase_ = game.cracked() ? Phase::cracked : Phase::survived;
    } else {
        phase_ = Phase::guessing;
        solver_.hint.start(game.setup().space, game.turns(), game.setup().turns - game.played());
    }
}

void CodemakerScreen::edit(int turn) {
    turn_ = turn;
    reply_ = turn < slot_.game.played() ? slot_.game.turns()[turn].reply : master::Reply{};
    field_ = Field::right;
}

Buttons CodemakerScreen::buttons() const {
    if (phase_ >= Phase::cracked) {
        return {{{{"New game", Command::new_game},
                  {"Set up", Command::set_up},
                  {"Undo", Command::undo},
                  {"Home", Command::home}}}};
    }
    const bool correcting = editing() && turn_ < slot_.game.played();
    const bool fresh = slot_.game.played() == 0;
    return {{{{correcting ? "Correct" : "Reply", Command::accept},
              fresh ? Button{"Set up", Command::set_up} : Button{"Earlier", Command::previous},
              fresh ? Button{"Help", Command::help} : Button{"Undo", Command::undo},
              {"Home", Command::home}}}};
}

std::span<const Command> CodemakerScreen::commands() const {
    static constexpr std::array list{Command::undo, Command::previous};
    return list;
}

Refusal CodemakerScreen::refusal(Command command) const {
    if ((command == Command::undo || command == Command::previous) && slot_.game.played() == 0) {
        return "You have not replied yet";
    }
    if ((command == Command::accept || command == Command::previous) && !editing()) {
        return busy() ? "The computer is still thinking" : "The game is over";
    }
    return nullptr;
}

void CodemakerScreen::run(Command command) {
    if (command == Command::accept) {
        send_reply();
    } else if (command == Command::previous) {
        edit(wrapped(turn_ - 1, 0, last_turn()));
    } else if (command == Command::undo) {
        slot_.game.undo();
        enter();
    }
}

void CodemakerScreen::send_reply() {
    master::CodemakerGame& game = slot_.game;
    if (turn_ < game.played() ? game.correct(turn_, reply_) : game.add({guess_, reply_})) {
        enter();
    } else if (reply_.right + reply_.wrong > pegs()) {
        shell().say({"A reply cannot count more than {} balls", {pegs()}});
    } else {
        shell().say("With all others right, one ball cannot be misplaced");
    }
}

void CodemakerScreen::handle_key(Key key) {
    const Point arrow = direction_of(key);
    if (!editing()) {
        return;
    }
    if (const std::optional<int> digit = digit_of(key)) {
        set_count(*digit);
    } else if (arrow.x != 0) {
        field_ = arrow.x < 0 ? Field::right : Field::wrong;
    } else if (arrow.y != 0) {
        count_in(field_) = static_cast<std::uint8_t>(wrapped(count_in(field_) - arrow.y, 0, pegs()));
    } else if (key == Key::backspace) {
        reply_ = {};
        field_ = Field::right;
    } else if (key == Key::escape) {
        edit(phase_ == Phase::asking ? last_turn() : turn_at_fault());
    }
}

void CodemakerScreen::handle_tap(int index) {
    if (index < right_spot) {
        edit(index);
    } else {
        field_ = index < wrong_spot ? Field::right : Field::wrong;
        set_count(index - (field_ == Field::right ? right_spot : wrong_spot));
    }
}

void CodemakerScreen::set_count(int count) {
    if (count > pegs()) {
        shell().say({"A reply cannot count more than {} balls", {pegs()}});
        return;
    }
    count_in(field_) = static_cast<std::uint8_t>(count);
    field_ = field_ == Field::right ? Field::wrong : Field::right;
}

}  // namespace clamshell::app
