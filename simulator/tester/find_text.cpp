#include "simulator/tester/find_text.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include "core/ui/scene.hpp"
#include "simulator/screen/frame_buffer.hpp"

namespace clamshell::sim {
namespace {

/// The pixels of the smallest rectangle around a text, from its corner.
struct Stencil {
    Size size;
    std::vector<Point> ink;
    std::vector<Point> gaps;
};

Stencil stencil_of(std::string_view text, const ui::Font& font) {
    constexpr int room = 48;
    FrameBuffer buffer(Device{{font.width(text) + room, room}});
    const Surface sheet = buffer.surface();
    const auto scene = std::make_unique<ui::Scene>();
    scene->text(sheet.bounds(), text, font, Colour{0xFFF}, ui::Align::centre);
    ui::Canvas canvas(sheet);
    scene->paint(canvas, sheet.bounds());

    Rect box{sheet.size.width, room, 0, 0};
    for (int y = 0; y < room; ++y) {
        for (int x = 0; x < sheet.size.width; ++x) {
            if (*sheet.at(x, y) != 0) {
                box = {std::min(box.left, x), std::min(box.top, y), std::max(box.right, x + 1),
                       std::max(box.bottom, y + 1)};
            }
        }
    }
    Stencil stencil{{box.width(), box.height()}, {}, {}};
    for (int y = 0; y < box.height(); ++y) {
        for (int x = 0; x < box.width(); ++x) {
            (*sheet.at(box.left + x, box.top + y) != 0 ? stencil.ink : stencil.gaps).push_back({x, y});
        }
    }
    return stencil;
}

bool fits_anywhere(const Stencil& stencil, const Surface& screen) {
    for (int y = 0; !stencil.ink.empty() && y + stencil.size.height <= screen.size.height; ++y) {
        for (int x = 0; x + stencil.size.width <= screen.size.width; ++x) {
            const Pixel ink = *screen.at(x + stencil.ink.front().x, y + stencil.ink.front().y);
            const auto inked = [&](Point at) { return *screen.at(x + at.x, y + at.y) == ink; };
            if (std::ranges::none_of(stencil.gaps, inked) && std::ranges::all_of(stencil.ink, inked)) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace

bool has_text(const Surface& screen, std::string_view text) {
    using namespace ui::fonts;
    return std::ranges::any_of(std::array{&body, &bold, &small, &large}, [&](const ui::Font* font) {
        return fits_anywhere(stencil_of(text, *font), screen);
    });
}

}  // namespace clamshell::sim
