#pragma once

#include "core/app/application.hpp"
#include "core/console/console_screen.hpp"
#include "core/console/painter.hpp"

namespace clamshell::console {

/// Where the text goes on a device's screen.
Rect text_area_on(const Device& device);

/// The console as the event loop sees it: the machine's frame around a grid of text.
class ConsoleApplication final : public app::Application {
public:
    ConsoleApplication(Host& host, Grid& grid, Painter& painter);

    ConsoleScreen& console_screen() { return screen_; }
    /// Paints the cells that have changed.
    Painted paint_text(Cursor cursor = Cursor::as_set);
    /// The loop is to wake at this moment.
    Alarm& wake_up() { return wake_up_; }

    void init() override;
    void load() override { show(screen_); }
    bool offer_to_frame(const Event& event) override;
    void handle_key(Keystroke stroke) override;
    std::optional<Milliseconds> time_until_due() override;
    void draw() override;

private:
    bool repeats(const app::Command& /*command*/) const override { return true; }

    Grid& grid_;
    Painter& painter_;
    ConsoleScreen screen_;
    Alarm wake_up_;
    bool key_repeats_ = false;
};

}  // namespace clamshell::console
