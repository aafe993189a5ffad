#pragma once

#include "core/console/painter.hpp"
#include "platform/host.hpp"

namespace clamshell::console {

/// The host that the frame paints through. It puts the text in each band first, so that a menu lies over the
/// text, and the text comes back when the menu closes.
class TextFirstHost final : public Host {
public:
    TextFirstHost(Host& host, Painter& painter) : host_(host), painter_(painter) {}

    Surface surface_for(const Rect& area) override {
        const Surface band = host_.surface_for(area);
        painter_.repaint(band, area);
        return band;
    }

    void end_paint(std::span<const Rect> changed) override { host_.end_paint(changed); }
    std::optional<Event> get_event(std::optional<Milliseconds> timeout) override {
        return host_.get_event(timeout);
    }
    Instant now() override { return host_.now(); }
    std::uint32_t seed() override { return host_.seed(); }
    Device device() override { return host_.device(); }
    Storage& storage() override { return host_.storage(); }
    void beep(Tone tone) override { host_.beep(tone); }

private:
    Host& host_;
    Painter& painter_;
};

}  // namespace clamshell::console
