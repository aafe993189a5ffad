#include "core/games/pairs/views/setup_dialog.hpp"

#include "core/games/pairs/facts.hpp"
#include "core/games/pairs/views/faces.hpp"
#include "core/shell/dealer.hpp"

namespace clamshell::pairs {

using namespace shell;

app::View& SetupDialog::filled(const Setup& last) {
    form().clear();
    form().add_choice("Board", preset_of(last.board), preset_names);
    form().add_number("Rows", last.board.rows, min_side, max_rows);
    form().add_number("Columns", last.board.cols, min_side, max_cols);
    form().add_choice("Faces", game_.settings[faces_setting], face_names);
    form().add_choice("Opponent", rank_of(last.opponent), opponent_names);
    form().add_choice("Kim's game", last.study ? 1 : 0, no_yes);
    return *this;
}

Setup SetupDialog::setup() const {
    return {{form().value(rows), form().value(cols)},
            opponents[form().value(opponent)],
            form().value(study) == 1};
}

void SetupDialog::changed() {
    const int chosen = form().value(preset);
    if (form().focus() == rows || form().focus() == cols) {
        form().set(preset, preset_of(setup().board));
    } else if (form().focus() == preset && chosen != custom_preset) {
        form().set(rows, presets[chosen].rows);
        form().set(cols, presets[chosen].cols);
    }
}

Refusal SetupDialog::refusal(const Command& command) const {
    return command == commands::accept && !setup().valid() ? "A board needs an even number of cards"
                                                           : nullptr;
}

void SetupDialog::accept() {
    Settings settings = game_.settings;
    settings[faces_setting] = form().value(faces);
    shell().dealer().new_game(game_, number_of(setup()), Holder::own, settings);
}

const char* SetupDialog::note() const {
    static constexpr std::array opponent_notes{"Play alone, against par.",
                                               "Take turns with a friend.",
                                               "For a child: it recalls the last move at most.",
                                               "It recalls only the last three moves.",
                                               "It forgets nothing.",
                                               "It forgets nothing, and knows when to hold back."};
    const auto wanted = static_cast<Faces>(form().value(faces));
    if (form().focus() == opponent) {
        return opponent_notes[form().value(opponent)];
    }
    if (form().focus() == study) {
        return "Study the whole board for a few seconds first.";
    }
    return form().focus() == faces ||
                   (wanted != Faces::automatic && faces_for(setup().board, wanted) != wanted)
               ? face_limits[form().value(faces)]
               : how_to_edit();
}

}  // namespace clamshell::pairs
