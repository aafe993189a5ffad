#pragma once

#include <SDL.h>

#include <memory>
#include <vector>

#include "platform/surface.hpp"
#include "simulator/window/viewport.hpp"
#include "simulator/window/window.hpp"

namespace clamshell::sim {

/// An SDL window that shows a picture of a fixed size, enlarged by a whole number.
class Display {
public:
    /// Throws as `open_window` does.
    Display(Size picture, const WindowOptions& options);

    /// Starts afresh at the window's present size. All of the picture must then be painted.
    void clear(Colour backdrop);
    /// Paints `area` of a surface whose corner lies at `origin` in the picture.
    void paint(const Surface& source, const Rect& area, Point origin = {});
    /// Shows what has been painted.
    void present();

    /// Whether the window is no longer the size that was last cleared.
    bool resized() const;

    /// From a mouse event's coordinates, which on a dense screen may not be real pixels.
    Point to_picture(int x, int y) const;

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
    SDL_Surface& surface() const;
    void set_icon();

    Video video_;
    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<SDL_Cursor, decltype(&SDL_FreeCursor)> hand_{nullptr, SDL_FreeCursor};
    Size picture_;
    Size points_{1, 1};  ///< The window's size as events measure it.
    Size pixels_{1, 1};
    Viewport viewport_;
    std::vector<SDL_Rect> painted_;
};

}  // namespace clamshell::sim
