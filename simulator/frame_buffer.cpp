#include "simulator/frame_buffer.hpp"

#include <algorithm>

namespace clamshell::sim {

FrameBuffer::FrameBuffer(const DeviceProfile& device)
    : size_(device.screen),
      format_(device.format),
      stride_(size_.width + size_.width % 2),
      pixels_(static_cast<std::size_t>(stride_ * size_.height)) {}

void FrameBuffer::copy_from(const Surface& screen, std::span<const Rect> changed) {
    const Surface own = surface();
    const auto convert = [&](Pixel pixel) { return to_pixel(to_colour(pixel, screen.format), format_); };
    for (const Rect& wanted : changed) {
        const Rect area = wanted.clipped_to(own.bounds()).clipped_to(screen.bounds());
        if (area.empty()) {
            continue;
        }
        for (int y = area.top; y < area.bottom; ++y) {
            const Pixel* from = screen.row(y) + area.left;
            Pixel* to = own.row(y) + area.left;
            if (screen.format == format_) {
                std::copy_n(from, area.width(), to);
            } else {
                std::transform(from, from + area.width(), to, convert);
            }
        }
    }
}

}  // namespace clamshell::sim
