#pragma once

#include <vector>

#include "simulator/device_drawing/device_picture.hpp"
#include "simulator/screen/console.hpp"
#include "simulator/screen/image.hpp"

namespace clamshell::sim {

struct Shot {
    /// A pixel with this in all three channels is transparent. No 12-bit colour has it.
    static constexpr std::uint8_t clear = 1;

    Image image;
    Milliseconds duration = 0;
};

/// Stands between the program and its console, and takes pictures of the device as the window would show it.
class FrameGrabber final : public ConsoleFilter {
public:
    FrameGrabber(Console& console, const DeviceProfile& device);

    std::optional<Event> wait(std::optional<Milliseconds> timeout) override;
    void show(const Surface& screen, std::span<const Rect> changed) override;

    /// Whatever stayed on show while time passed.
    const std::vector<Shot>& animation() const { return animation_; }
    /// The present moment alone.
    Shot still() { return {grab(Key::none)}; }

private:
    void add(Key pressed, Milliseconds duration);
    Image grab(Key pressed);

    DevicePicture picture_;
    std::vector<Shot> animation_;
    Key struck_ = Key::none;  ///< Since time last passed.
};

}  // namespace clamshell::sim
