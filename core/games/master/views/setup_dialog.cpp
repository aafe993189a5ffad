#include "core/games/master/views/setup_dialog.hpp"

#include "core/games/master/facts.hpp"
#include "core/shell/dealer.hpp"

namespace clamshell::master {

using namespace shell;

app::View& SetupDialog::filled(const Setup& last) {
    const CodeSpace& space = last.space;
    form().clear();
    form().add_choice("Game", preset_of(last), preset_names);
    form().add_number("Balls", space.pegs, min_pegs, max_pegs);
    form().add_number("Colours", space.colours, min_colours, max_colours);
    form().add_number("Turns", last.turns, min_turns, max_turns);
    form().add_choice("Repeats", space.repeats ? 1 : 0, no_yes);
    return *this;
}

Setup SetupDialog::setup() const {
    return {{form().value(balls), form().value(colours), form().value(repeats) == 1}, form().value(turns)};
}

void SetupDialog::changed() {
    const auto chosen = static_cast<std::size_t>(form().value(preset));
    if (form().focus() != preset) {
        form().set(preset, preset_of(setup()));
    } else if (chosen < presets.size()) {
        const Setup& setup = presets[chosen];
        form().set(balls, setup.space.pegs);
        form().set(colours, setup.space.colours);
        form().set(turns, setup.turns);
        form().set(repeats, setup.space.repeats ? 1 : 0);
    }
}

Refusal SetupDialog::refusal(const Command& command) const {
    return command == commands::accept && !setup().valid() ? "Without repeats, each ball needs a colour"
                                                           : nullptr;
}

void SetupDialog::accept() {
    shell().dealer().new_game(game_, number_of(setup()));
}

const char* SetupDialog::note() const {
    return form().focus() == repeats ? "Whether a colour may appear twice in the code or a guess."
                                     : how_to_edit();
}

}  // namespace clamshell::master
