#include "core/games/master/views/helper_screen.hpp"

#include "core/games/board/words.hpp"

namespace clamshell::master {

using namespace shell;
using namespace ui;

namespace {

struct KeyLook {
    Colour ground;
    Colour border;
    Colour ink;
};

constexpr KeyLook focused_key{theme::main, theme::ink, theme::paper};
constexpr KeyLook chosen_key{theme::pale, theme::ink, theme::ink};
constexpr KeyLook plain_key{theme::panel, theme::rule, theme::ink};
constexpr KeyLook dimmed_key{theme::panel, theme::rule, theme::dimmed_ink};

const char* label_of(bool right) {
    return right ? "Right place" : "Wrong place";
}

/// Takes its room off the top of `area` or, if that is low, off its left.
void draw_small_label(Scene& scene, Rect& area, bool right, int keys, Colour ink) {
    const bool above = area.height() >= finger_size + 12;
    if (above && area.width() >= fonts::small.width(label_of(false))) {
        scene.text(area.cut_top(13).moved(0, -1), label_of(right), fonts::small, ink, Align::centre);
        return;
    }
    Rect label =
        above ? area.cut_top(19) : area.cut_left(std::clamp(area.width() - keys * finger_size, 30, 56));
    label = label.centred({label.width(), above ? 18 : 22}).moved(0, above ? -1 : 0);
    scene.text(label.cut_top(label.height() / 2), right ? "Right" : "Wrong", fonts::small, ink,
               Align::centre);
    scene.text(label, "place", fonts::small, ink, Align::centre);
}

void draw_count_key(Scene& scene, const Rect& area, int count, KeyLook look) {
    scene.box(area, look.ground, look.border);
    const char digit = digit_for(count);
    scene.text(area, {&digit, 1}, fonts::bold, look.ink, Align::centre);
}

/// Leaves in `area` the room for `keys` keys of the usual size.
void draw_label_beside(Scene& scene, Rect& area, bool right, int keys, Colour ink) {
    const int keys_width = keys * (keys > 5 ? 20 : 26);
    area = area.centred({area.width(), std::min(area.height() - 2, area.height() > 40 ? 32 : 22)});
    const bool roomy = area.width() >= 78 + keys_width;
    const int label_width = (roomy ? 70 : 56) + (right ? 0 : 8);
    scene.text(area.cut_left(label_width).moved(2, 0), label_of(right), roomy ? fonts::body : fonts::small,
               ink);
    area = area.cut_left(std::min(keys_width, area.width() - 2));
}

}  // namespace

std::optional<int> HelperScreen::remaining_after(int turns) const {
    return phase_ == Phase::counting ? std::nullopt : std::optional(solver_.counter.remaining(turns));
}

void HelperScreen::indicate(Indicators& indicators) const {
    const std::optional<int> codes = remaining_after(deal().played());
    indicators.detail = in_words(deal().setup());
    indicators.brief = in_brief(deal().setup());
    indicators.readouts.push_back({"Turn", {"{}/{}", {deal().turn_number(), deal().setup().turns}}});
    indicators.readouts.push_back({"Codes left", codes ? text_of(*codes) : Text()});
    indicators.inset_height = peg_legend_height;
}

Board::Outcome HelperScreen::outcome() const {
    const bool won = status() == Status::won;
    if (phase_ == Phase::cracked) {
        return {"CODE BROKEN",
                {"{} took {} turn{s}.", {automatic_ ? "The computer" : "You", deal().played()}},
                won,
                deal().turns().back().guess};
    }
    return won ? Board::Outcome{"YOU WIN", "The computer has run out of turns.", won}
               : Board::Outcome{"OUT OF TURNS", "The menu lists the codes that fit.", won};
}

void HelperScreen::draw(Scene& scene, const Layout& layout) const {
    if (!layout.inset.empty()) {
        draw_peg_legend(scene, layout.inset);
    }
    const int last = deal().setup().turns - 1;
    const bool over = phase_ >= Phase::cracked;
    const Board board(layout, deal().setup(), over ? -1 : std::min(turn_, last),
                      over ? deal().played() : std::min(deal().played(), last) + 1,
                      Board::Keys::colours_and_replies);
    draw_rows(scene, board);
    if (over) {
        board.draw_outcome(scene, outcome(), shell().motion_frame());
        return;
    }
    if (field_ == Field::guess && editing()) {
        board.draw_palette(scene, row());
    } else {
        Rect tray = board.tray();
        const bool deep = tray.height() >= 60;
        const bool stacked = deep && (layout.view.height() > layout.view.width() ||
                                      tray.width() >= (pegs() + 1) * finger_size);
        draw_field(scene, stacked ? tray.cut_top(tray.height() / 2) : tray.cut_left(tray.width() / 2),
                   Field::right, deep);
        draw_field(scene, tray.moved(deep ? 0 : 2, 0), Field::wrong, deep);
    }
    draw_advice(scene, board);
    input_.draw(scene, layout.view, board.ball_size());
}

void HelperScreen::draw_rows(Scene& scene, const Board& board) const {
    const TurnSet marked = suspects();
    for (int turn = 0; turn < board.rows(); ++turn) {
        Board::Row shown;
        if (turn < deal().played()) {
            shown = {deal().turns()[turn].guess, deal().turns()[turn].reply, remaining_after(turn + 1),
                     true_reply(turn)};
        } else if (turn == deal().played() && editing() && turn == last_turn()) {
            shown.balls = deal().next_row.balls();
        }
        if (editing() && turn <= last_turn()) {
            scene.hotspot(board.row_area(turn), turn_spot + turn);
        }
        shown.flagged = (marked >> turn & 1) != 0;
        if (editing() && turn == turn_) {
            shown.balls = row().balls();
            shown.reply = reply();
            shown.mark = shown.flagged ? Board::Mark::at_fault : Board::Mark::open;
            shown.touch = automatic_ ? Board::Touch::none : Board::Touch::places;
            shown.cursor = field_ == Field::guess ? row().cursor() : -1;
        }
        board.draw_row(scene, turn, shown);
    }
}

void HelperScreen::draw_field(Scene& scene, Rect area, Field field, bool fills) const {
    const bool right = field == Field::right;
    const bool focused = editing() && field == field_;
    const bool upright = area.height() > area.width();
    const Colour ink = focused ? theme::ink : theme::quiet_ink;
    if (fills) {
        draw_small_label(scene, area, right, pegs() + 1, ink);
    } else {
        draw_label_beside(scene, area, right, pegs() + 1, ink);
    }
    const bool answered = editing() && (reply_touched_ || correcting() || automatic_);
    const int chosen = right ? reply().right : reply().wrong;
    const int margin = fills ? 1 : 0;
    const int first_spot = right ? right_spot : wrong_spot;
    const KeyLook when_chosen = focused ? focused_key : chosen_key;
    const KeyLook otherwise = editing() ? plain_key : dimmed_key;
    for (int count = 0; count <= pegs(); ++count) {
        const int left = pegs() + 1 - count;
        const Rect cell = upright ? area.cut_top(area.height() / left) : area.cut_left(area.width() / left);
        draw_count_key(scene, cell.inset(1, margin), count,
                       answered && count == chosen ? when_chosen : otherwise);
        if (editing()) {
            scene.hotspot(cell, first_spot + count);
        }
    }
}

void HelperScreen::draw_advice(Scene& scene, const Board& board) const {
    if (busy() && !(editing() && phase_ == Phase::counting)) {
        const int searched = phase_ == Phase::guessing ? solver_.hint.percent() : solver_.fault.percent();
        board.draw_progress(scene, "The computer is thinking.", phase_ == Phase::counting ? 0 : searched);
        return;
    }
    board.draw_status(scene, advice(), unexplained() || reply() != reply_);
    if (unexplained()) {
        scene.hotspot(board.status(), advice_spot);
    }
}

Text HelperScreen::advice() const {
    const char* const how = has_keys() ? "type both numbers, then Enter." : "tap both numbers.";
    if (reply() != reply_) {
        return {"Turn {} was scored {},{}, and your code gives {},{}. {} saves that.",
                {turn_ + 1, reply_.right, reply_.wrong, reply().right, reply().wrong,
                 has_keys() ? "Enter" : "Correct"}};
    }
    // This stays while a correction is typed, since a device cannot repaint it and the buttons within one
    // move.
    if (unexplained()) {
        return {"No code fits: {} wrong. {}",
                {one_slip_ ? "a marked turn is" : "several turns are",
                 has_keys() ? "S checks by the code." : "Tap here to check by the code."}};
    }
    if (field_ == Field::guess) {
        return has_keys() ? "Type your guess, then the number right, then the number wrong."
                          : "Tap the balls of your guess.";
    }
    if (correcting()) {
        return {"Correcting turn {}: {}", {turn_ + 1, how}};
    }
    if (probe_ == row().balls()) {
        return "This guess cannot be the code: it is a probe. Score it all the same.";
    }
    return {"{}Score this guess: {}", {turn_ == 0 && automatic_ ? "Think of a code. " : "", how}};
}

void HelperScreen::describe(Description& out) const {
    describe_setup(out, deal().setup());
    out.text("status", name_of(status()));
    describe_rows(out, deal().turns(), pegs());
    if (const std::optional<int> codes = remaining_after(deal().played())) {
        out.number("remaining", *codes);
    }
    if (!automatic_) {
        describe_code(out, "entry", row().balls(), pegs());
    } else if (phase_ == Phase::asking) {
        describe_code(out, "guess", deal().next_row.balls(), pegs());
    }
    if (editing()) {
        const auto entry = out.object(automatic_ ? "entry" : "reply");
        out.number("turn", turn_ + 1);
        out.number("right", reply().right);
        out.number("wrong", reply().wrong);
    }
    if (phase_ == Phase::asking && probe_ == deal().next_row.balls()) {
        out.flag("probe", true);
    }
    if (phase_ == Phase::contradiction) {
        out.number("fault", turn_at_fault() + 1);
        const auto turns = out.array(secret_ ? "misjudged" : "suspects");
        for (int turn = 0; turn < deal().played(); ++turn) {
            if (suspect(turn)) {
                out.number(no_key, turn + 1);
            }
        }
    }
}

void HelperScreen::speak(Speech& speech) const {
    speech.say(in_words(deal().setup()));
    for (int turn = 0; turn < deal().played(); ++turn) {
        speech.say(in_words(deal().turns()[turn], turn, pegs()));
        if (suspect(turn)) {
            speech.say(Text(secret_ ? "Turn {} is wrong" : "Turn {} may be wrong", {turn + 1}));
        }
    }
    if (phase_ >= Phase::cracked) {
        speech.say(outcome().headline);
        speech.say(outcome().detail);
        return;
    }
    if (const std::optional<int> codes = remaining_after(deal().played()); codes) {
        speech.say(Text("{} code{s} left", {*codes}));
    }
    if (!editing()) {
        return;
    }
    speech.say(Text(field_ == Field::guess ? "Turn {}" : "Turn {}: the guess is {}",
                    {turn_ + 1, in_words(row().balls(), pegs())}));
    speech.say(advice());
    if (field_ == Field::guess) {
        speak_row(speech, row());
    } else {
        speech.say(Text("Reply: {}", {in_words(reply())}));
        speech.say(label_of(field_ == Field::right));
    }
}

Text HelperScreen::spot_name(int spot) const {
    if (spot == advice_spot) {
        return "Check the replies";
    }
    if (spot >= right_spot) {
        return {"{} in the {} place", {spot % 100, spot < wrong_spot ? "right" : "wrong"}};
    }
    return spot >= turn_spot ? Text("Turn {}", {spot - turn_spot + 1}) : name_of_spot(row(), spot);
}

}  // namespace clamshell::master
