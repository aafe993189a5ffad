#include "core/shell/home_screen.hpp"

#include "core/shell/dealer.hpp"
#include "core/ui/paragraph.hpp"

namespace clamshell::shell {

using namespace ui;

namespace {

constexpr Command open_calendar{"Calendar", Shortcut::plain('C'), Symbol::month};
constexpr Command finish_game{"Unfinished", Shortcut::plain('U')};

int daily_games(Games games) {
    return static_cast<int>(
        std::count_if(games.begin(), games.end(), [](Game* game) { return game->days() != nullptr; }));
}

/// Whether the games go down the screen, and not across it.
bool stacks_games(const Rect& view) {
    return 3 * view.height() > 2 * view.width() && view.height() >= 200;
}

void draw_key_cap(Scene& scene, const Rect& area, const Command& command) {
    const Rect key = area.centred({16, 15});
    scene.box(key, theme::paper, theme::quiet_ink);
    scene.text(key, command.shortcut.text(scene.device()), fonts::body, theme::ink, Align::centre);
}

}  // namespace

FixedVector<HomeScreen::Tile, HomeScreen::max_tiles> HomeScreen::tiles() const {
    FixedVector<Tile, max_tiles> tiles;
    const Date today = shell().today();
    for (Game* game : shell().games()) {
        if (game->days() != nullptr) {
            tiles.push_back({game, &game->info().play});
        }
    }
    for (Game* game : shell().games()) {
        if (game->days() != nullptr) {
            tiles.push_back({game, game->info().play_daily, today});
        }
    }
    for (Game* game : shell().games()) {
        if (game->days() == nullptr) {
            tiles.push_back({game, &game->info().play});
        }
    }
    for (Game* game : shell().games()) {
        if (game->info().tool != nullptr) {
            tiles.push_back({game, game->info().tool});
        }
    }
    tiles.push_back({shell().games().front(), &open_calendar});
    if (unfinished_.deal_at(0) != nullptr) {
        tiles.push_back({shell().games().front(), &finish_game});
    }
    return tiles;
}

void HomeScreen::select(const Game& game) {
    const auto tiles = this->tiles();
    const Tile* tile = std::find_if(tiles.begin(), tiles.end(), [&game](const Tile& each) {
        return each.game == &game && each.day.has_value() == (game.label.holder == Holder::day);
    });
    selected_ = static_cast<int>(tile - tiles.begin());
}

const DealStore::Entry* HomeScreen::deal_of(const Tile& tile) const {
    const DealStore& deals = shell().dealer().deals();
    return tile.day ? deals.find(DealKey::of(daily_id(tile.game->info(), *tile.day)))
                    : deals.find(tile.game->info(), Holder::own);
}

bool HomeScreen::resumes(const Tile& tile) const {
    const DealLabel* deal = tile.is_tool() ? nullptr : deal_of(tile);
    return deal != nullptr &&
           (tile.day ? deal->progress == Progress::under_way : deal->progress != Progress::over);
}

const Deal* HomeScreen::deal_in_view() const {
    const Tile tile = tiles()[selected()];
    return &shell().dealer().look_at(*tile.game, deal_of(tile));
}

Actions HomeScreen::actions() const {
    const Tile tile = tiles()[selected()];
    return {.primary = {resumes(tile) || tile.command == &finish_game ? "Resume" : "Play", tile.command,
                        Audience::keyboard},
            .secondary = has_keys() ? Action{"Set up", &commands::set_up}
                                    : Action{"Statistics", &commands::statistics},
            .tertiary = {"Help", &commands::help},
            .cancel = {"Exit", &commands::exit, Audience::keyboard}};
}

Commands HomeScreen::commands() const {
    commands_.clear();
    for (const Tile& tile : tiles()) {
        commands_.push_back(tile.command);
    }
    return commands_.all();
}

void HomeScreen::run(const Command& command) {
    const Commands all = commands();
    handle_tap(static_cast<int>(std::find(all.begin(), all.end(), &command) - all.begin()));
}

void HomeScreen::handle_key(Key key) {
    Point step = direction_of(key);
    if (selected() < 2 * daily_games(shell().games()) &&
        stacks_games(shell().frame().view(shell().device().screen))) {
        step = {step.y, step.x};
    }
    selected_ = std::max(selected() + step.x + step.y * daily_games(shell().games()), 0);
}

void HomeScreen::handle_tap(int spot) {
    if (const auto tiles = this->tiles(); spot < tiles.size() && tiles[spot].day) {
        shell().dealer().play_day(*tiles[spot].game, *tiles[spot].day);
    } else if (spot < tiles.size() && tiles[spot].command == &open_calendar) {
        shell().run(commands::calendar);
    } else if (spot < tiles.size() && tiles[spot].command == &finish_game) {
        unfinished_.open();
    } else if (spot < tiles.size() && tiles[spot].is_tool()) {
        tiles[spot].game->screen().run(*tiles[spot].command);
    } else if (spot < tiles.size()) {
        shell().dealer().play(*tiles[spot].game, Holder::own, tiles[spot].game->own_setup());
    }
}

void HomeScreen::indicate(Indicators& indicators) const {
    const Tally total = total_of(shell().games());
    indicators.detail = "Choose a game";
    indicators.readouts.push_back({"Games played", text_of(total.played)});
    indicators.readouts.push_back({"Games won", text_of(total.won)});
}

Text HomeScreen::status_of(const Tile& tile, bool briefly) const {
    if (tile.is_tool()) {
        return {};
    }
    if (!tile.day) {
        return resumes(tile) ? shell().dealer().look_at(*tile.game, deal_of(tile)).summary()
                             : tile.game->info().tagline;
    }
    const int streak = tile.game->days()->streak(*tile.day);
    const std::optional<bool> won = tile.game->days()->won_on(*tile.day);
    const char* undone = resumes(tile) ? "Begun" : "To do";
    return {streak == 0 ? "{}"
            : briefly   ? "{} · {} in a row"
                        : "{} · {} day{s} in a row",
            {!won   ? undone
             : *won ? "Won"
                    : "Lost",
             streak}};
}

void HomeScreen::draw(Scene& scene, const Layout& layout) const {
    const auto tiles = this->tiles();
    const int games = daily_games(shell().games());
    const int tools = tiles.size() - 2 * games;
    const int gap = layout.view.height() < 200 ? 1 : layout.sizes().gap;
    Rect area = layout.view.inset(gap + 1, gap + 1);
    const bool upright = stacks_games(layout.view);
    const int small =
        std::clamp(area.height() / (upright ? 9 : 5), std::max(layout.sizes().target + 2 * gap, 27), 60);
    const int tools_across = std::min(tools, area.width() / 84);
    const int tool_rows = (tools + tools_across - 1) / tools_across;
    Rect strip = area.cut_bottom(tool_rows * small);
    for (int index = 0; index < games; ++index) {
        Rect both = upright ? area.cut_top(area.height() / (games - index))
                            : area.cut_left(area.width() / (games - index));
        const Rect today = upright && both.height() < 3 * small
                               ? both.cut_right(std::max(both.width() / 3, 94))
                               : both.cut_bottom(small);
        draw_tile(scene, both.inset(gap, gap), tiles[index], index);
        draw_tile(scene, today.inset(gap, gap), tiles[games + index], games + index);
    }
    Rect row;
    for (int tool = 0; tool < tools; ++tool) {
        row = tool % tools_across == 0 ? strip.cut_top(small) : row;
        const Rect tile =
            row.cut_left(row.width() / std::min(tools_across - tool % tools_across, tools - tool));
        draw_tile(scene, tile.inset(gap, gap), tiles[2 * games + tool], 2 * games + tool);
    }
}

void HomeScreen::draw_tile(Scene& scene, Rect area, const Tile& tile, int index) const {
    const bool large = !tile.day && !tile.is_tool() && tile.game->days() != nullptr;
    const bool to_do = tile.day && !tile.game->days()->won_on(*tile.day);
    const bool chosen = index == selected() && has_keys();
    const Colour ground = chosen ? theme::highlight : to_do ? theme::pale : theme::panel;
    scene.box(area, ground, chosen ? theme::deep : theme::rule, chosen ? 2 : 1);
    scene.hotspot(area, index);
    area = area.inset(3, 1);
    if (has_keys() && area.width() >= fonts::bold.width(tile.command->label) + 40) {
        draw_key_cap(scene, Rect(area).cut_right(18).cut_bottom(std::min(area.height(), 24)), *tile.command);
        area = area.inset(large ? 0 : 18, 0);
    }
    if (tile.is_tool() && tile.command->symbol != Symbol{}) {
        scene.picture(area.cut_left(16), symbol_pictures[static_cast<int>(tile.command->symbol)]);
    }
    Text status = status_of(tile);
    status = fonts::small.width(status) > area.width() ? status_of(tile, true) : status;
    const bool has_status = (large || tile.day) && fonts::small.width(status) <= area.width();
    const int words_height = has_status ? 23 : 13;
    Rect words = area.centred({area.width(), words_height});
    if (large && area.height() >= words_height + 20) {
        const int height = std::min(area.height() - words_height - 2, area.width() / 2);
        Rect both = area.centred({area.width(), height + words_height});
        tile.game->screen().draw_emblem(scene, both.cut_top(height).inset(2, 2), ground);
        words = both;
    }
    draw_fitted(scene, words.cut_top(13), tile.command->label, large || tile.day ? fonts::bold : fonts::body,
                theme::ink, Align::centre);
    if (has_status) {
        scene.text(words, status, fonts::small, theme::quiet_ink, Align::centre);
    }
}

void HomeScreen::describe(Description& out) const {
    const Date today = shell().today();
    out.text("date", text_of_date(today));
    for (Game* game : shell().games()) {
        if (const DailyRecord* days = game->days()) {
            const auto daily = out.object(game->info().name);
            out.flag("done", days->won_on(today).has_value());
            out.number("streak", days->streak(today));
            out.number("best_streak", days->best_streak(today));
        }
    }
}

Text HomeScreen::spot_name(int spot) const {
    const Tile tile = tiles()[spot];
    return {tile.is_tool() ? "{}" : "{}: {}", {tile.command->label, status_of(tile)}};
}

void HomeScreen::speak(Speech& speech) const {
    speech.say(spot_name(selected()));
}

}  // namespace clamshell::shell
