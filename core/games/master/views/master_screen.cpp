#include "core/games/master/views/master_screen.hpp"

#include <algorithm>

#include "core/games/board/words.hpp"
#include "core/games/master/views/review_words.hpp"
#include "core/shell/dealer.hpp"

namespace clamshell::master {

using namespace shell;
using namespace ui;

namespace {

constexpr Command copy_guess{"Copy last guess", Shortcut::plain('C')};
constexpr Command hold_ball{"Hold ball", {Key::space}};
constexpr Command take_help;
constexpr Command play_secret;

constexpr SecretDialog::Purpose for_a_friend{"Set a secret for a friend",
                                             "Choose a code. Then hand over and let them play, or share it.",
                                             {"Play", &play_secret},
                                             true};

}  // namespace

void MasterScreen::enter() {
    filled_.reset();
    undone_.clear();
    after_move();
    counted_turns_ = 0;
    list_.showing(deal().setup().space, deal().turns());  // It may be open while another copy plays on.
}

void MasterScreen::after_move() {
    if (!playing()) {
        row().restore(OpenRow(deal().setup().space));
    }
    const int sure_before = counting_ ? counted_turns_ : max_turns;
    counted_turns_ = std::clamp(deal().played() - 1, 0, sure_before);
    solver_.counter.start(deal().setup().space, deal().turns());
    counting_ = true;
    hinting_ = false;
}

void MasterScreen::before_input() {
    input_.before_input();
    if (coached() && playing() && deal().played() > 0) {
        deal().coach = Deal::Coach::on;
    }
}

bool MasterScreen::prepare_to_share(const shell::Deal& finished, int slices) {
    const auto& deal = static_cast<const Deal&>(finished);
    const auto is_ready = [&] {
        return deal.played() == 0 || !has_marks(deal) || solver_.has_reviewed(deal);
    };
    for (; slices > 0 && !is_ready(); --slices) {
        solver_.review_of(deal).step();
    }
    return is_ready();
}

void MasterScreen::share(const shell::Deal& finished, Description& out) {
    const auto& deal = static_cast<const Deal&>(finished);
    write_result(out, deal, has_marks(deal) ? &solver_.review() : nullptr);
}

Actions MasterScreen::actions() const {
    const Action set_up{"Set up", &commands::set_up};
    if (!playing()) {
        return {.primary = {"Review", &open_review},
                .secondary = after_daily_or({"New game", &commands::new_game}),
                .tertiary = {"Share", &commands::share},
                .cancel = way_out()};
    }
    // Until there is something to undo, its button offers the other boards.
    const bool fresh = deal().history().empty() && !row().has_loose_balls();
    return {.primary = {"Guess", &commands::accept},
            .secondary = {"Hint", &give_hint},
            .tertiary = fresh ? set_up : Action{"Undo", &commands::undo},
            .cancel = way_out()};
}

Commands MasterScreen::commands() const {
    static constexpr std::array list{&commands::undo, &commands::redo, &give_hint,  &copy_guess, &hold_ball,
                                     &cross_out,      &open_review,    &list_codes, &set_secret};
    return list;
}

Refusal MasterScreen::refusal(const Command& command) const {
    if (command == commands::undo) {
        return deal().can_undo() || row().has_loose_balls() ? nullptr : "There is nothing to undo";
    }
    if (command == commands::redo) {
        return deal().can_redo() || can_redo_row() ? nullptr : "There is nothing to redo";
    }
    if (command == open_review) {
        if (playing()) {
            return "The review comes after the game";
        }
        return deal().played() > 0 ? nullptr : "There are no guesses to review";
    }
    if (!playing()) {
        const bool is_move = command == copy_guess || command == hold_ball || command == cross_out ||
                             command == give_hint || command == take_help;
        return is_move ? "The game is over" : nullptr;
    }
    if (command == copy_guess && deal().played() == 0) {
        return "There is no guess to copy yet";
    }
    return command == hold_ball && row().balls()[row().cursor()] == 0 ? "There is no ball here to hold"
                                                                      : nullptr;
}

void MasterScreen::run(const Command& command) {
    if ((command == give_hint || command == list_codes) && asks_before(command)) {
        return;
    }
    if (command == commands::accept) {
        guess();
    } else if (command == commands::undo) {
        undo();
    } else if (command == commands::redo) {
        redo();
    } else if (command == give_hint) {
        solver_.start_hint(deal().setup(), deal().turns());
        hinting_ = true;
    } else if (command == copy_guess) {
        fill_row(deal().turns().back().guess);
    } else if (command == hold_ball) {
        row().toggle_hold();
    } else if (command == cross_out) {
        input_.ask_to_cross();
    } else if (command == take_help) {
        deal().note_help();
        run(*wanted_help_);
    } else if (command == open_review) {
        shell().open(review_.showing(deal()));
    } else if (command == list_codes) {
        if (playing()) {
            shell().say(deal().assisted() ? "" : "The game now counts as assisted");
            deal().note_help();
        }
        shell().open(list_.showing(deal().setup().space, deal().turns()));
    } else if (command == set_secret) {
        const bool at_home = &shell().screen() != this;
        shell().open(
            secret_dialog_.asking(for_a_friend, at_home ? setup_of(game().own_setup()) : deal().setup()));
    } else if (command == play_secret) {
        shell().dealer().open(id_carrying(secret_dialog_.code(), secret_dialog_.setup()), false);
    }
}

bool MasterScreen::asks_before(const Command& help) {
    if (!shell().tapped() || game().label.holder != Holder::day || !playing() || deal().assisted()) {
        return false;
    }
    wanted_help_ = &help;
    shell().ask({help == give_hint ? "Take a hint?" : "List the codes?",
                 "This day's game will count as assisted.", &take_help});
    return true;
}

void MasterScreen::guess() {
    if (const char* complaint = complaint_about(row().balls(), deal().setup().space)) {
        shell().say(complaint);
        return;
    }
    deal().guess(row().balls());
    deal().coach = coached() ? Deal::Coach::on : deal().coach;
    row().clear();
    filled_.reset();
    undone_.clear();
    shell().say(in_words(deal().turns().back().reply));
    shell().sound(sounds::reply);
    shell().start_motion();
    after_move();
}

void MasterScreen::fill_row(Code code) {
    if (code != row().balls()) {
        filled_ = {row(), code, deal().played()};
        row().fill(code);
    }
}

bool MasterScreen::can_redo_row() const {
    return playing() && !undone_.empty() && undone_.back().turn == deal().played() &&
           undone_.back().to == row().balls();
}

void MasterScreen::undo() {
    if (!playing() && !deal().replay()) {
        shell().dealer().practise(deal().id(), [finished = deal()](shell::Deal& practice) {
            auto& again = static_cast<Deal&>(practice);
            again.repeat(finished, finished.played());
            if (!finished.gave_up()) {
                again.undo();
            }
        });
        shell().say("The result stands, so this is practice");
        return;
    }
    if (!row().has_loose_balls()) {
        const bool was_assisted = deal().assisted();
        deal().undo();
        shell().say(was_assisted ? "Taken back" : "Taken back: the game now counts as assisted");
        after_move();
        return;
    }
    if (!can_redo_row() || undone_.full()) {
        undone_.clear();
    }
    const OpenRow before = row();
    if (filled_ && filled_->turn == deal().played() && filled_->to == row().balls()) {
        row().restore(filled_->from);
    } else {
        row().clear();
    }
    filled_.reset();
    undone_.push_back({before, row().balls(), deal().played()});
    if (!row().has_loose_balls() && deal().can_undo() && !deal().assisted()) {
        shell().say("Row emptied. Another undo counts as assistance");
    }
}

void MasterScreen::redo() {
    if (can_redo_row()) {
        filled_ = {row(), undone_.back().from.balls(), deal().played()};
        row().restore(undone_.back().from);
        undone_.truncate(undone_.size() - 1);
        return;
    }
    deal().redo();
    row().clear();
    shell().say(in_words(deal().turns().back().reply));
    after_move();
}

void MasterScreen::handle_key(Key key) {
    if (key == Key::escape && hinting_) {
        hinting_ = false;
        shell().say("Hint cancelled");
    } else if (playing()) {
        input_.handle_key(row(), key);
    }
}

bool MasterScreen::handle_gesture(const Gesture& gesture) {
    if (gesture.kind == Gesture::Kind::right_click && RowInput::is_place(gesture.spot)) {
        row().move_to(*gesture.spot);
        shell().run(hold_ball);
        return true;
    }
    return playing() && (input_.cross_by_gesture(row(), gesture) || input_.handle_gesture(row(), gesture));
}

void MasterScreen::work() {
    if (counting_) {
        counting_ = !solver_.counter.step();
    } else if (solver_.hint.step()) {
        take_hint();
    }
}

void MasterScreen::take_hint() {
    hinting_ = false;
    // The replies are the game's own, so the secret fits them and there is always a hint.
    const Hint hint = *solver_.hint.result();
    fill_row(hint.guess);
    deal().note_hint(hint.guess);
    deal().note_help();
    shell().say(in_words(hint));
}

std::optional<int> MasterScreen::remaining_after(int turns) const {
    return counting_ && turns > counted_turns_ ? std::nullopt
                                               : std::optional(solver_.counter.remaining(turns));
}

// A hint may contradict a turn on purpose.
std::optional<int> MasterScreen::contradicted_turn() const {
    if (!coached() || !playing() || hinting_ || row().balls() == deal().hint()) {
        return std::nullopt;
    }
    return master::contradicted_turn(row().balls(), row().pegs(), deal().turns());
}

void MasterScreen::draw_emblem(Scene& scene, const Rect& area, Colour ground) const {
    draw_board_emblem(scene, area, {Code(0x123400), {2, 1}}, ground);
}

void MasterScreen::indicate(Indicators& indicators) const {
    indicators.detail = in_words(deal().setup());
    indicators.brief = in_brief(deal().setup());
    indicators.readouts.push_back(
        {"Turn", {"{}/{}", {deal().played() + (playing() ? 1 : 0), deal().setup().turns}}});
    // Two flags need its room, and the board has the count too.
    if (coached() && playing() && !(deal().assisted() && deal().origin() == Origin::person)) {
        indicators.readouts.push_back({"Codes left", remaining() ? text_of(*remaining()) : Text()});
    }
    if (deal().assisted()) {
        indicators.flags.push_back("Assisted");
    }
    if (deal().origin() == Origin::person) {
        indicators.flags.push_back("Friend's code");
    }
}

bool MasterScreen::is_newcomer() const {
    if (!playing() || !deal().history().empty() || total_of(std::array{&game()}).played > 0) {
        return false;
    }
    // A friend's code is in no tally.
    const auto deals = shell().dealer().deals().entries();
    return std::none_of(deals.begin(), deals.end(), [this](const DealLabel& kept) {
        return kept.key.game == game().label.key.game && kept.progress == Progress::over;
    });
}

void MasterScreen::draw(Scene& scene, const Layout& layout) const {
    const Board board(layout, deal().setup(), playing() ? deal().played() : -1,
                      deal().played() + (playing() ? 1 : 0));
    if (is_newcomer()) {
        draw_rows(scene, board, board.rows_before_spare_room());
        draw_first_lesson(scene, board.spare_room());
    } else {
        draw_rows(scene, board, board.rows());
    }
    if (playing()) {
        board.draw_tray(scene, row());
        draw_advice(scene, board);
        input_.draw(scene, layout.view, board.ball_size());
    } else {
        draw_outcome(scene, board);
    }
}

void MasterScreen::draw_rows(Scene& scene, const Board& board, int rows) const {
    const std::optional<int> contradicted = contradicted_turn();
    for (int turn = 0; turn < rows; ++turn) {
        Board::Row row;
        if (turn < deal().played()) {
            row.balls = deal().turns()[turn].guess;
            row.reply = deal().turns()[turn].reply;
            row.touch = playing() ? Board::Touch::balls : Board::Touch::none;
            row.flagged = turn == contradicted;
            if (coached() && row.balls != deal().secret()) {
                row.remaining = remaining_after(turn + 1);
            }
            if (turn == deal().played() - 1 && shell().motion_frame() > 0) {
                row.reply = arrived(*row.reply, shell().motion_frame());
            }
        } else if (turn == deal().played() && playing()) {
            row = Board::Row::open(deal().row);
        }
        board.draw_row(scene, turn, row);
    }
}

Text MasterScreen::warning(int turn) const {
    return {"This cannot be the code: {}.",
            {objection_to(row().balls(), row().pegs(), deal().turns()[turn], turn)}};
}

void MasterScreen::draw_advice(Scene& scene, const Board& board) const {
    const CodeSpace& space = deal().setup().space;
    const Code balls = row().balls();
    const Flaw flaw = flaw_in(balls, space);
    if (hinting_) {
        board.draw_progress(scene, "Looking for a hint. Esc cancels.",
                            counting_ ? 0 : solver_.hint.percent());
    } else if (balls == deal().hint() && master::contradicted_turn(balls, space.pegs, deal().turns())) {
        board.draw_status(scene, probe_advice);
    } else if (const std::optional<int> turn = contradicted_turn()) {
        board.draw_status(scene, warning(*turn), true);
    } else if (flaw == Flaw::repeat) {
        board.draw_status(scene, "A colour is used twice.", true);
    } else if (!has_keys()) {
        const char* first = deal().played() > 0 ? peg_advice : "Tap the balls to fill the row.";
        board.draw_status(scene, flaw == Flaw::none ? "Tap Guess when you are ready." : first);
    } else if (flaw == Flaw::none) {
        board.draw_status(scene, "Press Enter to guess. Space holds a ball for the next turn.");
    } else if (space.colours == max_colours) {
        board.draw_status(scene, "Place balls with 1 to 9 and 0. Press ? for the rules.");
    } else {
        board.draw_status(scene, Text("Place balls with 1 to {}. Press ? for the rules.", {space.colours}));
    }
}

void MasterScreen::draw_outcome(Scene& scene, const Board& board) const {
    const bool won = deal().status() == Status::won;
    const char* defeat = deal().gave_up() ? "YOU GAVE UP" : "OUT OF TURNS";
    const Text victory(deal().replay() ? "{} turn{s}, in practice that is not counted."
                                       : "You broke the code in {} turn{s}.",
                       {deal().played()});
    board.draw_outcome(scene,
                       {.headline = won ? "YOU WIN" : defeat,
                        .detail = daily_news_or(won ? victory : "Here is the code that beat you."),
                        .won = won,
                        .code = deal().secret(),
                        .id = deal().id().text()},
                       shell().motion_frame());
}

void MasterScreen::describe(Description& out) const {
    const int pegs = deal().setup().space.pegs;
    describe_setup(out, deal().setup());
    out.text("status", name_of(deal().status()));
    describe_code(out, "entry", row().balls(), pegs);
    describe_rows(out, deal().turns(), pegs);
    if (const std::optional<int> codes = remaining()) {
        out.number("remaining", *codes);
    }
    out.number("cursor", row().cursor() + 1);
    {
        const auto held = out.array("held");
        for (int place = 0; place < pegs; ++place) {
            out.flag(no_key, row().held(place));
        }
    }
    describe_crosses(out, row());
    out.flag("assisted", deal().assisted());
    if (const std::optional<int> turn = contradicted_turn()) {
        out.number("contradicts", *turn + 1);
    }
    if (!playing()) {
        describe_code(out, "secret", deal().secret(), pegs);
    }
}

void MasterScreen::speak(Speech& speech) const {
    const int pegs = deal().setup().space.pegs;
    speech.say(in_words(deal().setup()));
    for (int turn = 0; turn < deal().played(); ++turn) {
        speech.say(in_words(deal().turns()[turn], turn, pegs));
    }
    if (!playing()) {
        speech.say(
            Text(deal().status() == Status::won ? "You win. The code was {}" : "You lose. The code was {}",
                 {in_words(deal().secret(), pegs)}));
        speech.say(daily_news_or({}));
        return;
    }
    if (const std::optional<int> codes = remaining(); codes && coached()) {
        speech.say(Text("{} code{s} left", {*codes}));
    }
    speech.say(deal().summary());
    speak_row(speech, row());
    if (const std::optional<int> turn = contradicted_turn()) {
        speech.say(warning(*turn));
    }
}

}  // namespace clamshell::master
