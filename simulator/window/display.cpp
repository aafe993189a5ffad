#include "simulator/window/display.hpp"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/ui/canvas.hpp"
#include "simulator/window/x11.hpp"

namespace clamshell::ui {
extern const Picture desktop_icon;
}

namespace clamshell::sim {
namespace {

Uint32 map_colour(const SDL_Surface& surface, Colour colour) {
    const auto channel = [colour](int shift) {
        return static_cast<Uint8>((static_cast<unsigned>(colour) >> shift & 15) * 17);
    };
    return SDL_MapRGB(surface.format, channel(8), channel(4), channel(0));
}

SDL_Rect to_sdl(const Rect& area) {
    return {area.left, area.top, area.width(), area.height()};
}

bool is_set(const char* variable) {
    const char* const value = SDL_getenv(variable);
    return value != nullptr && *value != '\0';
}

/// With no desktop, SDL falls back on drivers that show nothing.
bool shows_nothing(std::string_view driver) {
    return driver == "offscreen" || driver == "dummy" || driver == "evdev";
}

/// SDL's drivers in its own order. Wayland's library complains aloud if it has nowhere to look.
std::string drivers_worth_trying() {
    const bool wayland = is_set("XDG_RUNTIME_DIR") || is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    std::string drivers;
    for (int index = 0; index < SDL_GetNumVideoDrivers(); ++index) {
        const std::string_view driver = SDL_GetVideoDriver(index);
        if (!shows_nothing(driver) && (wayland || driver != "wayland")) {
            drivers.append(drivers.empty() ? "" : ",").append(driver);
        }
    }
    return drivers;
}

Size desktop_size() {
    SDL_Rect bounds{};
    SDL_GetDisplayUsableBounds(0, &bounds);
    return {bounds.w, bounds.h};
}

}  // namespace

Display::Video::Video() {
    // SDL's defaults suit a full-screen action game.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    x11::ignore_closed_windows();
    const bool chosen = is_set("SDL_VIDEODRIVER");
    if (!chosen) {
        SDL_SetHintWithPriority("SDL_VIDEODRIVER", drivers_worth_trying().c_str(), SDL_HINT_OVERRIDE);
    }
    // Before 2.0.22 SDL ignores that hint.
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || (!chosen && shows_nothing(SDL_GetCurrentVideoDriver()))) {
        const std::string cause = chosen ? SDL_GetError() : "no desktop answers";
        SDL_Quit();
        throw std::runtime_error("there is no display (" + cause + "); use --headless to play without one");
    }
    x11::choose_visual();
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

Display::Display(Size picture, const Rect& screen, Colour backdrop, const WindowOptions& options)
    : picture_(picture), screen_(screen), backdrop_(backdrop), scale_(options.scale) {
    const int scale = options.scale.value_or(default_scale(picture, desktop_size()));
    const Size wanted{picture.width * scale, picture.height * scale};
    const ui::Badge badge =
        options.badge != nullptr ? *options.badge : ui::Badge{"Clamshell", ui::desktop_icon};
    window_.reset(SDL_CreateWindow(badge.name, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, wanted.width,
                                   wanted.height,
                                   SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
    if (!window_) {
        throw sdl_failure("open a window");
    }
    backing_ = make_backing(window_.get());
    follow_density();
    set_icon(badge.icon);
    SDL_ShowWindow(window_.get());
    if (options.fullscreen) {
        toggle_fullscreen();
    }
}

// Sizes are given in points, and a dense screen has several pixels to the point. How many can change
// as the window moves between screens.
void Display::follow_density() {
    constexpr int percent = 100;
    const int points = window_size().width;
    const int density = (backing_->surface().w * percent + points / 2) / points;
    if (std::exchange(density_percent_, density) == density) {
        return;
    }
    const auto in_points = [density](int pixels) { return (pixels * percent + density - 1) / density; };
    SDL_SetWindowMinimumSize(window_.get(), in_points(picture_.width), in_points(picture_.height));
    if (scale_) {
        SDL_SetWindowSize(window_.get(), in_points(picture_.width * *scale_),
                          in_points(picture_.height * *scale_));
    }
}

void Display::set_icon(const ui::Picture& icon) {
    constexpr int scale = 2;
    const Size size{icon.width * scale, icon.height * scale};
    constexpr Pixel alpha = 0xF000;
    std::vector<Pixel> pixels(static_cast<std::size_t>(size.width * size.height), alpha);
    ui::Canvas({pixels.data(), size, size.width}).picture({}, icon, scale);
    for (Pixel& pixel : pixels) {
        pixel ^= alpha;  // Painting cleared these bits.
    }
    SDL_Surface* const image = SDL_CreateRGBSurfaceWithFormatFrom(pixels.data(), size.width, size.height, 16,
                                                                  2 * size.width, SDL_PIXELFORMAT_ARGB4444);
    SDL_SetWindowIcon(window_.get(), image);
    SDL_FreeSurface(image);
}

Size Display::window_size() const {
    Size size;
    SDL_GetWindowSize(window_.get(), &size.width, &size.height);
    return size;
}

bool Display::is_fullscreen() const {
    return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
}

void Display::show(const Surface& picture, std::span<const Rect> changed) {
    std::vector<SDL_Rect> painted;
    if (std::exchange(stale_, false) || window_size() != points_ || backing_->surface().w != pixels_.width) {
        clear();
        paint(picture, shown_);
        painted.push_back(to_sdl(Rect::at({}, pixels_)));
    } else {
        for (const Rect& area : changed) {
            if (const Rect covered = paint(picture, area.clipped_to(shown_)); !covered.empty()) {
                painted.push_back(to_sdl(covered));
            }
        }
    }
    if (!painted.empty()) {
        backing_->present(painted);
    }
}

void Display::clear() {
    follow_density();
    SDL_Surface& target = backing_->surface();
    points_ = window_size();
    pixels_ = {target.w, target.h};
    shown_ = part_to_show(picture_, screen_, pixels_);
    viewport_ = Viewport::fit_part(shown_, pixels_);
    SDL_FillRect(&target, nullptr, map_colour(target, backdrop_));
}

// Each run of one colour becomes a rectangle, which SDL clips and writes in the desktop's pixel format.
Rect Display::paint(const Surface& picture, const Rect& area) {
    SDL_Surface& target = backing_->surface();
    for (int y = area.top; y < area.bottom; ++y) {
        const Pixel* const row = picture.row(y);
        for (int left = area.left, right = left; left < area.right; left = right) {
            while (right < area.right && row[right] == row[left]) {
                ++right;
            }
            const SDL_Rect run = to_sdl(viewport_.to_window({left, y, right, y + 1}));
            SDL_FillRect(&target, &run, map_colour(target, to_colour(row[left], picture.format)));
        }
    }
    return viewport_.to_window(area).clipped_to(Rect::at({}, pixels_));
}

Point Display::to_picture(int x, int y) const {
    return viewport_.to_picture({x * pixels_.width / points_.width, y * pixels_.height / points_.height});
}

void Display::toggle_fullscreen() {
    SDL_SetWindowFullscreen(window_.get(), is_fullscreen() ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void Display::show_hand_cursor(bool shown) {
    if (shown && !hand_) {
        hand_.reset(SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND));
    }
    SDL_Cursor* const wanted = shown ? hand_.get() : SDL_GetDefaultCursor();
    if (wanted != SDL_GetCursor()) {
        SDL_SetCursor(wanted);
    }
}

}  // namespace clamshell::sim
