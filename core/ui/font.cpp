#include "core/ui/assets.hpp"

namespace clamshell::ui {
namespace {

constexpr int question_mark_glyph = '?' - ' ';

/// Takes the rest of a character that is not printable ASCII off `utf8`, and gives its glyph.
int take_other(unsigned lead, std::string_view& utf8) {
    unsigned bytes = lead;
    while (lead >= 0x80 && !utf8.empty() && (utf8.front() & 0xC0) == 0x80) {
        bytes = bytes << 8 | static_cast<unsigned char>(utf8.front());
        utf8.remove_prefix(1);
    }
    if (bytes == 0xC397) {
        return Font::times_glyph;
    }
    return bytes == 0xC2B7 ? Font::dot_glyph : question_mark_glyph;
}

}  // namespace

Font::Glyph Font::take_glyph(std::string_view& utf8) const {
    const unsigned lead = static_cast<unsigned char>(utf8.front());
    utf8.remove_prefix(1);
    const int index = lead >= ' ' && lead <= '~' ? static_cast<int>(lead - ' ') : take_other(lead, utf8);
    const std::uint16_t* start = starts + index;
    if (start[0] == start[1]) {
        start = starts + question_mark_glyph;
    }
    return {start[0], static_cast<std::uint16_t>(start[1] - start[0])};
}

int Font::width(std::string_view utf8) const {
    int total = utf8.empty() ? 0 : -gap;
    while (!utf8.empty()) {
        total += take_glyph(utf8).width + gap;
    }
    return total;
}

}  // namespace clamshell::ui
