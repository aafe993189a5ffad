#include "core/shell/dialogs/id_dialog.hpp"

#include "core/shell/dealer.hpp"
#include "core/ui/paragraph.hpp"

namespace clamshell::shell {

using namespace ui;

namespace {

constexpr Command replay;

constexpr int dash_at = 5;
constexpr int id_length = 11;
constexpr int label_width = 96;
constexpr int field_width = 236;
constexpr std::string_view id_characters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Every character of an ID, and last a key that rubs one out.
void draw_id_keys(Scene& scene, Rect area, Size key_size) {
    const int keys_in_row = area.width() / key_size.width;
    Rect row;
    for (std::size_t index = 0; index <= id_characters.size(); ++index) {
        if (row.width() < key_size.width) {
            row = area.cut_top(key_size.height).centred({keys_in_row * key_size.width, key_size.height});
        }
        const Rect key = row.cut_left(key_size.width);
        const bool rubs_out = index == id_characters.size();
        const char* const character = id_characters.data() + index;
        scene.box(key.inset(1, 1), theme::panel, theme::quiet_ink);
        scene.text(key, rubs_out ? "Del" : std::string_view(character, 1), fonts::bold, theme::ink,
                   Align::centre);
        scene.hotspot(key, static_cast<int>(rubs_out ? Key::backspace : key_for(*character)),
                      Target::Zone::key);
    }
}

}  // namespace

View& IdDialog::showing(const Game* game) {
    game_ = game;
    current_ = game != nullptr ? game->deal().id().text() : Text();
    typed_ = {};
    return *this;
}

Actions IdDialog::actions() const {
    return {.primary = {"Play", &commands::accept},
            .secondary = current_.empty() ? Action{} : Action{"Replay", &replay},
            .cancel = {"Close", &commands::dismiss}};
}

Refusal IdDialog::refusal(const Command& command) const {
    if (command == replay && game_->deal().in_progress() && !game_->deal().replay()) {
        return "Finish the game, or give up, before you practise it";
    }
    return command == commands::accept && typed_.empty() ? "Type the ID of the game to play" : nullptr;
}

void IdDialog::run(const Command& command) {
    if (command == replay) {
        shell().dealer().practise(game_->deal().id());
    } else if (const ParsedId parsed = parse_game_id(typed_, shell().catalogue()); parsed.id) {
        shell().dealer().open(*parsed.id, false);
    } else {
        shell().say(parsed.problem);
    }
}

void IdDialog::handle_key(Key key) {
    const char character = letter_of(key) != '\0' ? letter_of(key) : character_of(key);
    if (key == Key::backspace) {
        typed_.pop_back();
        if (typed_.size() == dash_at + 1) {
            typed_.pop_back();
        }
    } else if (character == '\0' || character == ' ' || character == '-') {
        return;
    } else if (letter_of(key) == '\0' && !digit_of(key)) {
        shell().say("A game ID has only digits and letters");
    } else if (typed_.size() == id_length) {
        shell().say("A game ID has ten characters");
    } else {
        if (typed_.size() == dash_at) {
            typed_.append('-');
        }
        typed_.append(character);
    }
}

void IdDialog::draw(Scene& scene, const Layout& layout) const {
    const bool pen = layout.device.pen;
    const int row_height = pen ? 26 : 34;
    const int width = std::min(layout.room().width, label_width + field_width);
    const bool narrow = width < label_width + field_width;
    const Size key{finger_size, layout.sizes().key};
    const int keys_height =
        pen ? (static_cast<int>(id_characters.size()) / (width / key.width) + 1) * key.height : 0;
    Rect area = draw_dialog(scene, layout, title(),
                            {width, (current_.empty() ? 1 : 2) * row_height + keys_height + 16});
    const Font& font = narrow ? fonts::bold : fonts::large;
    const int for_label = narrow ? 76 : label_width;
    if (!current_.empty()) {
        Rect row = area.cut_top(row_height);
        scene.text(row.cut_left(for_label), "This game", narrow ? fonts::body : fonts::bold,
                   theme::quiet_ink);
        scene.text(row.inset(narrow ? 4 : 8, 0), current_, font, theme::deep);
    }
    Rect row = area.cut_top(row_height).inset(0, pen ? 1 : 3);
    scene.text(row.cut_left(for_label), "Play this ID", narrow ? fonts::body : fonts::bold);
    scene.box(row, theme::paper, theme::main, 2);
    row = row.inset(narrow ? 4 : 8, 5);
    draw_fitted(scene, row, typed_, font);
    row.cut_left(typed_.empty() ? 0 : std::min(font.width(typed_) + 2, row.width()));
    scene.fill(row.cut_left(2), theme::main);
    if (pen) {
        draw_id_keys(scene, area.cut_top(keys_height), key);
    }
    scene.text(area.moved(0, 1), "An ID deals the same game everywhere.", fonts::small, theme::quiet_ink);
}

}  // namespace clamshell::shell
