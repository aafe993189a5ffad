#include "core/console/console_application.hpp"

#include "core/frames/frames.hpp"
#include "core/frames/series80/wide_frame.hpp"

namespace clamshell::console {
namespace {

const ui::Frame& frame_on(const Device& device) {
    return device.frame == FrameStyle::series80 ? frames::wide_series80 : frames::frame_for(device.frame);
}

}  // namespace

Rect text_area_on(const Device& device) {
    const Rect view = frame_on(device).view(device.screen);
    const int columns = std::min((view.width() - 2) / cell_size.width, Grid::largest.width);
    const int rows = std::min(view.height() / cell_size.height, Grid::largest.height);
    const Rect area = view.centred({columns * cell_size.width, rows * cell_size.height});
    return area.moved(area.left & 1, 0);
}

ConsoleApplication::ConsoleApplication(Host& host, Grid& grid, Painter& painter)
    : Application(host, ui::program_badge),
      grid_(grid),
      painter_(painter),
      screen_(*this, grid, painter.area()) {
    leave_view_bare();
}

Painted ConsoleApplication::paint_text(Cursor cursor) {
    return painter_.update(grid_, overlay() != nullptr || !message().empty() ? &scene() : nullptr, cursor);
}

void ConsoleApplication::init() {
    Application::init();
    use_frame(frame_on(device()));
}

bool ConsoleApplication::offer_to_frame(const Event& event) {
    key_repeats_ = event.repeats > 0;
    return Application::offer_to_frame(event);
}

void ConsoleApplication::handle_key(Keystroke stroke) {
    if (overlay() != nullptr) {
        Application::handle_key(stroke);
        return;
    }
    // A key that is still held from before the end must not close the last screen.
    if (!screen_.scrolls_for(stroke) && !(key_repeats_ && screen_.ended())) {
        screen_.handle_key(stroke.key);
    }
}

std::optional<Milliseconds> ConsoleApplication::time_until_due() {
    std::optional<Milliseconds> due = Application::time_until_due();
    wake_up_.limit(due, now());
    return due;
}

void ConsoleApplication::draw() {
    Application::draw();
    paint_text();
}

}  // namespace clamshell::console
