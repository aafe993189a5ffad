#include "core/ui/editor.hpp"

#include <algorithm>

#include "core/ui/paragraph.hpp"
#include "platform/utf8.hpp"

namespace clamshell::ui {
namespace {

constexpr int editor_margin = 4;

int editor_pitch() {
    return line_pitch(fonts::body) + 1;
}

/// From the left of a line to the place after `text`.
int advance_of(std::string_view text) {
    return text.empty() ? 0 : fonts::body.width(text) + fonts::body.gap;
}

}  // namespace

int Editor::rows() const {
    return std::max((area_.height() - editor_margin) / editor_pitch(), 1);
}

Rect Editor::inside() const {
    return area_.centred({area_.width() - 2 * editor_margin, rows() * editor_pitch()});
}

std::size_t Editor::after(std::size_t offset) const {
    while (offset < size_ && ++offset < size_ && utf8::continues(room_[offset])) {
    }
    return offset;
}

std::size_t Editor::before(std::size_t offset) const {
    while (offset > 0 && utf8::continues(room_[--offset])) {
    }
    return offset;
}

// A space or a line end that breaks a line belongs to neither. A word that is too wide is cut.
Editor::Line Editor::line_from(std::size_t start) const {
    const Font& font = fonts::body;
    std::string_view rest = between(start, size_);
    std::optional<std::size_t> last_space;
    for (int room = inside().width(); !rest.empty();) {
        const std::size_t offset = size_ - rest.size();
        if (rest.front() == '\n') {
            return {start, offset, offset + 1};
        }
        last_space = rest.front() == ' ' ? offset : last_space;
        room -= font.take_glyph(rest).width + font.gap;
        if (room < 0 && offset > start) {
            return last_space && rows() > 1 ? Line{start, *last_space, *last_space + 1}
                                            : Line{start, offset, offset};
        }
    }
    return {start, size_, size_ + 1};
}

// Only the paragraph is wrapped, so a key costs no more in a long text.
Editor::Line Editor::line_at(std::size_t offset) const {
    std::size_t start = offset;
    while (start > 0 && room_[start - 1] != '\n') {
        --start;
    }
    Line line = line_from(start);
    while (line.next <= offset) {
        line = line_from(line.next);
    }
    return line;
}

Editor::Line Editor::line_beyond(Line line, int lines) const {
    for (; lines > 0 && line.next <= size_; --lines) {
        line = line_from(line.next);
    }
    for (; lines < 0 && line.start > 0; ++lines) {
        line = line_at(line.start - 1);
    }
    return line;
}

std::size_t Editor::offset_at(const Line& line, int x) const {
    const std::size_t last = line.next == line.end ? before(line.end) : line.end;
    std::size_t offset = line.start;
    for (; offset < last; offset = after(offset)) {
        const int advance = advance_of(between(offset, after(offset)));
        if (2 * x < advance) {
            break;
        }
        x -= advance;
    }
    return offset;
}

void Editor::move_down(int lines) {
    if (rows() > 1) {
        const Line line = line_at(cursor_);
        cursor_ = offset_at(line_beyond(line, lines), advance_of(between(line.start, cursor_)));
    }
}

Editor::Outcome Editor::replace(std::size_t start, std::size_t end, std::string_view bytes) {
    const std::size_t size = size_ - (end - start) + bytes.size();
    if (size > room_.size()) {
        return Outcome::full;
    }
    __builtin_memmove(room_.data() + start + bytes.size(), room_.data() + end, size_ - end);
    std::copy(bytes.begin(), bytes.end(), room_.data() + start);
    size_ = size;
    cursor_ = start + bytes.size();
    return start == end && bytes.empty() ? Outcome::unchanged : Outcome::changed;
}

bool Editor::set_text(std::string_view text) {
    if (replace(0, size_, text) == Outcome::full) {
        return false;
    }
    cursor_ = first_shown_ = 0;
    return true;
}

Editor::Outcome Editor::handle_key(Key key) {
    std::array<char, 3> room{};
    if (const char32_t character = key == Key::enter && rows() > 1 ? U'\n' : printable_of(key)) {
        return replace(cursor_, cursor_, utf8::encode(character, room));
    }
    if (key == Key::backspace || key == Key::forward_delete) {
        return key == Key::backspace ? replace(before(cursor_), cursor_, {})
                                     : replace(cursor_, after(cursor_), {});
    }
    if (key == Key::left || key == Key::right) {
        cursor_ = key == Key::left ? before(cursor_) : after(cursor_);
    } else if (key == Key::home || key == Key::end) {
        cursor_ = offset_at(rows() > 1 ? line_at(cursor_) : Line{0, size_, size_ + 1},
                            key == Key::home ? 0 : 1 << 28);
    } else if (key == Key::page_up || key == Key::page_down) {
        move_down(key == Key::page_up ? 1 - rows() : rows() - 1);
    } else if (direction_of(key).y != 0) {
        move_down(direction_of(key).y);
    }
    return Outcome::unchanged;
}

bool Editor::handle_gesture(const Gesture& gesture) {
    if (!area_.contains(gesture.position)) {
        return false;
    }
    if (gesture.kind == Gesture::Kind::grab || gesture.kind == Gesture::Kind::drag) {
        const int row = std::clamp((gesture.position.y - inside().top) / editor_pitch(), 0, rows() - 1);
        cursor_ = offset_at(line_beyond(line_from(first_shown_), row), gesture.position.x - inside().left);
    } else if (gesture.wheel() != 0) {
        move_down(3 * gesture.wheel());
    }
    return true;
}

void Editor::scroll_to_cursor() const {
    if (rows() == 1) {
        first_shown_ = std::min(first_shown_, before(cursor_));
        while (advance_of(between(first_shown_, cursor_)) > inside().width() && first_shown_ < cursor_) {
            first_shown_ = after(first_shown_);
        }
        return;
    }
    // An edit may have moved the start of the first line.
    const Line first = line_at(std::min(first_shown_, cursor_));
    first_shown_ = line_beyond(first, rows() - 1).next > cursor_
                       ? first.start
                       : line_beyond(line_at(cursor_), 1 - rows()).start;
}

void Editor::draw(Scene& scene, const Rect& area, bool focused) const {
    area_ = area;
    scroll_to_cursor();
    scene.box(area, theme::paper, focused ? theme::ink : theme::dimmed_ink);
    Rect rest = inside();
    for (std::size_t start = first_shown_; start <= size_ && !rest.empty();) {
        const Line line = line_from(start);
        const Rect row = rest.cut_top(editor_pitch());
        scene.text(row, between(line.start, line.end), fonts::body);
        if (focused && cursor_ >= line.start && (cursor_ < line.next || rows() == 1)) {
            const int x = row.left + advance_of(between(line.start, cursor_));
            scene.fill({x - 1, row.top + 1, x, row.bottom}, theme::ink);
        }
        start = line.next;
    }
}

}  // namespace clamshell::ui
