#include "assets/baker/accents.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>
#include <string_view>

#include "core/ui/glyph_order.hpp"

namespace clamshell::art {
namespace {

using Column = ui::Font::Column;
using Columns = std::vector<Column>;

/// A bit for each row that has ink.
unsigned inked_rows(const Columns& glyph) {
    return std::accumulate(glyph.begin(), glyph.end(), 0U, std::bit_or());
}

int top_of(const Columns& glyph) {
    return glyph.empty() ? 0 : std::countr_zero(inked_rows(glyph));
}

int height_of(const Columns& glyph) {
    return static_cast<int>(std::bit_width(inked_rows(glyph))) - top_of(glyph);
}

Columns lowered(Columns glyph, int rows) {
    for (Column& column : glyph) {
        column = static_cast<Column>(rows < 0 ? column >> -rows : column << rows);
    }
    return glyph;
}

/// A capital without the row that it misses least, which is the one most like the next.
Columns shortened(Columns capital) {
    const auto changes_below = [&](int row) {
        return std::ranges::count_if(capital,
                                     [&](Column column) { return ((column ^ column >> 1) >> row & 1) != 0; });
    };
    int spare = top_of(capital) + 1;
    for (int row = spare; row < top_of(capital) + height_of(capital) - 2; ++row) {
        spare = changes_below(row) < changes_below(spare) ? row : spare;
    }
    for (Column& column : capital) {
        column = static_cast<Column>((column & ((1U << spare) - 1)) << 1 | (column & ~1U << spare));
    }
    return capital;
}

Columns centred_on_each_other(const Columns& letter, const Columns& accent) {
    Columns both(std::max(letter.size(), accent.size()));
    for (const Columns* part : {&letter, &accent}) {
        for (std::size_t x = (both.size() - part->size() + 1) / 2; const Column column : *part) {
            both[x++] |= column;
        }
    }
    return both;
}

/// It leaves a row between them where there is room.
Columns with_accent_above(Columns letter, const Columns& accent, int ascent) {
    if (top_of(letter) <= height_of(accent) && top_of(letter) == ascent) {
        letter = shortened(letter);
    }
    const int top = std::max(top_of(letter) - 1 - height_of(accent), 0);
    return centred_on_each_other(letter, lowered(accent, top - top_of(accent)));
}

}  // namespace

void add_accented_letters(Typeface& face, const LooseAccents& loose, int ascent) {
    face.ascent = ascent;
    for (Columns& columns : face.glyphs) {
        columns = lowered(columns, ascent);
    }
    const auto glyph = [&](char32_t character) -> Columns& {
        return face.glyphs.at(ui::glyph_for(character));
    };
    Columns dotless_i = glyph('i');
    for (Column& column : dotless_i) {
        column &= static_cast<Column>(~0U << top_of(glyph('x')));
    }
    const auto add = [&](const Columns& accent, std::u32string_view letters, std::u32string_view accented) {
        for (std::size_t index = 0; index < letters.size(); ++index) {
            glyph(accented[index]) =
                with_accent_above(letters[index] == 'i' ? dotless_i : glyph(letters[index]), accent, ascent);
        }
    };
    add(glyph('`'), U"AEIOUaeiou", U"ÀÈÌÒÙàèìòù");
    add(glyph(U'´'), U"AEIOUYaeiouy", U"ÁÉÍÓÚÝáéíóúý");
    add(glyph(U'ˆ'), U"AEIOUaeiou", U"ÂÊÎÔÛâêîôû");
    add(glyph(U'˜'), U"ANOano", U"ÃÑÕãñõ");
    add(glyph(U'¨'), U"AEIOUYaeiouy", U"ÄËÏÖÜŸäëïöüÿ");
    add(loose.ring, U"Aa", U"Åå");
    add(loose.caron, U"SZsz", U"ŠŽšž");
    glyph(U'Ç') = centred_on_each_other(glyph('C'), glyph(U'¸'));
    glyph(U'ç') = centred_on_each_other(glyph('c'), glyph(U'¸'));
    glyph(U'\u00A0') = glyph(' ');  // The space that does not break,
    glyph(U'\u00AD') = glyph('-');  // and the soft hyphen.
}

}  // namespace clamshell::art
