#pragma once

#include <span>
#include <vector>

#include "platform/surface.hpp"
#include "simulator/device_profile.hpp"

namespace clamshell::sim {

/// The pixels of one screen, black at first.
class FrameBuffer {
public:
    explicit FrameBuffer(const DeviceProfile& device);

    Surface surface() { return {pixels_.data(), size_, stride_, format_}; }

    /// Copies the `changed` parts of `screen`, whatever its format. What lies outside either is ignored.
    void copy_from(const Surface& screen, std::span<const Rect> changed);

private:
    Size size_;
    PixelFormat format_;
    int stride_;
    std::vector<Pixel> pixels_;
};

}  // namespace clamshell::sim
