#pragma once

#include <array>
#include <span>
#include <string_view>

#include "core/ui/gesture.hpp"
#include "core/ui/scene.hpp"
#include "platform/keys.hpp"

namespace clamshell::ui {

/// UTF-8 text with a cursor. Its lines wrap at spaces, unless it is drawn one line high.
class Editor {
public:
    enum class Outcome : std::uint8_t { unchanged, changed, full };

    Editor(const Editor&) = delete;

    std::string_view text() const { return {room_.data(), size_}; }
    /// In bytes.
    std::size_t cursor() const { return cursor_; }
    /// Puts the cursor at the start. Returns false, and changes nothing, if the text is too long.
    bool set_text(std::string_view text);

    Outcome handle_key(Key key);
    /// A tap places the cursor, and a drag or the wheel moves it. Returns whether the gesture was in the
    /// editor.
    bool handle_gesture(const Gesture& gesture);
    void draw(Scene& scene, const Rect& area, bool focused = true) const;

protected:
    explicit Editor(std::span<char> room) : room_(room) {}
    ~Editor() = default;

private:
    /// The bytes of one line on the screen. The cursor may stand from `start` to `end`.
    struct Line {
        std::size_t start;
        std::size_t end;
        std::size_t next;  ///< Past the text, after the last line.
    };

    int rows() const;
    Rect inside() const;
    std::size_t after(std::size_t offset) const;
    std::size_t before(std::size_t offset) const;
    std::string_view between(std::size_t start, std::size_t end) const {
        return {&room_[0] + start, end - start};
    }
    Line line_from(std::size_t start) const;
    Line line_at(std::size_t offset) const;
    /// The line that is `lines` further down, or as near to it as there is.
    Line line_beyond(Line line, int lines) const;
    std::size_t offset_at(const Line& line, int x) const;
    void move_down(int lines);
    Outcome replace(std::size_t start, std::size_t end, std::string_view bytes);
    void scroll_to_cursor() const;

    std::span<char> room_;
    std::size_t size_ = 0;
    std::size_t cursor_ = 0;
    // These follow from where it was last drawn.
    mutable Rect area_;
    mutable std::size_t first_shown_ = 0;
};

/// An editor with room for `Bytes` of text.
template <std::size_t Bytes>
class EditorFor final : public Editor {
public:
    EditorFor() : Editor({room_, Bytes}) {}

private:
    char room_[Bytes]{};
};

}  // namespace clamshell::ui
