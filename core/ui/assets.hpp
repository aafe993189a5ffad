#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "platform/surface.hpp"

// The art in assets/, which the build bakes into constant tables.
namespace clamshell::ui {

/// A proportional pixel font, at most 16 pixels high.
struct Font {
    /// One column of a glyph. Bit `ascent` is level with the top of a capital.
    using Column = std::uint16_t;

    struct Glyph {
        std::uint16_t start;  ///< In `columns`.
        std::uint16_t width;
    };

    static constexpr int glyph_count = 224;  ///< See glyph_order.hpp.

    int ascent;  ///< The rows above a capital, which only accents reach.
    int cap_height;
    int descent;
    int gap;                      ///< Between one glyph and the next.
    const std::uint16_t* starts;  ///< Where each glyph begins in `columns`, and where the last one ends.
    const Column* columns;

    /// The width of the ink, with no gap after the last glyph.
    int width(std::string_view utf8) const;

    /// Whether an accent reaches above the capitals.
    bool rises(std::string_view utf8) const;

    /// Takes the first character off `utf8`. One that the font lacks shows as a question mark.
    Glyph take_glyph(std::string_view& utf8) const;
};

namespace fonts {
extern const Font small;  ///< Capitals 7 high, descenders 2. Code page 1252, as in the next two.
extern const Font body;   ///< Capitals 9 high, descenders 3.
extern const Font bold;   ///< Capitals 10 high, descenders 3.
extern const Font large;  ///< Bold, 16 high: digits, capitals, space and ? + - / × only.
}  // namespace fonts

struct Raster;

/// It is transparent where unpainted. A small one of up to 15 colours is held as runs, and any other as a
/// raster.
struct Picture {
    /// 1 to 16 pixels of one ink. No run goes past the end of its row.
    struct Run {
        std::uint8_t packed;

        constexpr int length() const { return (packed & 15) + 1; }
        /// 0 is transparent, and 1 is the first colour of the palette.
        constexpr int ink() const { return packed >> 4; }
    };

    const char* name;  ///< One word in lower case, such as "apple".
    int width;
    int height;
    std::span<const Colour> palette;
    const Run* runs;
    const Raster* raster = nullptr;
};

/// What a frame shows of the program that it surrounds.
struct Badge {
    const char* name;
    const Picture& icon;  ///< At most 25×20.
};

/// `clamshell_add_program` defines it, from the program's name and `ICON`.
extern const Badge program_badge;

extern const std::array<Picture, 26> card_pictures;  ///< 16×16, for a white or pale card.
extern const Picture app_icon_small;                 ///< 25×20, for a light or a dark ground.

/// The picture for a command, where a frame has a place for one.
enum class Symbol : std::uint8_t {
    onward,
    tick,
    fresh,
    sliders,
    house,
    query,
    back,
    door,
    bars,
    bulb,
    lens,
    cross,
    again,
    larger,
    month,
    smile
};
extern const std::array<Picture, 16> symbol_pictures;  ///< 14×14, by `Symbol`, for a pale ground.

}  // namespace clamshell::ui
