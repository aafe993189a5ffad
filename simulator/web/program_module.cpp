// The exports that only the page of someone's own program has.

#include "core/ui/canvas.hpp"
#include "simulator/web/module.hpp"

namespace clamshell::web {

/// Unless the program never enters the loop, this ends as `PageHost::take_on` does.
void FOR_PAGE(start)(std::size_t device, int width, int height, std::uint32_t seed) {
    program_main(host.emplace(device_at(device, {width, height}), seed));
}

void FOR_PAGE(show_again)() {
    const Rect screen = Rect::at({}, host->device().screen);
    host->end_paint({&screen, 1});
}

/// Each pixel is 0xRGB, or more than that where it is transparent.
void FOR_PAGE(draw_icon)() {
    constexpr Size size{26, 26};
    alignas(4) std::array<Pixel, size.width * size.height> pixels{};
    pixels.fill(0x1000);
    const ui::Picture& icon = ui::program_badge.icon;
    ui::Canvas({pixels.data(), size, size.width})
        .picture({(size.width - icon.width) / 2, (size.height - icon.height) / 2}, icon);
    answer([&](Description& out) {
        const auto list = out.array();
        for (const Pixel pixel : pixels) {
            out.number(no_key, pixel);
        }
    });
}

}  // namespace clamshell::web
