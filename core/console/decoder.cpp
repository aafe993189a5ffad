#include "core/console/decoder.hpp"

#include "core/console/restyle.hpp"
#include "platform/utf8.hpp"

namespace clamshell::console {
namespace {

constexpr char escape_byte = '\x1B';
constexpr char cancel_byte = '\x18';
constexpr char substitute_byte = '\x1A';
constexpr char delete_byte = '\x7F';
constexpr int tab_width = 8;

}  // namespace

void Decoder::write(std::string_view bytes) {
    while (!bytes.empty()) {
        if (state_ == State::text) {
            grid_.put_ascii(bytes);
        }
        if (!bytes.empty()) {
            take(bytes.front());
            bytes.remove_prefix(1);
        }
    }
}

void Decoder::take(char byte) {
    const unsigned code = static_cast<unsigned char>(byte);
    if (state_ == State::character) {
        if (utf8::continues(code)) {
            continue_character(code);
            return;
        }
        grid_.put('?');
        state_ = State::text;
    }
    if (byte == escape_byte) {
        state_ = State::escape;
    } else if (byte == cancel_byte || byte == substitute_byte) {
        state_ = State::text;
    } else if (state_ == State::string) {
        state_ = byte == '\a' ? State::text : State::string;
    } else if (code < ' ' || byte == delete_byte) {
        obey_control(byte);
    } else if (state_ == State::text || code >= 0x80) {
        begin_character(code);
    } else if (state_ == State::sequence) {
        continue_sequence(byte);
    } else if (byte < '0') {
        state_ = State::long_escape;
    } else if (std::exchange(state_, State::text) == State::escape) {
        obey_escape(byte);
    }
}

void Decoder::begin_character(unsigned byte) {
    if (byte < 0xC0 || byte >= 0xF8) {
        state_ = State::text;
        grid_.put(byte < 0x80 ? byte : '?');
        return;
    }
    state_ = State::character;
    bytes_due_ = byte < 0xE0 ? 1 : byte < 0xF0 ? 2 : 3;
    least_character_ = byte < 0xE0 ? 0x80 : byte < 0xF0 ? 0x800 : 0x10000;
    character_ = byte & (0x3FU >> bytes_due_);
}

void Decoder::continue_character(unsigned byte) {
    character_ = character_ << 6 | (byte & 0x3F);
    if (--bytes_due_ == 0) {
        state_ = State::text;
        grid_.put(character_ >= least_character_ ? character_ : '?');
    }
}

void Decoder::obey_control(char byte) {
    const auto [column, row] = grid_.cursor();
    switch (byte) {
    case '\n':
    case '\v':
        return grid_.new_line();
    case '\r':
        return grid_.move_to({0, row});
    case '\b':
        return grid_.move_to({column - 1, row});
    case '\t':
        if (column < grid_.size().width - 1) {
            grid_.move_to({(column / tab_width + 1) * tab_width, row});
        }
        return;
    case '\f':
        return clear_screen();
    default:
        bell_ = bell_ || byte == '\a';
    }
}

void Decoder::obey_escape(char byte) {
    if (byte == '[') {
        state_ = State::sequence;
        marker_ = '\0';
        parameters_.clear();
    } else if (byte == ']' || byte == 'P' || byte == 'X' || byte == '^' || byte == '_') {
        state_ = State::string;
    } else if (byte == '7') {
        saved_cursor_ = grid_.cursor();
        saved_style_ = grid_.style();
    } else if (byte == '8') {
        grid_.move_to(saved_cursor_);
        grid_.set_style(saved_style_);
    } else if (byte == 'c') {
        grid_.set_style({});
        grid_.show_cursor(true);
        clear_screen();
    }
}

void Decoder::continue_sequence(char byte) {
    if (byte >= '0' && byte <= ';') {
        parameters_.take(byte);
    } else if (byte < '@') {
        marker_ = byte;
    } else {
        state_ = State::text;
        if (marker_ == '?') {
            obey_private_sequence(byte);
        } else if (marker_ == '\0' && !parameters_.too_many()) {
            obey_sequence(byte);
        }
    }
}

void Decoder::obey_sequence(char letter) {
    const auto [column, row] = grid_.cursor();
    const auto [width, height] = grid_.size();
    const int count = parameters_.count(0);
    switch (letter) {
    case 'A':
        return grid_.move_to({column, row - count});
    case 'B':
        return grid_.move_to({column, row + count});
    case 'C':
        return grid_.move_to({column + count, row});
    case 'D':
        return grid_.move_to({column - count, row});
    case 'E':
        return grid_.move_to({0, row + count});
    case 'F':
        return grid_.move_to({0, row - count});
    case 'G':
        return grid_.move_to({count - 1, row});
    case 'd':
        return grid_.move_to({column, count - 1});
    case 'H':
    case 'f':
        return grid_.move_to({parameters_.count(1) - 1, count - 1});
    case 'J':
        return parameters_[0] == 3 ? grid_.forget_earlier_lines() : erase({0, 0}, {width, height - 1});
    case 'K':
        return erase({0, row}, {width, row});
    case 'X':
        return grid_.erase({column, row}, {std::min(column + count, width), row});
    case 'm':
        return grid_.set_style(restyled(grid_.style(), parameters_));
    case 's':
        saved_cursor_ = grid_.cursor();
        return;
    case 'u':
        return grid_.move_to(saved_cursor_);
    default:
        return;
    }
}

void Decoder::obey_private_sequence(char letter) {
    constexpr int cursor_mode = 25;
    for (int index = 0; index < parameters_.size(); ++index) {
        if (parameters_[index] == cursor_mode && (letter == 'h' || letter == 'l')) {
            grid_.show_cursor(letter == 'h');
        }
    }
}

void Decoder::erase(Point first, Point end) {
    const Point cursor = grid_.cursor();
    if (const int part = parameters_[0]; part <= 2) {
        grid_.erase(part == 0 ? cursor : first, part == 1 ? Point{cursor.x + 1, cursor.y} : end);
    }
}

void Decoder::clear_screen() {
    grid_.erase({0, 0}, {grid_.size().width, grid_.size().height - 1});
    grid_.move_to({0, 0});
}

}  // namespace clamshell::console
