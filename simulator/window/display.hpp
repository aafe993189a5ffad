#pragma once

#include <SDL.h>

#include <memory>
#include <span>

#include "platform/surface.hpp"
#include "simulator/window/backing.hpp"
#include "simulator/window/viewport.hpp"
#include "simulator/window/window.hpp"

namespace clamshell::sim {

/// An SDL window that shows a picture of a fixed size, enlarged by a whole number.
class Display {
public:
    /// `screen` is the part of the picture that matters most. Throws as `open_window` does.
    Display(Size picture, const Rect& screen, Colour backdrop, const WindowOptions& options);

    /// Paints the `changed` parts of the picture, or all of it if the window has lost what it showed.
    void show(const Surface& picture, std::span<const Rect> changed);
    void invalidate() { stale_ = true; }

    /// From a mouse event's coordinates, which on a dense screen may not be real pixels.
    Point to_picture(int x, int y) const;
    bool shows(Point in_picture) const { return shown_.contains(in_picture); }

    SDL_Window* window() const { return window_.get(); }
    void toggle_fullscreen();
    void show_hand_cursor(bool shown);

private:
    struct Video {
        Video();
        ~Video() { SDL_Quit(); }
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
    };

    Size window_size() const;
    bool is_fullscreen() const;
    void follow_density();
    void set_icon(const ui::Picture& icon);
    void clear();
    /// Gives the part of the window that it covered.
    Rect paint(const Surface& picture, const Rect& area);

    Video video_;
    SdlPointer<SDL_Window> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<Backing> backing_;
    SdlPointer<SDL_Cursor> hand_{nullptr, SDL_FreeCursor};
    Size picture_;
    Rect screen_;
    Rect shown_;  ///< The part of the picture that the window holds.
    Colour backdrop_;
    std::optional<int> scale_;  ///< What the user asked for.
    int density_percent_ = 0;
    Size points_{1, 1};  ///< The window's size as events measure it.
    Size pixels_{1, 1};
    Viewport viewport_;
    bool stale_ = true;
};

}  // namespace clamshell::sim
