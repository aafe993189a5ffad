#include "core/games/deduce/deduce_screen.hpp"

#include "core/games/board/words.hpp"

namespace clamshell::deduce {

using namespace master;
using namespace shell;
using namespace ui;

Actions DeduceScreen::actions() const {
    const Action set_up{"Set up", &commands::set_up};
    return {
        .primary = playing() ? Action{"Answer", &commands::accept} : Action{"New game", &commands::new_game},
        .secondary = playing() ? set_up : after_daily_or(set_up),
        .tertiary = playing() ? Action{"Help", &commands::help} : Action{"Share", &commands::share},
        .cancel = way_out()};
}

Commands DeduceScreen::commands() const {
    static constexpr std::array list{&cross_out};
    return list;
}

Refusal DeduceScreen::refusal(const Command& command) const {
    if (command == commands::accept && busy()) {
        return "The clues are not ready";
    }
    return command == cross_out && !playing() ? "The game is over" : nullptr;
}

void DeduceScreen::run(const Command& command) {
    if (command == cross_out) {
        input_.ask_to_cross();
    } else if (deal().answer()) {
        shell().say(broken_clue() ? verdict() : Text());
        shell().start_motion();
    } else {
        shell().say(complaint_about(row().balls(), deal().level().space));
    }
}

void DeduceScreen::handle_key(Key key) {
    if (playing()) {
        input_.handle_key(row(), key);
    }
}

bool DeduceScreen::handle_gesture(const ui::Gesture& gesture) {
    return playing() && (input_.cross_by_gesture(row(), gesture) || input_.handle_gesture(row(), gesture));
}

std::optional<int> DeduceScreen::broken_clue() const {
    return playing() ? std::nullopt : contradicted_turn(row().balls(), row().pegs(), clues());
}

Text DeduceScreen::verdict() const {
    const std::optional<int> broken = broken_clue();
    if (!broken) {
        return "That is the one code that fits every clue.";
    }
    const Reply reply = score(clues()[*broken].guess, row().balls());
    return {"With your answer, clue {} gets {} black and {} white.", {*broken + 1, reply.right, reply.wrong}};
}

void DeduceScreen::indicate(Indicators& indicators) const {
    indicators.detail = "One code fits every clue. Colours may repeat";
    indicators.brief = "Colours may repeat";
    indicators.readouts.push_back({"Level", {"{}/3", {deal().level_number()}}});
    if (deal().result().assisted) {
        indicators.flags.push_back("Assisted");
    }
}

void DeduceScreen::draw(Scene& scene, const Layout& layout) const {
    if (busy()) {
        scene.text(layout.view, "Finding clues...", fonts::bold, theme::quiet_ink, Align::centre);
        return;
    }
    const int answer_row = static_cast<int>(clues().size());
    const Board board(layout, {deal().level().space, answer_row + 1}, playing() ? answer_row : -1,
                      answer_row + 1);
    draw_rows(scene, board);
    if (playing()) {
        board.draw_tray(scene, row());
        board.draw_status(
            scene, !has_keys() ? "You have one answer. Colours may repeat. Hold a colour to cross it out."
                               : "Type your one answer. Colours may repeat. X crosses a colour out.");
        input_.draw(scene, layout.view, board.ball_size());
        return;
    }
    const bool won = deal().status() == Status::won;
    const Text broken("Your answer breaks clue {}.", {broken_clue().value_or(0) + 1});
    board.draw_outcome(scene,
                       {won ? "SOLVED" : "THE CODE WAS", daily_news_or(won ? verdict() : broken), won,
                        deal().secret(), deal().id().text()},
                       shell().motion_frame());
}

void DeduceScreen::draw_rows(Scene& scene, const Board& board) const {
    const std::optional<int> broken = broken_clue();
    int index = 0;
    for (const auto& [guess, reply] : clues()) {
        Board::Row clue{
            .balls = guess, .reply = reply, .touch = playing() ? Board::Touch::balls : Board::Touch::none};
        if (index == broken) {
            clue.mark = Board::Mark::at_fault;
            clue.flagged = true;
        }
        board.draw_row(scene, index++, clue);
    }
    Board::Row answer =
        playing() ? Board::Row::open(row()) : Board::Row{.balls = row().balls(), .mark = Board::Mark::open};
    answer.numbered = false;
    board.draw_row(scene, index, answer);
}

void DeduceScreen::draw_emblem(Scene& scene, const Rect& area, Colour ground) const {
    draw_board_emblem(scene, area, {Code(0x406000), {4, 0}}, ground);
}

void DeduceScreen::share(const shell::Deal& finished, Description& out) {
    const Result result = finished.result();
    out.append(Text("{} level {} of 3{}\n", {result.won ? "✅ Solved" : "❌ Missed", result.score,
                                             result.assisted ? " (assisted)" : ""}));
}

void DeduceScreen::describe(Description& out) const {
    const auto [pegs, colours, repeats] = deal().level().space;
    out.number("level", deal().level_number());
    out.number("pegs", pegs);
    out.number("colours", colours);
    out.flag("repeats", repeats);
    out.text("status", name_of(deal().status()));
    describe_code(out, "entry", row().balls(), pegs);
    describe_crosses(out, row());
    describe_rows(out, clues(), pegs);
    if (const std::optional<int> broken = broken_clue()) {
        out.number("contradicts", *broken + 1);
    }
    if (!playing()) {
        describe_code(out, "secret", deal().secret(), pegs);
    }
}

void DeduceScreen::speak(Speech& speech) const {
    speech.say(
        Text("{}: {} balls, {} colours, one answer", {deal().summary(), row().pegs(), row().colours()}));
    for (int index = 0; const auto& [guess, reply] : clues()) {
        speech.say(Text("Clue {} is {}: {}", {++index, in_words(guess, row().pegs()), in_words(reply)}));
    }
    if (playing()) {
        speak_row(speech, row());
    } else if (!busy()) {
        speech.say(verdict());
        speech.say(Text("The code was {}", {in_words(deal().secret(), row().pegs())}));
        speech.say(daily_news_or({}));
    }
}

}  // namespace clamshell::deduce
