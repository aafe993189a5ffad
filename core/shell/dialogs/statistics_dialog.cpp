#include "core/shell/dialogs/statistics_dialog.hpp"

#include "core/base/wrap.hpp"
#include "core/ui/paragraph.hpp"

namespace clamshell::shell {

using namespace ui;

namespace {

constexpr Command switch_tally;
constexpr Command ask_to_reset{"Reset", Shortcut::plain('R')};
constexpr Command latest_games{"Latest games", Shortcut::plain('L')};

/// Short enough to stand over a bar.
Text briefly(int count) {
    return count < 10'000 ? text_of(count) : Text("{}k", {count / 1000});
}

}  // namespace

View& StatisticsDialog::showing(const Game& game, int category, bool assisted, bool any_will_do) {
    pages_.clear();
    page_ = 0;
    const bool keeps_empty = !any_will_do || total_of(shell().games()).played == 0;
    for (Game* each : shell().games()) {
        for (int index = 0; index < std::ssize(each->info().categories); ++index) {
            const bool wanted = each == &game && index == category;
            if ((wanted && keeps_empty) ||
                each->tallies.of(index, false).played + each->tallies.of(index, true).played > 0) {
                page_ = wanted ? pages_.size() : page_;
                pages_.push_back({each, index});
            }
        }
    }
    if (pages_.empty()) {
        pages_.push_back({shell().games().front(), 0});
    }
    prefer(assisted);
    return *this;
}

void StatisticsDialog::prefer(bool assisted) {
    assisted_ = tally(assisted).played == 0 && tally(!assisted).played > 0 ? !assisted : assisted;
}

Actions StatisticsDialog::actions() const {
    Actions actions = paging_actions;
    if (pages_.size() == 1) {
        actions.primary = actions.secondary = {};
    }
    actions.tertiary = {assisted_ ? "Unaided" : "Assisted", &switch_tally};
    return actions;
}

Commands StatisticsDialog::commands() const {
    static constexpr std::array list{&ask_to_reset, &latest_games};
    return Commands(list).first(journal() != nullptr ? 2 : 1);
}

void StatisticsDialog::run(const Command& command) {
    if (command == switch_tally) {
        assisted_ = !assisted_;
    } else if (command == latest_games) {
        journal()->handle_key(Key::end);  // To the latest.
        shell().open(*journal());
    } else if (command == ask_to_reset) {
        shell().ask({"Reset the statistics?", "The tallies of every game will go back to zero.",
                     &commands::reset_statistics});
    } else {
        page_ = wrapped(page_ + (command == commands::next ? 1 : -1), 0, pages_.size() - 1);
        prefer(assisted_);
    }
}

void StatisticsDialog::handle_key(Key key) {
    if (const Point arrow = direction_of(key); arrow.x != 0) {
        run(arrow.x > 0 ? commands::next : commands::previous);
    } else if (arrow.y != 0) {
        run(switch_tally);
    }
}

Text StatisticsDialog::heading() const {
    return {"{}{}", {category().measure->heading, category().name}};
}

FixedVector<StatisticsDialog::Line, 7> StatisticsDialog::lines() const {
    const Measure& measure = *category().measure;
    const auto [played, won, streak, best_streak, best, histogram] = tally();
    FixedVector<Line, 7> lines;
    lines.push_back({"Played", text_of(played)});
    lines.push_back({"Won", text_of(won)});
    lines.push_back({"Wins in a row", text_of(streak)});
    lines.push_back({"Most in a row", text_of(best_streak)});
    lines.push_back({measure.best, won > 0 ? text_of(best) : "-"});
    lines.push_back({"Win rate", played > 0 ? Text("{}%", {(100 * won + played / 2) / played}) : "-"});
    if (measure.mean != nullptr) {
        int total = 0;
        for (int bin = 0; bin < measure.bins; ++bin) {
            total += histogram[bin] * (measure.first_label + bin * measure.label_step);
        }
        lines.push_back({measure.mean, won > 0 ? decimal_text((100 * total + won / 2) / won, 2) : "-"});
    }
    return lines;
}

void StatisticsDialog::draw(Scene& scene, const Layout& layout) const {
    const bool wide = layout.room().width >= wide_dialog;
    const int height = std::min(layout.room().height, layout.view.height() >= 210 ? 178 : 168);
    Rect area = draw_dialog(scene, layout, title(), {432, wide ? height : 286});
    const bool roomy = area.height() >= 140;
    Rect top = area.cut_top(wide && roomy ? 20 : 15);
    const Text place(area.width() >= 432 || !wide ? "{} games · {} of {}" : "{} · {} of {}",
                     {assisted_ ? "Assisted" : "Unaided", page_ + 1, pages_.size()});
    scene.text(wide ? top.cut_right(fonts::body.width(place)) : area.cut_top(15), place, fonts::body,
               theme::quiet_ink, wide ? Align::right : Align::left);
    draw_fitted(scene, top, heading(), fonts::bold);
    scene.fill(area.cut_top(1), theme::rule);
    area.cut_top(roomy ? 3 : 1);
    const Rect foot = area.cut_bottom(layout.sizes().button);
    const Rect above_foot = area.cut_bottom(!wide ? 30 : roomy ? 4 : 1);
    draw_counts(scene, wide ? area.cut_left(roomy ? 128 : 112) : area.cut_top(98));
    area.cut_left(wide ? 12 : 0);
    draw_histogram(scene, area);
    const Rect beside_buttons = draw_buttons(scene, foot);
    const Text trend = journal() != nullptr ? journal()->summary(pages_[page_].category, assisted_) : Text();
    if (wide) {
        draw_fitted(scene, beside_buttons, trend, fonts::body, theme::main);
    } else {
        draw_paragraph(scene, above_foot, trend, fonts::body, theme::main);
    }
}

void StatisticsDialog::draw_counts(Scene& scene, Rect area) const {
    const int height = area.height() / 7;
    const bool roomy = height >= 14 && area.width() >= 128;
    for (const auto& [label, value] : lines()) {
        Rect row = area.cut_top(height);
        const Font& font = roomy ? fonts::bold : fonts::small;
        scene.text(row.cut_right(font.width(value) + 3), value, font, theme::ink, Align::right);
        draw_fitted(scene, row.moved(0, roomy ? 1 : 0), label, roomy ? fonts::body : fonts::small,
                    theme::quiet_ink);
    }
}

void StatisticsDialog::speak(Speech& speech) const {
    speech.say(Text("{}, {}", {heading(), assisted_ ? "assisted" : "unaided"}));
    for (const auto& [label, value] : lines()) {
        speech.say(Text("{} {}", {label, value}));
    }
    if (journal() != nullptr) {
        speech.say(journal()->summary(pages_[page_].category, assisted_));
    }
}

void StatisticsDialog::describe(Description& out) const {
    const Tally shown = tally();
    const auto fields = out.object("statistics");
    out.number("played", shown.played);
    out.number("won", shown.won);
    out.number("streak", shown.streak);
    out.number("best_streak", shown.best_streak);
}

void StatisticsDialog::draw_histogram(Scene& scene, Rect area) const {
    constexpr int label_height = 12;
    const Measure& measure = *category().measure;
    scene.text(area.cut_bottom(label_height), measure.axis, fonts::small, theme::quiet_ink, Align::centre);
    Rect labels = area.cut_bottom(label_height + 2);
    scene.fill(area.cut_bottom(1), theme::quiet_ink);

    const auto histogram = tally().histogram;
    const int most = *std::max_element(histogram.begin(), histogram.end());
    if (most == 0) {
        scene.text(area, "Nothing to show yet", fonts::body, theme::dimmed_ink, Align::centre);
    }
    const int width = area.width() / measure.bins;
    for (int bin = 0; bin < measure.bins; ++bin) {
        const bool catches_the_rest = measure.last_bin_takes_the_rest && bin == measure.bins - 1;
        const Text label =
            catches_the_rest ? "more" : text_of(measure.first_label + bin * measure.label_step);
        // Where the bins are narrow, every other long label makes way for its neighbours.
        const bool crowded = width < 24 && measure.label_step > 1;
        const Rect below = labels.cut_left(width);
        if (!crowded || bin % 2 == (measure.bins - 1) % 2) {
            scene.text(below.inset(crowded ? -4 : 0, 0), label, fonts::small, theme::ink, Align::centre);
        }
        Rect column = area.cut_left(width);
        if (const int games = histogram[bin]; games > 0) {
            const int height = std::max((column.height() - label_height) * games / most, 1);
            scene.fill(column.cut_bottom(height).inset(3, 0), theme::main);
            if (fonts::small.width(briefly(games)) <= width) {
                scene.text(column.cut_bottom(label_height), briefly(games), fonts::small, theme::ink,
                           Align::centre);
            }
        }
    }
}

}  // namespace clamshell::shell
