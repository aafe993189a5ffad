#pragma once

#include <cstdint>

namespace clamshell::console {

/// One of the sixteen colours in ANSI's order, or the console's own ink or paper.
enum class Hue : std::uint8_t { usual };

constexpr Hue hue_numbered(int number) {
    return static_cast<Hue>(number + 1);
}
constexpr int number_of(Hue hue) {
    return static_cast<int>(hue) - 1;
}

struct Style {
    Hue ink = Hue::usual;
    Hue paper = Hue::usual;
    bool bold = false;
    bool underlined = false;
    bool reversed = false;
};

/// A glyph and its style in one word, which is quick to copy and compare. It starts as a plain space.
class Cell {
public:
    constexpr Cell() = default;
    constexpr explicit Cell(Style style)
        : bits_(static_cast<std::uint32_t>(style.ink) << ink_shift |
                static_cast<std::uint32_t>(style.paper) << paper_shift | (style.bold ? bold_bit : 0) |
                (style.underlined ? underlined_bit : 0) | (style.reversed ? reversed_bit : 0)) {}

    /// For a space.
    constexpr Cell with(int glyph) const { return Cell(bits_ + static_cast<std::uint32_t>(glyph)); }
    constexpr Cell reversed() const { return Cell(bits_ ^ reversed_bit); }
    /// A space in the same style.
    constexpr Cell space() const { return Cell(bits_ & ~glyph_bits); }

    constexpr int glyph() const { return static_cast<int>(bits_ & glyph_bits); }
    constexpr bool is_plain() const { return bits_ <= glyph_bits; }
    constexpr Style style() const {
        return {static_cast<Hue>(bits_ >> ink_shift & 31), static_cast<Hue>(bits_ >> paper_shift & 31),
                (bits_ & bold_bit) != 0, (bits_ & underlined_bit) != 0, (bits_ & reversed_bit) != 0};
    }

    friend constexpr bool operator==(Cell, Cell) = default;

private:
    static constexpr std::uint32_t glyph_bits = 0x1FF;
    static constexpr std::uint32_t bold_bit = 0x200;
    static constexpr std::uint32_t underlined_bit = 0x400;
    static constexpr std::uint32_t reversed_bit = 0x800;
    static constexpr int ink_shift = 12;
    static constexpr int paper_shift = 17;

    constexpr explicit Cell(std::uint32_t bits) : bits_(bits) {}

    std::uint32_t bits_ = 0;
};

}  // namespace clamshell::console
