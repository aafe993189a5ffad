#include "core/ui/paragraph.hpp"

namespace clamshell::ui {

void draw_fitted(Scene& scene, const Rect& area, std::string_view text, const Font& largest, Colour colour,
                 Align align) {
    const Font* font = &largest;
    while (font != &fonts::small && font->width(text) > area.width()) {
        font = font == &fonts::large ? &fonts::bold : font == &fonts::bold ? &fonts::body : &fonts::small;
    }
    scene.text(area, text, *font, colour, align);
}

std::string_view take_line(std::string_view& rest, const Font& font, int width) {
    const char* const start = rest.data();
    const char* last_break = nullptr;
    const char* const end = start + rest.size();
    for (width += font.gap; !rest.empty();) {
        if (rest.front() <= ' ' && rest.front() > '\0') {
            last_break = rest.data();
        }
        width -= font.take_glyph(rest).width + font.gap;
        if (width < 0 && last_break != nullptr) {
            rest = {last_break + 1, end};
            return {start, last_break};
        }
    }
    return {start, end};
}

Size paragraph_size(std::string_view text, const Font& font, int width) {
    Size size;
    while (!text.empty()) {
        size.width = std::max(size.width, font.width(take_line(text, font, width)));
        size.height += line_pitch(font);
    }
    return size;
}

void draw_paragraph(Scene& scene, const Rect& area, std::string_view text, const Font& font, Colour colour,
                    Align align) {
    // Breaking is dear, so the first lines are kept from when they were counted.
    FixedVector<std::string_view, 6> first_lines;
    while (!text.empty() && !first_lines.full()) {
        first_lines.push_back(take_line(text, font, area.width()));
    }
    const int height =
        first_lines.size() * line_pitch(font) + paragraph_size(text, font, area.width()).height;
    Rect row = area.moved(0, (line_pitch(font) - height) / 2);
    for (int index = 0; index < first_lines.size() || !text.empty(); ++index) {
        scene.text(row, index < first_lines.size() ? first_lines[index] : take_line(text, font, area.width()),
                   font, colour, align);
        row = row.moved(0, line_pitch(font));
    }
}

void flow_paragraph(Scene& scene, Rect& area, std::string_view text, const Font& font, Colour colour,
                    Align align) {
    while (!text.empty()) {
        scene.text(area.cut_top(line_pitch(font)).moved(0, -1), take_line(text, font, area.width()), font,
                   colour, align);
    }
}

}  // namespace clamshell::ui
