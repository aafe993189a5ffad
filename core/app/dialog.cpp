#include "core/app/dialog.hpp"

#include "core/app/application.hpp"
#include "platform/limit.hpp"

namespace clamshell::app {

Dialog& Dialog::open(const char* title, const Command& then) {
    title_ = title;
    then_ = &then;
    lines_.clear();
    form().clear();
    app().open(*this);
    return *this;
}

Dialog::Line& Dialog::add_line(int* number, Text* text) {
    Line& line = lines_.grow();
    line.number = number;
    line.text = text;
    return line;
}

Dialog& Dialog::number(const char* label, int& value, int least, int most) {
    add_line(&value, nullptr);
    form().add_number(label, std::clamp(value, least, most), least, most);
    return *this;
}

Dialog& Dialog::choice(const char* label, int& value, std::span<const char* const> names) {
    add_line(&value, nullptr);
    form().add_choice(label, std::clamp(value, 0, static_cast<int>(names.size()) - 1), names);
    return *this;
}

Dialog& Dialog::text(const char* label, Text& value) {
    ui::Editor& editor = add_line(nullptr, &value).editor;
    if (!editor.set_text(value)) {
        stop_at_limit("bytes in a field", longest_text);
    }
    editor.handle_key(Key::end);
    form().add_text(label, editor);
    return *this;
}

void Dialog::accept() {
    for (int index = 0; index < lines_.size(); ++index) {
        if (const Line& line = lines_[index]; line.number != nullptr) {
            *line.number = form().value(index);
        } else {
            *line.text = form().text(index);
        }
    }
    app().run(commands::dismiss);
    app().run(*then_);
}

}  // namespace clamshell::app
