#pragma once

#include <array>
#include <span>

#include "core/base/fixed_vector.hpp"
#include "core/console/grid.hpp"
#include "platform/keys.hpp"

namespace clamshell::console {

/// Edits one line in the grid, and keeps it until the program has read it.
class LineEditor {
public:
    /// So many fit on the smallest screen.
    static constexpr int most_characters = 500;
    static constexpr int lines_remembered = 16;
    /// Ctrl+D.
    static constexpr Key end_of_input{4};

    explicit LineEditor(Grid& grid) : grid_(grid) {}

    /// Starts a line at the cursor.
    void begin();
    /// It lasts until Enter, or the end of input.
    bool editing() const { return editing_; }
    /// Returns false if the line has no room for the key.
    bool handle_key(Key key);

    bool has_unread() const { return read_ < entered_.size(); }
    /// Takes as many bytes of the entered line as fit.
    std::size_t read(std::span<char> into);

private:
    using Line = FixedVector<char16_t, most_characters>;

    bool insert(char16_t character);
    void erase(int index);
    void replace(const Line& line);
    void recall(int age);
    void enter();
    /// Shows the line from a character on, and clears what is left of a longer one.
    void echo(int from, int old_size);
    Line& remembered(int age) {
        return earlier_[(newest_ + 1 - static_cast<unsigned>(age)) % lines_remembered];
    }

    Grid& grid_;
    bool editing_ = false;
    Grid::Place start_ = 0;
    Line line_;
    int caret_ = 0;

    std::array<Line, lines_remembered> earlier_;
    int earlier_count_ = 0;
    unsigned newest_ = 0;
    int age_ = 0;  ///< Of the line that has been recalled. The last one entered is 1.
    Line draft_;   ///< What was typed before that.

    FixedVector<char, 3 * most_characters + 1> entered_;
    int read_ = 0;
};

}  // namespace clamshell::console
