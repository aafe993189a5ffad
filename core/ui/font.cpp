#include "core/ui/assets.hpp"
#include "core/ui/glyph_order.hpp"
#include "platform/utf8.hpp"

namespace clamshell::ui {
namespace {

constexpr int space_glyph = 0;
constexpr int question_mark_glyph = '?' - ' ';

/// Takes a character that is not printable ASCII off `text`, and gives its glyph.
[[gnu::noinline]] int take_other(std::string_view& text) {
    const char32_t code = utf8::take(text).value_or(0);
    const int glyph = code >= 0xA0 ? glyph_for(code) : code == '\t' ? space_glyph : -1;
    return glyph < 0 ? question_mark_glyph : glyph;
}

}  // namespace

Font::Glyph Font::take_glyph(std::string_view& utf8) const {
    const unsigned lead = static_cast<unsigned char>(utf8.front());
    int index = static_cast<int>(lead - ' ');
    if (lead >= ' ' && lead <= '~') {
        utf8.remove_prefix(1);
    } else {
        index = take_other(utf8);
    }
    const std::uint16_t* start = starts + index;
    if (start[0] == start[1]) {
        start = starts + question_mark_glyph;
    }
    return {start[0], static_cast<std::uint16_t>(start[1] - start[0])};
}

bool Font::rises(std::string_view utf8) const {
    unsigned ink = 0;
    while (!utf8.empty()) {
        if ((utf8.front() & 0x80) == 0) {
            utf8.remove_prefix(1);
            continue;
        }
        const Glyph glyph = take_glyph(utf8);
        for (const Column column : std::span(columns + glyph.start, glyph.width)) {
            ink |= column;
        }
    }
    return (ink & ((1U << ascent) - 1)) != 0;
}

int Font::width(std::string_view utf8) const {
    int total = utf8.empty() ? 0 : -gap;
    while (!utf8.empty()) {
        total += take_glyph(utf8).width + gap;
    }
    return total;
}

}  // namespace clamshell::ui
