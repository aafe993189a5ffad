#pragma once

#include <string_view>
#include <utility>

#include "core/console/grid.hpp"
#include "core/console/parameters.hpp"

namespace clamshell::console {

/// Carries out a program's output on a grid: UTF-8, control characters and ANSI's escape codes.
class Decoder {
public:
    explicit Decoder(Grid& grid) : grid_(grid) {}

    /// A character or a code may be split between calls.
    void write(std::string_view bytes);
    /// Gives up a code that was never finished, which would swallow all that follows.
    void abandon_code() { state_ = State::text; }
    /// Whether the bell has rung since the last call.
    bool take_bell() { return std::exchange(bell_, false); }

private:
    enum class State : std::uint8_t {
        text,
        character,    ///< Some bytes of a character are still to come.
        escape,       ///< After Esc.
        long_escape,  ///< After Esc and a byte such as `(`.
        sequence,     ///< After Esc and `[`.
        string,       ///< Such as a window's title.
    };

    void take(char byte);
    void begin_character(unsigned byte);
    void continue_character(unsigned byte);
    void obey_control(char byte);
    void obey_escape(char byte);
    void continue_sequence(char byte);
    void obey_sequence(char letter);
    void obey_private_sequence(char letter);
    /// Clears some of the cells from `first` to `end`: after the cursor, before it, or all.
    void erase(Point first, Point end);
    void clear_screen();

    Grid& grid_;
    State state_ = State::text;
    bool bell_ = false;
    char32_t character_ = 0;
    char32_t least_character_ = 0;  ///< A smaller one has a shorter form.
    int bytes_due_ = 0;
    char marker_ = '\0';  ///< A byte of the sequence that is no part of a number, such as `?`.
    Parameters parameters_;
    Point saved_cursor_;
    Style saved_style_;
};

}  // namespace clamshell::console
