#include "core/app/dialogs/form_dialogs.hpp"

#include "core/app/pairs/table.hpp"

namespace clamshell::app {

using namespace ui;

namespace {

constexpr std::array<const char*, 2> no_yes{"No", "Yes"};
constexpr std::array<const char*, 2> off_on{"Off", "On"};
constexpr std::array<const char*, 3> pace_names{"Slow", "Normal", "Fast"};

constexpr const char* how_to_edit = "Up and Down choose a line; Left and Right change it.";

const char* limit_of(save::Faces faces) {
    static_assert(most_pairs_for_digits == 10 && most_rows_for_pictures == 8);
    static constexpr std::array limits{"Digits fit up to 20 cards; larger boards use letters.",
                                       "Letters fit every board.",
                                       "Pictures fit up to 8 rows; taller boards use letters."};
    return limits[static_cast<int>(faces)];
}

}  // namespace

Buttons FormDialog::buttons() const {
    return {{{{"Start", Command::accept}, {"Change", Command::next}, {}, {"Cancel", Command::dismiss}}}};
}

void FormDialog::run(Command command) {
    if (command == Command::accept) {
        accept();
    } else {
        handle_key(Key::right);
    }
}

void FormDialog::handle_key(Key key) {
    if (form_.handle_key(key)) {
        changed();
    }
}

void FormDialog::handle_tap(int index) {
    if (form_.handle_tap(index)) {
        changed();
    }
}

void FormDialog::draw(Scene& scene, const FrameLayout& layout) const {
    constexpr int note_height = 16;
    Rect area = draw_dialog(scene, layout, title(), {form_.size().width, form_.size().height + note_height});
    const Refusal problem = refusal(Command::accept);
    scene.text(area.cut_bottom(note_height).moved(0, 1), problem != nullptr ? problem : note(), fonts::small,
               problem != nullptr ? theme::warning : theme::quiet_ink);
    form_.draw(scene, area);
}

void MasterSetupDialog::open(const GameId& last) {
    kind_ = last.game;
    const master::CodeSpace& space = last.master.space;
    form().clear();
    form().add_choice("Game", master::preset_of(last.master), master::preset_names);
    form().add_number("Balls", space.pegs, master::min_pegs, master::max_pegs);
    form().add_number("Colours", space.colours, master::min_colours, master::max_colours);
    form().add_number("Turns", last.master.turns, master::min_turns, master::max_turns);
    form().add_choice("Repeats", space.repeats ? 1 : 0, no_yes);
}

master::Setup MasterSetupDialog::setup() const {
    return {{form().value(balls), form().value(colours), form().value(repeats) == 1}, form().value(turns)};
}

void MasterSetupDialog::changed() {
    const auto chosen = static_cast<std::size_t>(form().value(preset));
    if (form().focus() != preset) {
        form().set(preset, master::preset_of(setup()));
    } else if (chosen < master::presets.size()) {
        const master::Setup& setup = master::presets[chosen];
        form().set(balls, setup.space.pegs);
        form().set(colours, setup.space.colours);
        form().set(turns, setup.turns);
        form().set(repeats, setup.space.repeats ? 1 : 0);
    }
}

Refusal MasterSetupDialog::refusal(Command command) const {
    return command == Command::accept && !setup().valid() ? "Without repeats, each ball needs a colour"
                                                          : nullptr;
}

void MasterSetupDialog::accept() {
    shell().start({.game = kind_, .seed = shell().fresh_seed(kind_), .master = setup()});
}

const char* MasterSetupDialog::title() const {
    return kind_ == GameKind::master ? "Set up Master" : "Set up You set the code";
}

const char* MasterSetupDialog::note() const {
    return form().focus() == repeats ? "Whether a colour may appear twice in the code or a guess."
                                     : how_to_edit;
}

void PairsSetupDialog::open(const pairs::Setup& last) {
    form().clear();
    form().add_choice("Board", pairs::preset_of(last.board), pairs::preset_names);
    form().add_number("Rows", last.board.rows, pairs::min_side, pairs::max_rows);
    form().add_number("Columns", last.board.cols, pairs::min_side, pairs::max_cols);
    form().add_choice("Faces", static_cast<int>(shell().state().settings.faces), face_names);
    form().add_choice("Opponent", static_cast<int>(last.opponent), pairs::opponent_names);
    form().add_choice("Kim's game", last.study ? 1 : 0, no_yes);
}

pairs::Setup PairsSetupDialog::setup() const {
    return {{form().value(rows), form().value(cols)},
            static_cast<pairs::Opponent>(form().value(opponent)),
            form().value(study) == 1};
}

void PairsSetupDialog::changed() {
    const auto chosen = static_cast<std::size_t>(form().value(preset));
    if (form().focus() == rows || form().focus() == cols) {
        form().set(preset, pairs::preset_of(setup().board));
    } else if (form().focus() == preset && chosen < pairs::presets.size()) {
        form().set(rows, pairs::presets[chosen].rows);
        form().set(cols, pairs::presets[chosen].cols);
    }
}

Refusal PairsSetupDialog::refusal(Command command) const {
    return command == Command::accept && !setup().valid() ? "A board needs an even number of cards" : nullptr;
}

void PairsSetupDialog::accept() {
    shell().state().settings.faces = static_cast<save::Faces>(form().value(faces));
    shell().start({.game = GameKind::pairs, .seed = shell().fresh_seed(GameKind::pairs), .pairs = setup()});
}

const char* PairsSetupDialog::note() const {
    static constexpr std::array opponents{"Play alone, against par.", "Take turns on one keyboard.",
                                          "It recalls only the last three moves.", "It forgets nothing.",
                                          "It forgets nothing, and knows when to hold back."};
    const auto wanted = static_cast<save::Faces>(form().value(faces));
    if (form().focus() == opponent) {
        return opponents[form().value(opponent)];
    }
    if (form().focus() == study) {
        return "Study the whole board for a few seconds first.";
    }
    return form().focus() == faces || faces_for(setup().board, wanted) != wanted ? limit_of(wanted)
                                                                                 : how_to_edit;
}

void SettingsDialog::open() {
    const save::Settings& settings = shell().state().settings;
    form().clear();
    form().add_choice("Coach", settings.coach ? 1 : 0, off_on);
    form().add_choice("Card faces", static_cast<int>(settings.faces), face_names);
    form().add_choice("Computer's pace", static_cast<int>(settings.pace), pace_names);
}

Buttons SettingsDialog::buttons() const {
    return {{{{"OK", Command::accept}, {"Change", Command::next}, {}, {"Cancel", Command::dismiss}}}};
}

void SettingsDialog::accept() {
    shell().state().settings = {form().value(coach) == 1, static_cast<save::Faces>(form().value(faces)),
                                static_cast<save::Pace>(form().value(pace))};
    shell().run(Command::dismiss);
}

const char* SettingsDialog::note() const {
    if (form().focus() == faces) {
        return limit_of(static_cast<save::Faces>(form().value(faces)));
    }
    return form().focus() == coach ? "In Master: counts the codes left and warns of contradictions."
                                   : "In Pairs: how long each of the computer's cards is shown.";
}

}  // namespace clamshell::app
