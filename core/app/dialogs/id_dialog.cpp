#include "core/app/dialogs/id_dialog.hpp"

namespace clamshell::app {

using namespace ui;

namespace {

constexpr int dash_at = 5;
constexpr int id_length = 11;
constexpr int label_width = 96;
constexpr int field_width = 236;
constexpr int row_height = 34;

}  // namespace

void IdDialog::open(const std::optional<GameId>& current) {
    current_ = current;
    typed_ = {};
}

Buttons IdDialog::buttons() const {
    return {{{{"Play", Command::accept},
              current_ ? Button{"Replay", Command::redo} : Button{},
              {},
              {"Close", Command::dismiss}}}};
}

Refusal IdDialog::refusal(Command command) const {
    return command == Command::accept && typed_.empty() ? "Type the ID of the game to play" : nullptr;
}

void IdDialog::run(Command command) {
    const ParsedId parsed = command == Command::redo ? ParsedId{current_, ""} : parse_game_id(typed_);
    if (parsed.id) {
        shell().start(*parsed.id);
    } else {
        shell().say(parsed.problem.data());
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

void IdDialog::draw(Scene& scene, const FrameLayout& layout) const {
    Rect area = draw_dialog(scene, layout, title(),
                            {label_width + field_width, (current_ ? 2 : 1) * row_height + 16});
    if (current_) {
        Rect row = area.cut_top(row_height);
        scene.text(row.cut_left(label_width), "This game", fonts::bold, theme::quiet_ink);
        scene.text(row.inset(8, 0), current_->text(), fonts::large, theme::deep);
    }
    Rect row = area.cut_top(row_height).inset(0, 3);
    scene.text(row.cut_left(label_width), "Play this ID", fonts::bold);
    scene.box(row, theme::paper, theme::main, 2);
    row = row.inset(8, 5);
    scene.text(row, typed_, fonts::large);
    row.cut_left(typed_.empty() ? 0 : fonts::large.width(typed_) + 2);
    scene.fill(row.cut_left(2), theme::main);
    scene.text(area.moved(0, 1), "An ID deals the same game on every Clamshell.", fonts::small,
               theme::quiet_ink);
}

}  // namespace clamshell::app
