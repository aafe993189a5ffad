#include "core/app/dialogs/statistics_dialog.hpp"

#include "core/base/wrap.hpp"

namespace clamshell::app {

using namespace ui;

namespace {

struct Legend {
    const char* game;
    const char* best;
    const char* axis;
    int bins;
    int first_label;
    int label_step;
};

/// By `stats::Family`.
constexpr std::array<Legend, 3> legends{{
    {"Master, ", "Fewest turns", "Games won, by turns taken", stats::histogram_bins, 1, 1},
    {"Pairs, ", "Fewest moves", "Games won, by per cent over par", stats::histogram_bins, 0,
     stats::percent_over_par_per_bin},
    {"Pairs against: ", "Largest lead", "Games, by your per cent of the pairs", 11, 0, 10},
}};

const Legend& legend_of(stats::Category category) {
    return legends[static_cast<int>(category.family())];
}

/// Short enough to stand over a bar.
Text briefly(int count) {
    return count < 10'000 ? text_of(count) : Text("{}k", {count / 1000});
}

}  // namespace

void StatisticsDialog::open(stats::Category category, bool assisted) {
    category_ = category;
    assisted_ = assisted;
}

Buttons StatisticsDialog::buttons() const {
    return {{{{"Next", Command::next},
              {"Previous", Command::previous},
              {assisted_ ? "Unaided" : "Assisted", Command::toggle},
              {"Close", Command::dismiss}}},
            3};
}

void StatisticsDialog::run(Command command) {
    if (command == Command::toggle) {
        assisted_ = !assisted_;
    } else {
        category_.index =
            wrapped(category_.index + (command == Command::next ? 1 : -1), 0, stats::Category::count - 1);
    }
}

void StatisticsDialog::handle_key(Key key) {
    if (const Point arrow = direction_of(key); arrow.x != 0) {
        run(arrow.x > 0 ? Command::next : Command::previous);
    } else if (arrow.y != 0) {
        run(Command::toggle);
    }
}

void StatisticsDialog::draw(Scene& scene, const FrameLayout& layout) const {
    Rect area = draw_dialog(scene, layout, title(), {432, 146});
    Rect heading = area.cut_top(22);
    scene.text(heading.cut_right(160),
               Text("{} games · {} of {}",
                    {assisted_ ? "Assisted" : "Unaided", category_.index + 1, stats::Category::count}),
               fonts::body, theme::quiet_ink, Align::right);
    scene.text(heading, Text("{}{}", {legend_of(category_).game, category_.name()}), fonts::bold);
    scene.fill(area.cut_top(1), theme::rule);
    area.cut_top(5);
    draw_counts(scene, area.cut_left(128));
    area.cut_left(12);
    draw_histogram(scene, area);
}

void StatisticsDialog::draw_counts(Scene& scene, Rect area) const {
    const auto line = [&](const char* label, const Text& value) {
        Rect row = area.cut_top(23);
        scene.text(row.cut_right(54), value, fonts::bold, theme::ink, Align::right);
        scene.text(row.moved(0, 1), label, fonts::body, theme::quiet_ink);
    };
    line("Played", text_of(tally().played));
    line("Won", text_of(tally().won));
    line("Streak", text_of(tally().streak));
    line("Best streak", text_of(tally().best_streak));
    line(legend_of(category_).best, tally().won > 0 ? text_of(tally().best) : "-");
}

void StatisticsDialog::draw_histogram(Scene& scene, Rect area) const {
    constexpr int label_height = 12;
    const Legend& legend = legend_of(category_);
    scene.text(area.cut_bottom(label_height), legend.axis, fonts::small, theme::quiet_ink, Align::centre);
    Rect labels = area.cut_bottom(label_height + 2);
    scene.fill(area.cut_bottom(1), theme::quiet_ink);

    const int most = *std::max_element(tally().histogram.begin(), tally().histogram.end());
    if (most == 0) {
        scene.text(area, "Nothing to show yet", fonts::body, theme::dimmed_ink, Align::centre);
    }
    const int width = area.width() / legend.bins;
    for (int bin = 0; bin < legend.bins; ++bin) {
        const bool catches_the_rest = category_.family() == stats::Family::solo && bin == legend.bins - 1;
        scene.text(labels.cut_left(width),
                   catches_the_rest ? "more" : text_of(legend.first_label + bin * legend.label_step),
                   fonts::small, theme::ink, Align::centre);
        Rect column = area.cut_left(width);
        if (const int games = tally().histogram[bin]; games > 0) {
            const int height = std::max((column.height() - label_height) * games / most, 1);
            scene.fill(column.cut_bottom(height).inset(3, 0), theme::main);
            scene.text(column.cut_bottom(label_height), briefly(games), fonts::small, theme::ink,
                       Align::centre);
        }
    }
}

}  // namespace clamshell::app
