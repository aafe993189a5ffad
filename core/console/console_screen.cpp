#include "core/console/console_screen.hpp"

#include "core/app/application.hpp"
#include "core/console/font.hpp"
#include "platform/utf8.hpp"

namespace clamshell::console {
namespace {

constexpr app::Command page_up{"Earlier lines", {}, ui::Symbol::back};
constexpr app::Command page_down{"Later lines", {}, ui::Symbol::onward};
constexpr app::Command end_input{"End of input", ui::Shortcut::with_ctrl('D')};
constexpr std::array menu_items{&page_up, &page_down, &end_input, &app::commands::exit};

constexpr int lines_for_wheel = 3;

/// A row as UTF-8, without the spaces at its end.
class RowText {
public:
    explicit RowText(std::span<const Cell> cells) {
        while (!cells.empty() && cells.back().glyph() == 0) {
            cells = cells.first(cells.size() - 1);
        }
        for (const Cell cell : cells) {
            std::array<char, 3> room{};
            for (const char byte : utf8::encode(character_in(cell.glyph()), room)) {
                bytes_.push_back(byte);
            }
        }
    }

    std::string_view view() const { return {bytes_.begin(), bytes_.end()}; }

private:
    FixedVector<char, 3 * Grid::largest.width> bytes_;
};

}  // namespace

void ConsoleScreen::begin_line() {
    editor_.begin();
    int taken = 0;
    while (editor_.editing() && taken < keys_ahead_.size()) {
        edit(keys_ahead_[taken++]);
    }
    if (taken > 0) {
        std::copy(keys_ahead_.begin() + taken, keys_ahead_.end(), keys_ahead_.begin());
        keys_ahead_.truncate(keys_ahead_.size() - taken);
    }
}

bool ConsoleScreen::scrolls_for(Keystroke stroke) {
    const int lines = has(stroke.modifiers, Modifiers::shift) ? -direction_of(stroke.key).y : 0;
    const int by = stroke.key == Key::page_up ? page() : stroke.key == Key::page_down ? -page() : lines;
    scroll_back(by);
    return by != 0;
}

void ConsoleScreen::draw(ui::Scene& scene, const ui::Layout& layout) const {
    Rect rest = layout.view;
    scene.fill(rest.cut_top(text_area_.top - rest.top), ui::theme::paper);
    scene.fill(rest.cut_bottom(rest.bottom - text_area_.bottom), ui::theme::paper);
    scene.fill(rest.cut_left(text_area_.left - rest.left), ui::theme::paper);
    scene.fill(rest.cut_right(rest.right - text_area_.right), ui::theme::paper);
}

void ConsoleScreen::indicate(ui::Indicators& indicators) const {
    if (grid_.lines_back() > 0) {
        indicators.detail = Text("{} line{s} back", {grid_.lines_back()});
    }
}

app::Actions ConsoleScreen::actions() const {
    return {.primary = {"Earlier", &page_up},
            .secondary = {"Later", &page_down},
            .cancel = {"Exit", &app::commands::exit},
            .default_role = std::nullopt};
}

app::Commands ConsoleScreen::commands() const {
    return menu_items;
}

void ConsoleScreen::run(const app::Command& command) {
    if (command == end_input) {
        handle_key(LineEditor::end_of_input);
    } else {
        scroll_back(command == page_up ? page() : -page());
    }
}

void ConsoleScreen::handle_key(Key key) {
    if (ended()) {
        app().run(app::commands::exit);
        return;
    }
    grid_.scroll_back_to(0);
    if (editor_.editing()) {
        edit(key);
    } else if (keys_ahead_.full()) {
        app().say("The program is not reading keys");
    } else {
        keys_ahead_.push_back(key);
    }
}

void ConsoleScreen::edit(Key key) {
    if (!editor_.handle_key(key)) {
        app().say(Text("A line holds {} characters", {LineEditor::most_characters}));
    }
}

bool ConsoleScreen::handle_gesture(const ui::Gesture& gesture) {
    using enum ui::Gesture::Kind;
    if (gesture.kind == grab) {
        grabbed_y_ = gesture.position.y;
        grabbed_lines_back_ = grid_.lines_back();
    } else if (gesture.kind == drag || gesture.kind == drop) {
        grid_.scroll_back_to(grabbed_lines_back_ + (gesture.position.y - grabbed_y_) / cell_size.height);
    } else {
        scroll_back(-lines_for_wheel * gesture.wheel());
    }
    return false;
}

void ConsoleScreen::speak(app::Speech& speech) const {
    for (int row = 0; row < grid_.size().height; ++row) {
        speech.say(RowText(grid_.row_in_view(row)).view());
    }
}

void ConsoleScreen::describe(app::Description& out) const {
    out.number("columns", grid_.size().width);
    {
        const auto lines = out.array("lines");
        for (int row = 0; row < grid_.size().height; ++row) {
            out.text(app::no_key, RowText(grid_.row_in_view(row)).view());
        }
    }
    {
        const auto cursor = out.object("cursor");
        out.number("row", grid_.cursor().y);
        out.number("column", grid_.cursor().x);
        out.flag("visible", grid_.cursor_shows());
    }
    out.number("lines_back", grid_.lines_back());
    out.flag("reading", editor_.editing());
    out.flag("ended", ended());
    if (status_) {
        out.number("status", *status_);
    }
}

}  // namespace clamshell::console
