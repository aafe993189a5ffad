#include "core/shell/dialogs/calendar_dialog.hpp"

#include "core/shell/dealer.hpp"
#include "core/ui/paragraph.hpp"

namespace clamshell::shell {

using namespace ui;

namespace {

constexpr Command other_game{"Other game", Shortcut::plain('G')};

constexpr std::array month_names{"January", "February", "March",     "April",   "May",      "June",
                                 "July",    "August",   "September", "October", "November", "December"};
constexpr std::array standing_names{"no game", "not played", "begun", "lost", "won"};
constexpr int weeks = 6;
constexpr int weekdays_height = 12;

}  // namespace

View& CalendarDialog::showing(Game& game) {
    game_ = &game;
    game_ = game.days() != nullptr ? game_ : &next_game();
    choose(shell().today());
    return *this;
}

Game& CalendarDialog::next_game() const {
    const auto has_days = [](Game* game) { return game->days() != nullptr; };
    const Games games = shell().games();
    const auto later = std::find_if(std::find(games.begin(), games.end(), game_) + 1, games.end(), has_days);
    return later != games.end() ? **later : **std::find_if(games.begin(), games.end(), has_days);
}

void CalendarDialog::choose(Date date) {
    today_ = shell().today();
    chosen_ = std::clamp(date, {today_.days - days_in_reach}, today_);
    chosen_ = chosen_.valid() ? chosen_ : today_;
    const auto [year, month, day] = chosen_.calendar();
    first_ = {chosen_.days - day + 1};
    month_length_ = Date::month_length(year, month);
}

CalendarDialog::Standing CalendarDialog::standing_on(Date date) const {
    const std::uint32_t day = 1U << (date.days - first_.days);
    if (((won_ | lost_) & day) != 0) {
        return (won_ & day) != 0 ? Standing::won : Standing::lost;
    }
    if (date > today_ || date.days < today_.days - days_in_reach) {
        return Standing::out_of_reach;
    }
    return (begun_ & day) != 0 ? Standing::begun : Standing::not_played;
}

Actions CalendarDialog::actions() const {
    return {.primary = {"Open", &commands::accept, Audience::keyboard},
            .secondary = {"Later", &commands::next},
            .tertiary = {"Earlier", &commands::previous},
            .cancel = {"Close", &commands::dismiss}};
}

Commands CalendarDialog::commands() const {
    static constexpr std::array list{&other_game};
    return list;
}

void CalendarDialog::run(const Command& command) {
    if (command == other_game) {
        game_ = &next_game();
    } else if (command == commands::accept) {
        shell().dealer().play_day(*game_, chosen_);
        if (const Command* more = game_->info().look_back;
            more && game_->screen().refusal(*more) == nullptr) {
            game_->screen().run(*more);
        }
    } else {
        choose({first_.days + (command == commands::next ? month_length_ : -1)});
    }
}

void CalendarDialog::handle_key(Key key) {
    if (key == Key::page_up || key == Key::page_down) {
        run(key == Key::page_up ? commands::previous : commands::next);
    } else {
        choose({chosen_.days + direction_of(key).x + 7 * direction_of(key).y});
    }
}

void CalendarDialog::handle_tap(int spot) {
    choose({first_.days + spot});
    run(commands::accept);
}

Text CalendarDialog::heading() const {
    const auto [year, month, day] = first_.calendar();
    return {"{}, {} {}", {game_->info().play_daily->label, month_names[month - 1], year}};
}

Text CalendarDialog::streaks() const {
    return {"{} day{s} in a row, best {}",
            {game_->days()->streak(today_), game_->days()->best_streak(today_)}};
}

Text CalendarDialog::spot_name(int spot) const {
    return {"{} {}: {}",
            {spot + 1, month_names[first_.calendar().month - 1],
             standing_names[static_cast<int>(standing_on({first_.days + spot}))]}};
}

void CalendarDialog::speak(Speech& speech) const {
    speech.say(heading());
    speech.say(streaks());
    speech.say(spot_name(chosen_.days - first_.days));
}

void CalendarDialog::draw(Scene& scene, const Layout& layout) const {
    today_ = shell().today();
    won_ = game_->days()->days_from(first_, true);
    lost_ = game_->days()->days_from(first_, false);
    begun_ = 0;
    for (const DealLabel& deal : shell().dealer().deals().entries()) {
        if (const int day = deal.day.days - first_.days;
            deal.holder == Holder::day && deal.progress == Progress::under_way &&
            deal.key.game == game_->info().number && day >= 0 && day < month_length_) {
            begun_ |= 1U << day;
        }
    }
    const Sizes sizes = layout.sizes();
    const bool beside = layout.room().width >= wide_dialog;
    const bool tall = layout.device.screen.height >= 400;
    const int month =
        std::max(std::min(weekdays_height + weeks * (tall && beside ? 34 : 22), layout.room().height),
                 weekdays_height + weeks * sizes.target);
    Rect area =
        draw_dialog(scene, layout, heading(), {tall ? 470 : 400, month + (beside ? 0 : sizes.button + 4)});
    // The button is in sight even if the month must scroll.
    Rect notes = beside ? area.cut_right(136).cut_top(std::min(month, layout.room().height))
                        : area.cut_top(sizes.button);
    area = area.cut_bottom(month);
    // On the narrowest screens the days need the margins too.
    draw_month(scene, area.inset(std::min((area.width() - 7 * sizes.target) / 2, 0), 0));
    notes.cut_left(beside ? 10 : 0);
    Rect line = draw_buttons(scene, notes.cut_bottom(sizes.button));
    if (beside) {
        notes.cut_top(weekdays_height);
        line = notes.cut_top(20);
    }
    draw_fitted(scene, line, streaks(), fonts::bold);
    if (beside && has_keys()) {
        draw_fitted(scene, notes.cut_top(20), spot_name(chosen_.days - first_.days), fonts::body);
    }
}

void CalendarDialog::draw_month(Scene& scene, Rect area) const {
    const Size size{area.width() / 7, (area.height() - weekdays_height) / weeks};
    Rect names = area.cut_top(weekdays_height);
    for (const char* name : {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"}) {
        scene.text(names.cut_left(size.width), name, fonts::small, theme::quiet_ink, Align::centre);
    }
    for (int day = 0, place = first_.weekday(); day < month_length_; ++day, ++place) {
        draw_day(scene, Rect::at(area.corner(), size).moved(place % 7 * size.width, place / 7 * size.height),
                 {first_.days + day}, day + 1);
    }
}

void CalendarDialog::draw_day(Scene& scene, const Rect& cell, Date date, int number) const {
    static constexpr std::array grounds{theme::paper, theme::panel, theme::highlight, theme::warning_ground,
                                        theme::success_ground};
    const Standing standing = standing_on(date);
    const Colour ground = grounds[static_cast<int>(standing)];
    const bool chosen = date == chosen_ && (has_keys() || date == today_);
    Rect area = cell.inset(1, 1);
    if (standing != Standing::out_of_reach) {
        scene.box(area, ground, chosen ? theme::ink : ground, chosen ? 2 : 1);
    }
    if (date <= today_ && date.days >= today_.days - days_in_reach) {
        scene.hotspot(cell, number - 1);
    }
    if (standing >= Standing::begun) {
        const Symbol symbol = standing == Standing::won    ? Symbol::tick
                              : standing == Standing::lost ? Symbol::cross
                                                           : Symbol::onward;
        scene.picture(area.height() >= 26 ? area.cut_bottom(16) : area.cut_right(18),
                      symbol_pictures[static_cast<int>(symbol)]);
    }
    scene.text(area, text_of(number), standing >= Standing::begun ? fonts::small : fonts::body,
               standing == Standing::out_of_reach ? theme::dimmed_ink : theme::ink, Align::centre);
}

}  // namespace clamshell::shell
