#pragma once

#include <utility>

#include "core/base/text.hpp"
#include "platform/keys.hpp"
#include "platform/utf8.hpp"

namespace clamshell::shell {

/// A run of letters and digits, in capitals.
struct Word {
    Text letters;
    char before = '\0';  ///< A dash, if there was one since the word before, or else the last character.
};

/// Splits UTF-8 into words, undoing what chats and word processors do to text.
class WordReader {
public:
    explicit WordReader(std::string_view text) : rest_(text) {}

    /// Empty at the end.
    Word next() {
        Word word;
        while (!rest_.empty()) {
            const char character = take();
            const char capital = letter_of(key_for(character));
            if (capital != '\0' || digit_of(key_for(character))) {
                if (!word.letters.full()) {  // No word that means anything is so long.
                    word.letters.append(capital != '\0' ? capital : character);
                }
            } else if (character != '\0' && !word.letters.empty()) {
                word.before = std::exchange(mark_, character);
                return word;
            } else if (character != '\0' && mark_ != '-') {
                mark_ = character;
            }
        }
        word.before = mark_;
        return word;
    }

    /// Moves past the next `mark`, or to the end, and gives what came before it as it was written.
    std::string_view up_to(char mark) {
        std::string_view passed = rest_;
        std::size_t left = rest_.size();
        while (!rest_.empty() && take() != mark) {
            left = rest_.size();
        }
        passed.remove_suffix(left);
        return passed;
    }
    std::string_view rest() const { return rest_; }

private:
    static int hex_digit(char character) {
        const char capital = letter_of(key_for(character));
        return capital >= 'A' && capital <= 'F' ? capital - 'A' + 10
                                                : digit_of(key_for(character)).value_or(-1);
    }

    /// Undoes percent-encoding, however many times a link has been through it.
    unsigned take_byte() {
        unsigned byte = static_cast<unsigned char>(rest_.front());
        rest_.remove_prefix(1);
        while (byte == '%' && rest_.size() >= 2 && hex_digit(rest_[0]) >= 0 && hex_digit(rest_[1]) >= 0) {
            byte = static_cast<unsigned>(16 * hex_digit(rest_[0]) + hex_digit(rest_[1]));
            rest_.remove_prefix(2);
        }
        return byte;
    }

    /// The ASCII character that the next one stands for, or 0 if it is invisible.
    char take() {
        unsigned code = take_byte();
        if (code >= 0xC0) {
            code &= code >= 0xE0 ? 0x0F : 0x1F;
            while (!rest_.empty() && utf8::continues(WordReader(rest_).take_byte())) {
                code = code << 6 | (take_byte() & 0x3F);
            }
        }
        const auto within = [code](unsigned first, unsigned last) { return code >= first && code <= last; };
        if (code == 0xAD || code == 0xFEFF || within(0x200B, 0x200F) || within(0x2060, 0x2069)) {
            return '\0';
        }
        if (within(0x2010, 0x2015) || code == 0x2212) {
            return '-';
        }
        if (within(0xFF01, 0xFF5E)) {  // Full-width forms.
            return static_cast<char>(code - 0xFF01 + '!');
        }
        if (code == 0xD7) {  // Autocorrection makes 3×4 of 3x4.
            return 'X';
        }
        return code < 0x80 ? static_cast<char>(code) : ' ';
    }

    std::string_view rest_;
    char mark_ = '\0';
};

}  // namespace clamshell::shell
