#pragma once

#include <SDL.h>

#include <memory>
#include <vector>

#include "platform/surface.hpp"
#include "simulator/window/backing.hpp"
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
    void follow_density();
    void set_icon();

    Video video_;
    SdlPointer<SDL_Window> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<Backing> backing_;
    SdlPointer<SDL_Cursor> hand_{nullptr, SDL_FreeCursor};
    Size picture_;
    std::optional<int> scale_;  ///< What the user asked for.
    int density_percent_ = 0;
    Size points_{1, 1};  ///< The window's size as events measure it.
    Size pixels_{1, 1};
    Viewport viewport_;
    std::vector<SDL_Rect> painted_;
};

}  // namespace clamshell::sim
