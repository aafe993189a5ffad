#include "epoc/app/display.hpp"

#include "epoc/app/session.hpp"
#include "epoc/system/panic.hpp"

namespace clamshell::epoc {
namespace {

constexpr Size smallest_screen{480, 160};
constexpr Size largest_screen{640, 480};

// Any numbers will do that differ and are not 0.
constexpr std::uint32_t group_handle = 1;
constexpr std::uint32_t window_handle = 2;

}  // namespace

Display::Display(sys::RWsSession& server) : server_(server) {
    open_screen();
    open_window();
    backing_.create(size_, format_);
}

Display::~Display() {
    context_->destroy(sys::Destroy::and_free);
    window_.close();
    group_.close();
    screen_.destroy(sys::Destroy::in_place);
}

void Display::open_screen() {
    screen_.init(server_);
    check(screen_.construct(), Panic::screen);
    sys::CWsScreenDevice::get_size(size_, screen_);
    if (size_.width < smallest_screen.width || size_.height < smallest_screen.height) {
        panic(Panic::screen_size);
    }
    size_ = {std::min(size_.width, largest_screen.width), std::min(size_.height, largest_screen.height)};
    format_ = Backing::format_for(screen_.display_mode());
    check(screen_.create_context(context_), Panic::graphics_context);
}

void Display::open_window() {
    group_.init(server_);
    check(group_.construct(group_handle), Panic::window_group);
    check(group_.set_name(window_group_name()), Panic::group_name);
    check(group_.enable_on_events(sys::always), Panic::window_group);
    group_.set_position(sys::in_front);

    window_.init(server_);
    check(window_.construct(group_, window_handle), Panic::window);
    check(window_.set_required_display_mode(Backing::mode_for(format_)), Panic::display_mode);
    check(window_.set_extent({}, size_), Panic::window);
    window_.filter_pointer(sys::drag_events, 0);
    window_.set_pointer_grab(1);
    window_.set_no_background();
    window_.activate();
}

void Display::show(std::span<const Rect> changed) {
    backing_.finish_painting();
    for (const Rect& area : changed) {
        window_.invalidate(area);
        blit(area);
    }
    // The server reads the pixels only now, and they may change as soon as this returns.
    server_.flush();
}

void Display::redraw(const Rect& area) {
    blit(area);
    server_.flush();
}

void Display::blit(const Rect& area) {
    window_.begin_redraw(area);
    context_->activate(window_);
    backing_.blit(*context_, area);
    context_->deactivate();
    window_.end_redraw();
}

}  // namespace clamshell::epoc
