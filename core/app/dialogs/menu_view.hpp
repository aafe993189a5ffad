#pragma once

#include "core/app/view.hpp"
#include "core/ui/menu.hpp"

namespace clamshell::app {

/// The commands that work everywhere, in the two outer panes of the menu.
inline constexpr std::array game_commands{Command::new_game, Command::set_up, Command::game_id, Command::home,
                                          Command::exit};
inline constexpr std::array tool_commands{Command::statistics, Command::settings, Command::help,
                                          Command::about};

class MenuView final : public View {
public:
    using View::View;

    void open(const Screen& screen);

    Buttons buttons() const override;
    void run(Command command) override;
    void handle_key(Key key) override { menu_.handle_key(key); }
    void handle_tap(int index) override;

    const char* title() const override { return "Menu"; }
    void draw(ui::Scene& scene, const ui::FrameLayout& layout) const override { menu_.draw(scene, layout); }

private:
    void add_pane(const char* title, std::span<const Command> commands, const Screen& screen);

    ui::Menu menu_;
};

}  // namespace clamshell::app
