#include "core/games/master/views/review_dialog.hpp"

#include "core/games/board/pieces.hpp"
#include "core/games/board/words.hpp"
#include "core/games/master/views/review_words.hpp"
#include "core/shell/dealer.hpp"
#include "core/ui/paragraph.hpp"

namespace clamshell::master {

using namespace shell;
using namespace ui;

namespace {

constexpr Command try_again{"Try again", Shortcut::plain('T')};

constexpr int sentence_height = 16;
constexpr int captions_height = 12;
constexpr int page = 6;  ///< Turns.
constexpr int lowest_row = 16;
constexpr int turn_number_width = 16;
constexpr int mark_width = 54;
constexpr int amount_width = 60;
constexpr int widest_count = 60;

Text codes_left(const Verdict& verdict, const Turn& turn, int pegs) {
    return turn.reply.right == pegs ? Text() : Text("{} left", {verdict.left_after});
}

int turn_width(int pegs, int row_height) {
    return turn_number_width + pegs * row_height + 4 + reply_width(pegs, row_height);
}

void draw_mark(Scene& scene, const Rect& area, Mark mark) {
    const bool poor = mark >= Mark::slip;
    const Colour fair = mark == Mark::best ? theme::success : theme::ink;
    scene.text(area, mark_names[static_cast<int>(mark)], poor ? fonts::bold : fonts::body,
               poor ? theme::warning : fair, Align::centre);
}

}  // namespace

View& ReviewDialog::showing(const Deal& deal) {
    deal_ = deal;
    chosen_.reset();
    solver_.review_of(deal);
    return *this;
}

const Verdict* ReviewDialog::verdict_of(int turn) const {
    return turn < std::ssize(review().verdicts()) ? &review().verdicts()[turn] : nullptr;
}

int ReviewDialog::selected() const {
    const auto waste = [this](int turn) {
        const Verdict& verdict = review().verdicts()[turn];
        const bool told_nothing =
            verdict.left_after == verdict.left && deal_.turns()[turn].guess != deal_.secret();
        return review().marks() ? verdict.cost : static_cast<int>(told_nothing);
    };
    int costliest = 0;
    const int judged = busy() ? 0 : deal_.played();
    for (int turn = 1; turn < judged; ++turn) {
        costliest = waste(turn) > waste(costliest) ? turn : costliest;
    }
    return chosen_.value_or(costliest);
}

Actions ReviewDialog::actions() const {
    return {.tertiary = {"New game", &commands::new_game},
            .cancel = {"Close", &commands::dismiss},
            .default_role = ui::Role::cancel};
}

Commands ReviewDialog::commands() const {
    static constexpr std::array list{&try_again};
    return list;
}

void ReviewDialog::run(const Command& /*try_again*/) {
    shell().dealer().practise(deal_.id(), [this](shell::Deal& practice) {
        static_cast<Deal&>(practice).repeat(deal_, selected());
    });
    shell().say("Trying again, as practice");
}

void ReviewDialog::handle_key(Key key) {
    if (const int step = key == Key::page_up ? -page : key == Key::page_down ? page : direction_of(key).y) {
        chosen_ = std::clamp(selected() + step, 0, deal_.played() - 1);
    }
}

Text ReviewDialog::lesson() const {
    const int turn = selected();
    return is_lit(turn) && verdict_of(turn) != nullptr ? lesson_of(deal_, turn, review()) : waiting_text();
}

Text ReviewDialog::spot_name(int spot) const {
    return in_words(deal_.turns()[spot], spot, deal_.setup().space.pegs);
}

void ReviewDialog::speak(Speech& speech) const {
    const int turn = selected();
    if (const Verdict* verdict = verdict_of(turn); verdict != nullptr && is_lit(turn)) {
        speech.say(spot_name(turn));
        if (review().marks()) {
            speech.say(Text("Turn {}: {}", {turn + 1, mark_names[static_cast<int>(verdict->mark)]}));
        }
        speech.say(lesson());
        if (review().marks()) {
            speech.say(Text("Best guess {}. Turns lost {}, luck {}",
                            {in_words(verdict->best, deal_.setup().space.pegs), cost_in_words(*verdict),
                             luck_in_words(*verdict)}));
        }
    }
    speech.say(busy() ? waiting_text() : summary_of(deal_, review()));
}

void ReviewDialog::describe(Description& out) const {
    const auto game = out.object(master_facts.name);
    const auto fields = out.object("review");
    out.thousandths("par", review().par());
    {
        const auto turns = out.array("turns");
        int index = 0;
        for (const Verdict& verdict : review().verdicts()) {
            const auto turn = out.object();
            out.number("left", verdict.left);
            out.thousandths("cost", verdict.cost);
            out.thousandths("luck", verdict.luck);
            describe_code(out, "best", verdict.best, deal_.setup().space.pegs);
            if (review().marks()) {
                out.text("mark", mark_names[static_cast<int>(verdict.mark)]);
            }
            out.flag("exact", verdict.exact);
            out.text("why", lesson_of(deal_, index++, review()));
        }
    }
    out.thousandths("to_go", review().to_go());
    out.flag("estimate", review().rough());
    out.number("selected", selected() + 1);
}

/// The widths that depend on the board and the screen. Where room is short, the cost and the luck go. Without
/// marks, only the turn and the count stay. If there is no room for a table, the chosen turn opens out
/// instead.
struct ReviewDialog::Columns {
    Columns(CodeSpace space, bool marks, bool is_table, int ball, int room)
        : pitch(ball),
          turn(std::max(turn_width(space.pegs, pitch), 80)),
          mark(marks ? mark_width : 0),
          count(marks && !is_table       ? 0
                : space.size() < 100'000 ? 52
                                         : widest_count),
          best(marks && is_table ? std::max(space.pegs * pitch, 52) : 0),
          amount(best > 0 ? amount_width : 0) {
        amount = width() <= room ? amount : 0;
        turn = is_table ? turn : room - mark - count - 4;
    }

    int width() const { return turn + mark + count + 14 + best + 2 * amount; }

    int pitch;
    int turn;
    int mark;
    int count;
    int best;
    int amount;
};

void ReviewDialog::draw(Scene& scene, const Layout& layout) const {
    const Size room = layout.room();
    const Sizes sizes = layout.sizes();
    const CodeSpace space = deal_.setup().space;
    const bool marks = review().marks();
    const int rowless = sentence_height + captions_height + sizes.button + 2;
    const bool is_table =
        room.width >= wide_dialog && room.height >= rowless + 5 * std::max(lowest_row, sizes.target);
    int pitch = is_table ? std::clamp((room.height - rowless) / std::min(deal_.played(), page), lowest_row,
                                      room.height > 400 ? 30 : 22)
                         : std::min((room.width - 48 - widest_count) / space.pegs, 26);
    while (is_table && marks && pitch > lowest_row &&
           Columns(space, marks, true, pitch, room.width).amount == 0) {
        --pitch;
    }
    const Columns columns(space, marks, is_table, pitch, room.width);
    const int row_height = std::max(pitch, sizes.target);
    const Text lesson = this->lesson();
    const Text summary = summary_of(deal_, review());
    const int details = is_table ? 0
                                 : paragraph_size(lesson, fonts::body, room.width - 8).height +
                                       (marks ? 38 : 4) + sizes.button;
    const int scrolled = deal_.played() * row_height + (is_table ? 0 : details + 36);
    Rect area = layout.frame.draw_dialog(scene, layout, title(),
                                         {std::max(columns.width(), room.height > 400 ? room.width : 432),
                                          scrolled + (is_table ? rowless : 0)});
    if (is_table) {
        draw_fitted(scene, area.cut_top(sentence_height).moved(0, -1), lesson, fonts::bold);
        draw_fitted(scene, draw_buttons(scene, area.cut_bottom(sizes.button + 2).cut_bottom(sizes.button)),
                    summary, fonts::body, theme::quiet_ink);
        draw_captions(scene, area.cut_top(captions_height), columns);
        area.cut_bottom(area.height() % row_height);
    }
    area = scroll_within(scene, layout, area, scrolled);
    draw_turns(scene, layout, area, columns, details);
    if (!is_table) {
        draw_paragraph(scene, area.cut_bottom(36), summary, fonts::small, theme::quiet_ink);
    }
}

void ReviewDialog::draw_turns(Scene& scene, const Layout& layout, Rect area, const Columns& columns,
                              int details) const {
    const int row_height = std::max(columns.pitch, layout.sizes().target);
    for (int turn = 0, chosen = selected(); turn < deal_.played(); ++turn) {
        Rect whole = area.cut_top(row_height + (turn == chosen ? details : 0));
        if (turn == chosen) {
            scene.focus_on(whole);
        }
        if (is_scrolled_away(scene, whole)) {
            continue;
        }
        const bool lit = turn == chosen && is_lit(turn);
        const Colour ground = lit ? theme::highlight : turn % 2 == 0 ? theme::panel : theme::paper;
        scene.box(whole, ground, lit ? theme::ink : ground);
        const Rect row = whole.cut_top(row_height);
        scene.hotspot(row, turn);
        draw_row(scene, row.centred({row.width(), columns.pitch}), columns, turn, ground);
        if (!whole.empty()) {
            draw_details(scene, whole.inset(4, 0), layout.sizes().button, ground);
        }
    }
}

void ReviewDialog::draw_captions(Scene& scene, Rect line, const Columns& columns) {
    const auto caption = [&](const Rect& place, const char* text, Align align) {
        if (!place.empty()) {
            scene.text(place, text, fonts::small, theme::quiet_ink, align);
        }
    };
    caption(line.cut_left(columns.turn).moved(turn_number_width, 0).cut_left(60), "Your guess", Align::left);
    caption(line.cut_left(columns.mark), "Mark", Align::centre);
    caption(line.cut_left(columns.count), "Codes", Align::right);
    caption(line.cut_right(columns.amount), "Luck", Align::left);
    caption(line.cut_right(columns.amount), "Turns lost", Align::left);
    caption(line.centred({columns.best, line.height()}), "Best guess", Align::left);
}

void ReviewDialog::draw_row(Scene& scene, Rect area, const Columns& columns, int turn, Colour ground) const {
    const int pegs = deal_.setup().space.pegs;
    const auto& [guess, reply] = deal_.turns()[turn];
    Rect played = area.cut_left(columns.turn);
    scene.text(played.cut_left(turn_number_width), text_of(turn + 1), fonts::body, theme::ink, Align::centre);
    draw_code(scene, played.cut_left(pegs * columns.pitch + 2), guess, pegs, ground);
    draw_reply(scene, played, reply, pegs);
    const Verdict* verdict = verdict_of(turn);
    if (verdict == nullptr) {
        return;
    }
    if (columns.mark > 0) {
        draw_mark(scene, area.cut_left(columns.mark), verdict->mark);
    }
    if (columns.count > 0) {
        scene.text(area.cut_left(columns.count), codes_left(*verdict, deal_.turns()[turn], pegs),
                   fonts::small, theme::main, Align::right);
    }
    if (columns.amount > 0) {
        scene.text(area.cut_right(amount_width), luck_in_words(*verdict), fonts::small, theme::quiet_ink);
        scene.text(area.cut_right(amount_width), cost_in_words(*verdict), fonts::small, theme::quiet_ink);
    }
    if (columns.best > 0 && verdict->mark != Mark::best) {
        draw_code(scene, area.centred({columns.best, area.height()}), verdict->best, pegs, ground);
    }
}

void ReviewDialog::draw_details(Scene& scene, Rect area, int button_height, Colour ground) const {
    const int turn = selected();
    const int pegs = deal_.setup().space.pegs;
    const Verdict* verdict = verdict_of(turn);
    flow_paragraph(scene, area, lesson(), fonts::body);
    if (verdict == nullptr || !is_lit(turn)) {
        return;
    }
    const Rect line = draw_buttons(scene, area.cut_bottom(button_height + 4).cut_top(button_height));
    if (review().marks()) {
        Rect best = area.cut_top(22).inset(0, 1);
        scene.text(best.cut_left(64), "Best guess", fonts::body, theme::quiet_ink);
        draw_code(scene, best, verdict->best, pegs, ground);
        scene.text(area, Text("Turns lost {}, luck {}", {cost_in_words(*verdict), luck_in_words(*verdict)}),
                   fonts::small, theme::quiet_ink);
        scene.text(line, codes_left(*verdict, deal_.turns()[turn], pegs), fonts::body, theme::main);
    }
}

}  // namespace clamshell::master
