#include "core/app/home_screen.hpp"

namespace clamshell::app {

using namespace ui;

Buttons HomeScreen::buttons() const {
    return {{{{games_[static_cast<int>(selected_)]->in_progress() ? "Resume" : "Play",
               command_to_play(selected_)},
              {"Set up", Command::set_up},
              {"Help", Command::help},
              {"Exit", Command::exit}}}};
}

std::span<const Command> HomeScreen::commands() const {
    static constexpr std::array list{Command::play_master, Command::play_pairs, Command::play_codemaker};
    return list;
}

void HomeScreen::handle_key(Key key) {
    const Point step = direction_of(key);
    selected_ =
        static_cast<GameKind>(std::clamp(static_cast<int>(selected_) + step.x + step.y, 0, game_kinds - 1));
}

void HomeScreen::handle_tap(int index) {
    shell().run(command_to_play(static_cast<GameKind>(index)));
}

void HomeScreen::draw(Scene& scene, const FrameLayout& layout) const {
    Rect row = layout.view.centred({layout.view.width() - 8, layout.view.height() * 7 / 8});
    const int width = row.width() / game_kinds;
    for (int index = 0; index < game_kinds; ++index) {
        draw_tile(scene, row.cut_left(width).inset(4, 0), static_cast<GameKind>(index));
    }
}

void HomeScreen::draw_tile(Scene& scene, Rect area, GameKind kind) const {
    const GameScreen& game = *games_[static_cast<int>(kind)];
    const bool selected = kind == selected_;
    const Colour ground = selected ? theme::highlight : theme::panel;
    scene.box(area, ground, selected ? theme::deep : theme::rule, selected ? 3 : 1);
    scene.hotspot(area, static_cast<int>(kind));

    area = area.inset(4, 8);
    const Rect key = area.cut_bottom(20).centred({20, 18});
    scene.box(key, theme::paper, theme::quiet_ink);
    scene.text(key, name_of(command_to_play(kind)).shortcut, fonts::bold, theme::ink, Align::centre);
    scene.text(area.cut_bottom(20), game.in_progress() ? game.summary() : Text(), fonts::small, theme::main,
               Align::centre);
    scene.text(area.cut_bottom(14), game.tagline(), fonts::body, theme::quiet_ink, Align::centre);
    scene.text(area.cut_bottom(20), game.title(), fonts::bold, theme::ink, Align::centre);
    game.draw_emblem(scene, area, ground);
}

void HomeScreen::draw_side(Scene& /*scene*/, SidePanel& side) const {
    int played = 0;
    int won = 0;
    for (const stats::Tally& tally : shell().state().statistics.tallies) {
        played += tally.played;
        won += tally.won;
    }
    side.readout("Games played", text_of(played));
    side.readout("Games won", text_of(won));
}

}  // namespace clamshell::app
