#include "core/console/line_editor.hpp"

#include <algorithm>

#include "platform/utf8.hpp"

namespace clamshell::console {

void LineEditor::begin() {
    editing_ = true;
    start_ = grid_.place();
    line_.clear();
    caret_ = age_ = 0;
    grid_.move_to(start_);
}

bool LineEditor::handle_key(Key key) {
    bool fits = true;
    if (key == Key::enter) {
        enter();
        return true;
    }
    if (key == end_of_input) {
        editing_ = !line_.empty();
    } else if (key == Key::left || key == Key::right) {
        caret_ = std::clamp(caret_ + direction_of(key).x, 0, line_.size());
    } else if (key == Key::home || key == Key::end) {
        caret_ = key == Key::home ? 0 : line_.size();
    } else if (key == Key::up || key == Key::down) {
        recall(age_ - direction_of(key).y);
    } else if (key == Key::backspace || key == Key::forward_delete) {
        erase(key == Key::backspace ? caret_ - 1 : caret_);
    } else if (key == Key::escape) {
        age_ = 0;
        replace({});
    } else if (key == Key::tab || (printable_of(key) != 0 && printable_of(key) <= 0xFFFF)) {
        fits = insert(static_cast<char16_t>(key));
    }
    grid_.move_to(start_ + caret_);
    return fits;
}

std::size_t LineEditor::read(std::span<char> into) {
    const std::size_t count = std::min<std::size_t>(into.size(), entered_.size() - read_);
    std::copy_n(entered_.begin() + read_, count, into.begin());
    read_ += static_cast<int>(count);
    return count;
}

bool LineEditor::insert(char16_t character) {
    if (line_.full()) {
        return false;
    }
    line_.grow();
    std::copy_backward(line_.begin() + caret_, line_.end() - 1, line_.end());
    line_[caret_] = character;
    echo(caret_++, 0);
    return true;
}

void LineEditor::erase(int index) {
    if (index >= 0 && index < line_.size()) {
        line_.erase(index);
        caret_ = index;
        echo(index, line_.size() + 1);
    }
}

void LineEditor::replace(const Line& line) {
    const int old_size = line_.size();
    line_ = line;
    caret_ = line_.size();
    echo(0, old_size);
}

void LineEditor::recall(int age) {
    if (age < 0 || age > earlier_count_) {
        return;
    }
    if (age_ == 0) {
        draft_ = line_;
    }
    age_ = age;
    replace(age == 0 ? draft_ : remembered(age));
}

void LineEditor::enter() {
    editing_ = false;
    grid_.move_to(start_ + line_.size());
    // A line that fills its last row has wrapped already.
    if (line_.empty() || grid_.cursor().x > 0) {
        grid_.new_line();
    }
    if (!line_.empty() && line_ != remembered(1)) {
        ++newest_;
        remembered(1) = line_;
        earlier_count_ = std::min(earlier_count_ + 1, lines_remembered);
    }
    entered_.clear();
    read_ = 0;
    for (const char16_t character : line_) {
        std::array<char, 3> room{};
        for (const char byte : utf8::encode(character, room)) {
            entered_.push_back(byte);
        }
    }
    entered_.push_back('\n');
}

void LineEditor::echo(int from, int old_size) {
    grid_.move_to(start_ + from);
    for (int index = from; index < std::max(line_.size(), old_size); ++index) {
        grid_.put(index < line_.size() && line_[index] != '\t' ? line_[index] : ' ');
    }
}

}  // namespace clamshell::console
