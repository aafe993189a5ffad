#include "simulator/pictures/frame_grabber.hpp"

#include <algorithm>

namespace clamshell::sim {
namespace {

/// A script's keystroke takes no time, so its button is drawn pressed for this long afterwards.
constexpr Milliseconds press_time = 160;

}  // namespace

FrameGrabber::FrameGrabber(Console& console, const DeviceProfile& device)
    : ConsoleFilter(console), picture_(device, false) {}

std::optional<Event> FrameGrabber::wait(std::optional<Milliseconds> timeout) {
    const Instant start = now();
    const std::optional<Event> event = ConsoleFilter::wait(timeout);
    if (const Milliseconds elapsed = now() - start; elapsed > 0) {
        add(struck_, std::min(elapsed, press_time));
        struck_ = Key::none;
        if (elapsed > press_time) {
            add(Key::none, elapsed - press_time);
        }
    }
    if (event && event->code == EventCode::key_press) {
        struck_ = event->stroke.key;
    }
    return event;
}

void FrameGrabber::show(const Surface& screen, std::span<const Rect> changed) {
    picture_.show(screen, changed);
    ConsoleFilter::show(screen, changed);
}

void FrameGrabber::add(Key pressed, Milliseconds duration) {
    Image image = grab(pressed);
    if (animation_.empty() || animation_.back().image != image) {
        animation_.push_back({std::move(image)});
    }
    animation_.back().duration += duration;
}

Image FrameGrabber::grab(Key pressed) {
    picture_.show_keys([pressed](Keystroke stroke) { return pressed != Key::none && stroke.key == pressed; });
    const Surface device = picture_.whole();
    const Rect& pane = picture_.device_case().screen;
    Image image = to_image(device);
    for (int y = 0; y < device.size.height; ++y) {
        for (int x = 0; x < device.size.width; ++x) {
            if (!pane.contains(Point{x, y}) &&
                to_colour(device.row(y)[x], device.format) == DeviceCase::backdrop) {
                std::fill_n(image.rgb.begin() + 3 * (y * device.size.width + x), 3, Shot::clear);
            }
        }
    }
    return image;
}

}  // namespace clamshell::sim
