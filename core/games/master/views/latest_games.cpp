#include "core/games/master/views/latest_games.hpp"

#include <utility>

#include "core/ui/paragraph.hpp"

namespace clamshell::master {

using namespace shell;
using namespace ui;

namespace {

constexpr int column_width = 18;
constexpr Milliguesses cost_limit = 1'000'000;

/// Added to a saved cost. Earlier versions added 1 on every board, and judged the large ones too roughly.
Milliguesses saved_offset(const Deal& deal) {
    return deal.setup().space.size() > 1296 ? cost_limit : 1;
}

Text cost_text(Milliguesses cost) {
    return decimal_text((cost + 5) / 10, 2);
}

}  // namespace

void LatestGames::add(const shell::Deal& deal) {
    if (entries_.full()) {
        entries_.erase(0);
    }
    entries_.push_back({static_cast<const Deal&>(deal), {}});
}

int LatestGames::unjudged() const {
    int index = entries_.size() - 1;
    while (index >= 0 && (entries_[index].cost || !has_marks(entries_[index].deal))) {
        --index;
    }
    return index;
}

void LatestGames::work() {
    Entry& entry = entries_[unjudged()];
    if (Review& review = solver_.review_of(entry.deal); review.step()) {
        entry.cost = review.cost();
    }
}

// The trend compares the later half of the games with the earlier half.
Text LatestGames::summary(int category, bool assisted) const {
    constexpr int fewest_for_trend = 4;
    constexpr Milliguesses least_change = 50;
    if (busy()) {
        return "Working out the cost...";
    }
    FixedVector<Milliguesses, decltype(entries_)::capacity + 1> sums;
    sums.push_back(0);
    for (const auto& [deal, cost] : entries_) {
        if (preset_of(deal.setup()) == category && deal.result().in_assisted_tally() == assisted &&
            deal.played() > 0 && cost) {
            sums.push_back(sums.back() + *cost);
        }
    }
    const int games = sums.size() - 1;
    if (games == 0) {
        return {};
    }
    const char* trend = "";
    if (games >= fewest_for_trend) {
        const int half = games / 2;
        const Milliguesses change = (sums.back() - sums[games - half] - sums[half]) / half;
        trend = change < 0 ? ", improving" : ", worsening";
        trend = change > -least_change && change < least_change ? ", steady" : trend;
    }
    return {"{} game{s}: {} turns lost each{}", {games, cost_text(sums.back() / games), trend}};
}

void LatestGames::write(save::NumberWriter& out) const {
    for (const auto& [deal, cost] : entries_) {
        deal.write_finished(out);
        out.put(cost ? *cost + saved_offset(deal) : 0);
    }
}

void LatestGames::read(save::NumberReader& in) {
    entries_.clear();
    while (in.more() && in.require(!entries_.full())) {
        entries_.push_back({});
        auto& [deal, cost] = entries_.back();
        deal.read_finished(in);
        if (const int saved = in.take(0, saved_offset(deal) + cost_limit - 2); saved >= saved_offset(deal)) {
            cost = saved - saved_offset(deal);
        }
    }
    selected_ = std::min(std::max(selected_, 0), entries_.size() - 1);
}

Actions LatestGames::actions() const {
    return {.primary = {"Review", &commands::accept, Audience::keyboard},
            .secondary = {"Statistics", &commands::statistics},
            .cancel = {"Close", &commands::dismiss}};
}

Refusal LatestGames::refusal(const Command& command) const {
    const bool has_guesses = !entries_.empty() && entries_[selected_].deal.played() > 0;
    return command == commands::accept && !has_guesses ? "There are no guesses to review" : nullptr;
}

void LatestGames::run(const Command& /*accept*/) {
    shell().open(review_.showing(entries_[selected_].deal));
}

void LatestGames::handle_key(Key key) {
    const int wanted = key == Key::end ? entries_.size() : selected_ + direction_of(key).x;
    selected_ = std::min(std::max(wanted, 0), entries_.size() - 1);
}

void LatestGames::handle_tap(int spot) {
    if (std::exchange(selected_, spot) == spot || !is_chart()) {
        shell().run(commands::accept);
    }
}

Text LatestGames::spot_name(int spot) const {
    if (entries_.empty()) {
        return "Nothing to show yet";
    }
    const auto& [deal, cost] = entries_[spot];
    const char* board = preset_names[preset_of(deal.setup())];
    if (deal.played() == 0) {
        return {"{}: gave up before the first guess", {board}};
    }
    return {"{}: {} in {}{}, {}",
            {board, deal.status() == Status::won ? "won" : "lost", deal.played(),
             deal.assisted() ? ", assisted" : "",
             has_marks(deal) ? Text("cost {}", {cost ? cost_text(*cost) : "..."}) : "no marks"}};
}

bool LatestGames::is_chart() const {
    return shell().frame().sizes().target <= column_width;
}

void LatestGames::draw(Scene& scene, const Layout& layout) const {
    const bool chart = is_chart();
    const int row_height = layout.sizes().row;
    Rect area =
        draw_dialog(scene, layout, title(),
                    {decltype(entries_)::capacity * column_width,
                     chart ? std::min(layout.room().height, 140) : 16 + entries_.size() * row_height});
    scene.text(area.cut_top(16),
               chart || entries_.empty() ? spot_name(selected_) : "Tap a game to review it.", fonts::bold);
    if (chart) {
        scene.text(area.cut_bottom(12),
                   "Bars: the guesses that your choices cost. Below: turns, or X if lost.", fonts::small,
                   theme::quiet_ink);
        scene.fill({area.left, area.bottom - 16, area.right, area.bottom - 15}, theme::quiet_ink);
    }
    Milliguesses dearest = 1000;
    for (const Entry& entry : entries_) {
        dearest = std::max(dearest, entry.cost.value_or(0));
    }
    for (int index = 0; index < entries_.size(); ++index) {
        const Rect cell = chart ? area.cut_left(column_width).inset(0, 2) : area.cut_bottom(row_height);
        scene.hotspot(cell, index);
        if (chart) {
            draw_bar(scene, cell, index, dearest);
        } else {
            scene.box(cell.inset(0, 1), theme::panel, theme::rule);
            draw_paragraph(scene, cell.inset(4, 0).moved(0, -1), spot_name(index), fonts::body);
        }
    }
}

void LatestGames::draw_bar(Scene& scene, Rect column, int index, Milliguesses dearest) const {
    const auto& [deal, cost] = entries_[index];
    if (index == selected_) {
        scene.box(column, theme::highlight, theme::ink);
    }
    scene.text(column.cut_bottom(14), deal.status() == Status::won ? text_of(deal.played()) : "X",
               fonts::small, theme::ink, Align::centre);
    if (cost) {
        scene.fill(column.cut_bottom(1 + (column.height() - 4) * *cost / dearest).inset(3, 0), theme::main);
    }
}

}  // namespace clamshell::master
