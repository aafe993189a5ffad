#include "simulator/window/display.hpp"

#include <string>
#include <string_view>

#include "core/ui/canvas.hpp"

namespace clamshell::ui {
extern const Picture desktop_icon;
}

namespace clamshell::sim {
namespace {

std::runtime_error sdl_failure(const std::string& what) {
    return std::runtime_error("cannot " + what + ": " + SDL_GetError());
}

Uint32 map_colour(const SDL_Surface& surface, Colour colour) {
    const auto channel = [colour](int shift) {
        return static_cast<Uint8>((static_cast<unsigned>(colour) >> shift & 15) * 17);
    };
    return SDL_MapRGB(surface.format, channel(8), channel(4), channel(0));
}

SDL_Rect to_sdl(const Rect& area) {
    return {area.left, area.top, area.width(), area.height()};
}

/// With no desktop, SDL falls back on drivers that show nothing.
bool shows_nothing(std::string_view driver) {
    const char* const wanted = SDL_getenv("SDL_VIDEODRIVER");
    return (driver == "offscreen" || driver == "dummy" || driver == "evdev") &&
           (wanted == nullptr || *wanted == '\0');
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
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        throw NoDisplayError(SDL_GetError());
    }
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (shows_nothing(driver)) {
        SDL_Quit();
        throw NoDisplayError("no desktop answers");
    }
    // X11 takes plain pixels, and loading OpenGL to hand them over costs several times the whole program.
    if (driver == "x11") {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
}

Display::Display(Size picture, const WindowOptions& options) : picture_(picture) {
    const int scale = options.scale.value_or(default_scale(picture, desktop_size()));
    const Size wanted{picture.width * scale, picture.height * scale};
    window_.reset(SDL_CreateWindow("Clamshell", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, wanted.width,
                                   wanted.height,
                                   SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
    if (!window_) {
        throw sdl_failure("open a window");
    }
    // Sizes are given in points, and a dense screen has several pixels to the point.
    const int pixels = surface().w;
    const int points = window_size().width;
    const auto in_points = [&](int length) { return (length * points + pixels - 1) / pixels; };
    if (options.scale && pixels != points) {
        SDL_SetWindowSize(window_.get(), in_points(wanted.width), in_points(wanted.height));
    }
    SDL_SetWindowMinimumSize(window_.get(), in_points(picture.width), in_points(picture.height));
    set_icon();
    SDL_ShowWindow(window_.get());
    if (options.fullscreen) {
        toggle_fullscreen();
    }
}

void Display::set_icon() {
    constexpr int scale = 2;
    const ui::Picture& icon = ui::desktop_icon;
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

SDL_Surface& Display::surface() const {
    SDL_Surface* const surface = SDL_GetWindowSurface(window_.get());
    if (surface == nullptr) {
        throw sdl_failure("draw in the window");
    }
    return *surface;
}

bool Display::resized() const {
    return window_size() != points_;
}

void Display::clear(Colour backdrop) {
    SDL_Surface& target = surface();
    points_ = window_size();
    pixels_ = {target.w, target.h};
    viewport_ = Viewport::fit(picture_, pixels_);
    SDL_FillRect(&target, nullptr, map_colour(target, backdrop));
    painted_ = {to_sdl(Rect::at({}, pixels_))};
}

// Each run of one colour becomes a rectangle, which SDL clips and writes in the desktop's pixel format.
void Display::paint(const Surface& source, const Rect& area, Point origin) {
    const Rect visible = area.clipped_to(source.bounds());
    const Rect placed =
        viewport_.to_window(visible.moved(origin.x, origin.y)).clipped_to(Rect::at({}, pixels_));
    if (placed.empty()) {
        return;
    }
    SDL_Surface& target = surface();
    for (int y = visible.top; y < visible.bottom; ++y) {
        const Pixel* const row = source.row(y);
        for (int left = visible.left, right = left; left < visible.right; left = right) {
            while (right < visible.right && row[right] == row[left]) {
                ++right;
            }
            const SDL_Rect run =
                to_sdl(viewport_.to_window(Rect{left, y, right, y + 1}.moved(origin.x, origin.y)));
            SDL_FillRect(&target, &run, map_colour(target, to_colour(row[left], source.format)));
        }
    }
    painted_.push_back(to_sdl(placed));
}

void Display::present() {
    // This fails only when the window has just been resized, and the event for that is on its way.
    if (!painted_.empty()) {
        SDL_UpdateWindowSurfaceRects(window_.get(), painted_.data(), static_cast<int>(painted_.size()));
    }
    painted_.clear();
}

Point Display::to_picture(int x, int y) const {
    return viewport_.to_picture({x * pixels_.width / points_.width, y * pixels_.height / points_.height});
}

void Display::toggle_fullscreen() {
    const bool fullscreen = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_.get(), fullscreen ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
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
