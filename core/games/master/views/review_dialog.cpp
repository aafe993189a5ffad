#include "core/games/master/views/review_dialog.hpp"

#include "core/games/master/views/pieces.hpp"
#include "core/games/master/views/review_words.hpp"
#include "core/games/master/views/words.hpp"
#include "core/shell/dealer.hpp"
#include "core/ui/paragraph.hpp"

namespace clamshell::master {

using namespace shell;
using namespace ui;

namespace {

constexpr Command try_again{"Try again", Shortcut::plain('T')};

constexpr int sentence_height = 16;
constexpr int captions_height = 12;
constexpr int footer_height = 18;
constexpr int rowless_height = sentence_height + captions_height + footer_height;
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
    top_ = 0;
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

int ReviewDialog::top() const {
    const int rows = visible_rows();
    return std::min(std::clamp(top_, selected() - rows + 1, selected()), deal_.played() - rows);
}

Actions ReviewDialog::actions() const {
    const bool scrolls = visible_rows() < deal_.played();
    return {.primary = scrolls ? Action{"Earlier", &commands::previous} : Action{},
            .secondary = scrolls ? Action{"Later", &commands::next} : Action{},
            .tertiary = {"New game", &commands::new_game},
            .cancel = {"Close", &commands::dismiss},
            .default_role = ui::Role::cancel};
}

Refusal ReviewDialog::refusal(const Command& command) const {
    if (command == commands::previous && top() == 0) {
        return "The first turn is showing";
    }
    return command == commands::next && top() + visible_rows() == deal_.played() ? "The last turn is showing"
                                                                                 : nullptr;
}

Commands ReviewDialog::commands() const {
    static constexpr std::array list{&try_again};
    return list;
}

void ReviewDialog::run(const Command& command) {
    if (command == try_again) {
        shell().dealer().practise(deal_.id(), [this](shell::Deal& practice) {
            static_cast<Deal&>(practice).repeat(deal_, selected());
        });
        shell().say("Trying again, as practice");
    } else {
        const int page = command == commands::next ? visible_rows() : -visible_rows();
        move_by(page);
        top_ = std::max(top_ + page, 0);
    }
}

void ReviewDialog::handle_key(Key key) {
    if (key == Key::page_up || key == Key::page_down) {
        run(key == Key::page_up ? commands::previous : commands::next);
    } else if (direction_of(key).y != 0) {
        move_by(direction_of(key).y);
    }
}

void ReviewDialog::move_by(int turns) {
    top_ = top();
    chosen_ = std::clamp(selected() + turns, 0, deal_.played() - 1);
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
            speech.say(Text("Best guess {}. Choice cost {}, luck {}",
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

// A page is six turns, unless the screen is too low for that or tall enough for any game.
int ReviewDialog::visible_rows() const {
    const int rows =
        (shell().frame().dialog_room(shell().device().screen).height - rowless_height) / lowest_row;
    return touch() || rows > max_turns ? deal_.played() : std::min({deal_.played(), rows, 6});
}

Rect ReviewDialog::draw_turn(Scene& scene, Rect row, int turn, Colour ground) const {
    const int pegs = deal_.setup().space.pegs;
    const auto& [guess, reply] = deal_.turns()[turn];
    Rect area = row.cut_left(turn_width(pegs, row.height()));
    scene.text(area.cut_left(turn_number_width), text_of(turn + 1), fonts::body, theme::ink, Align::centre);
    draw_code(scene, area.cut_left(pegs * row.height() + 2), guess, pegs, ground);
    draw_reply(scene, area, reply, pegs, ground);
    return row;
}

/// The chosen turn opens out, to show its lesson and its figures.
void ReviewDialog::draw_for_touch(Scene& scene, const Layout& layout) const {
    const int pegs = deal_.setup().space.pegs;
    const int width = layout.frame.dialog_room(layout.device.screen).width;
    const Text lesson = this->lesson();
    const Text summary = summary_of(deal_, review());
    const bool marks = review().marks();
    const int details_height =
        paragraph_size(lesson, fonts::body, width - 8).height + (marks ? 38 : 4) + finger_size;
    const int last_column = marks ? mark_width : widest_count;
    Rect area = draw_dialog(scene, layout, title(), {0, deal_.played() * finger_size + details_height + 36});
    const int pitch = std::min((width - 48 - last_column) / pegs, 26);
    for (int turn = 0; turn < deal_.played(); ++turn) {
        const bool open = turn == selected();
        const Colour ground = open ? theme::highlight : theme::panel;
        Rect whole = area.cut_top(finger_size + (open ? details_height : 0));
        scene.box(whole.inset(0, 1), ground, open ? theme::quiet_ink : ground);
        if (open) {
            scene.focus_on(whole);
        }
        Rect row = whole.cut_top(finger_size);
        scene.hotspot(row, turn);
        row = draw_turn(scene, row.centred({row.width() - 2, pitch}), turn, ground);
        const Verdict* verdict = verdict_of(turn);
        if (verdict != nullptr && marks) {
            draw_mark(scene, row.cut_right(last_column), verdict->mark);
        } else if (verdict != nullptr) {
            scene.text(row.cut_right(last_column), codes_left(*verdict, deal_.turns()[turn], pegs),
                       fonts::small, theme::main, Align::centre);
        }
        whole = whole.inset(4, 0);
        if (open) {
            flow_paragraph(scene, whole, lesson, fonts::body);
        }
        if (is_lit(turn) && verdict != nullptr) {
            draw_details(scene, whole, turn, ground);
        }
    }
    area.cut_top(4);
    flow_paragraph(scene, area, summary, fonts::small, theme::quiet_ink);
}

void ReviewDialog::draw_details(Scene& scene, Rect area, int turn, Colour ground) const {
    if (!review().marks()) {
        draw_buttons(scene, area.cut_top(finger_size));
        return;
    }
    const int pegs = deal_.setup().space.pegs;
    const Verdict& verdict = *verdict_of(turn);
    Rect best = area.cut_top(22).inset(0, 1);
    scene.text(best.cut_left(64), "Best guess", fonts::body, theme::quiet_ink);
    draw_code(scene, best, verdict.best, pegs, ground);
    scene.text(area.cut_top(12),
               Text("Choice cost {}, luck {}", {cost_in_words(verdict), luck_in_words(verdict)}),
               fonts::small, theme::quiet_ink);
    scene.text(draw_buttons(scene, area.cut_top(finger_size)), codes_left(verdict, deal_.turns()[turn], pegs),
               fonts::body, theme::main);
}

/// The widths that depend on the board and the screen. Where room is short, the cost and the luck go. Without
/// marks, only the turn and the count stay.
struct ReviewDialog::Columns {
    Columns(CodeSpace space, bool marks, int row_height, int room)
        : turn(std::max(turn_width(space.pegs, row_height), 80)),
          mark(marks ? mark_width : 0),
          count(space.size() < 100'000 ? 52 : widest_count),
          best(marks ? std::max(space.pegs * row_height, 52) : 0) {
        amount = marks && width() + 2 * amount_width <= room ? amount_width : 0;
    }

    int width() const { return turn + mark + count + 14 + best + 2 * amount; }

    int turn;
    int mark;
    int count;
    int best;
    int amount = 0;
};

void ReviewDialog::draw(Scene& scene, const Layout& layout) const {
    if (touch()) {
        draw_for_touch(scene, layout);
        return;
    }
    const Size room = layout.frame.dialog_room(layout.device.screen);
    const CodeSpace space = deal_.setup().space;
    const int shown = visible_rows();
    const int top = this->top();
    int row_height = std::min((room.height - rowless_height) / shown, room.height > 400 ? 30 : 22);
    const bool marks = review().marks();
    while (marks && row_height > lowest_row && Columns(space, marks, row_height, room.width).amount == 0) {
        --row_height;
    }
    const Columns columns(space, marks, row_height, room.width);
    Rect area = draw_dialog(scene, layout,
                            shown < deal_.played()
                                ? Text("Review: turns {} to {} of {}", {top + 1, top + shown, deal_.played()})
                                : title(),
                            {std::max(columns.width(), room.height > 400 ? room.width : 432),
                             rowless_height + shown * row_height});

    draw_fitted(scene, area.cut_top(sentence_height).moved(0, -1), lesson(), fonts::bold);
    draw_fitted(scene, draw_buttons(scene, area.cut_bottom(footer_height).inset(0, 1).moved(0, 1)),
                summary_of(deal_, review()), fonts::body, theme::quiet_ink);
    Rect line = area.cut_top(captions_height);
    const auto caption = [&](const Rect& place, const char* text, Align align) {
        if (!place.empty()) {
            scene.text(place, text, fonts::small, theme::quiet_ink, align);
        }
    };
    caption(line.cut_left(columns.turn).moved(turn_number_width, 0).cut_left(60), "Your guess", Align::left);
    caption(line.cut_left(columns.mark), "Mark", Align::centre);
    caption(line.cut_left(columns.count), "Codes", Align::right);
    caption(line.cut_right(columns.amount), "Luck", Align::left);
    caption(line.cut_right(columns.amount), "Choice cost", Align::left);
    caption(line.centred({columns.best, line.height()}), "Best guess", Align::left);
    for (int turn = top; turn < top + shown; ++turn) {
        draw_row(scene, area.cut_top(row_height), columns, turn);
    }
}

void ReviewDialog::draw_row(Scene& scene, Rect area, const Columns& columns, int turn) const {
    const int pegs = deal_.setup().space.pegs;
    const Colour ground = is_lit(turn) ? theme::highlight : turn % 2 == 0 ? theme::panel : theme::paper;
    scene.hotspot(area, turn);
    scene.box(area, ground, is_lit(turn) ? theme::ink : ground);
    draw_turn(scene, area.cut_left(columns.turn), turn, ground);
    const Verdict* verdict = verdict_of(turn);
    if (verdict == nullptr) {
        return;
    }
    if (columns.mark > 0) {
        draw_mark(scene, area.cut_left(columns.mark), verdict->mark);
    }
    scene.text(area.cut_left(columns.count), codes_left(*verdict, deal_.turns()[turn], pegs), fonts::small,
               theme::main, Align::right);
    if (columns.amount > 0) {
        scene.text(area.cut_right(amount_width), luck_in_words(*verdict), fonts::small, theme::quiet_ink);
        scene.text(area.cut_right(amount_width), cost_in_words(*verdict), fonts::small, theme::quiet_ink);
    }
    if (columns.best > 0 && verdict->mark != Mark::best) {
        draw_code(scene, area.centred({columns.best, area.height()}), verdict->best, pegs, ground);
    }
}

}  // namespace clamshell::master
