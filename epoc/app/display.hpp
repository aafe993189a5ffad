#pragma once

#include <span>

#include "epoc/system/ws32.hpp"
#include "platform/surface.hpp"

namespace clamshell::epoc {

/// A window over the whole screen, and the bitmap behind it that the core draws straight into.
class Display {
public:
    explicit Display(sys::RWsSession& server);
    ~Display();

    Size size() const { return size_; }

    /// Until `unlock`, no other program can draw, and this one must not call the window server.
    Surface lock();
    /// Does nothing if the bitmap is not locked.
    void unlock();

    void show(std::span<const Rect> changed);
    /// Answers the server's request for an area that has been uncovered.
    void redraw(const Rect& area);

private:
    void open_screen();
    void open_window();
    void blit(const Rect& area);
    sys::TDisplayMode bitmap_mode() const;

    sys::RWsSession& server_;
    sys::CWsScreenDevice screen_;
    sys::CWindowGc* context_ = nullptr;
    sys::RWindowGroup group_;
    sys::RWindow window_;
    sys::CFbsBitmap bitmap_;
    Size size_;
    PixelFormat format_ = PixelFormat::rgb444;
    bool locked_ = false;
};

}  // namespace clamshell::epoc
