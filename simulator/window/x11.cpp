#include "simulator/window/x11.hpp"

#include <SDL.h>
#include <SDL_syswm.h>

#include <atomic>
#include <csetjmp>
#include <string>

#ifdef SDL_VIDEO_DRIVER_X11
#include <X11/Xutil.h>

namespace clamshell::sim::x11 {
namespace {

std::atomic<bool> lost = false;
thread_local std::jmp_buf* way_out = nullptr;

/// Null where Xlib is not installed.
template <class Function>
Function* load_from_xlib(const char* name) {
    static void* const library = SDL_LoadObject("libX11.so.6");
    return library == nullptr ? nullptr : reinterpret_cast<Function*>(SDL_LoadFunction(library, name));
}

/// Null on another desktop.
template <class Function>
Function* xlib(const char* name) {
    return SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 ? load_from_xlib<Function>(name) : nullptr;
}

void set_loss_handler(XIOErrorHandler handler) {
    if (auto* const set = xlib<decltype(XSetIOErrorHandler)>("XSetIOErrorHandler")) {
        set(handler);
    }
}

}  // namespace

void choose_visual() {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(0, &mode);
    const unsigned bits = SDL_BITSPERPIXEL(mode.format);
    const bool drawable = bits > 8 && SDL_PIXELLAYOUT(mode.format) != SDL_PACKEDLAYOUT_2101010;
    auto* const open = drawable ? nullptr : xlib<decltype(XOpenDisplay)>("XOpenDisplay");
    Display* const display = open == nullptr ? nullptr : open(nullptr);
    if (display == nullptr) {
        return;
    }
    auto* const match = xlib<decltype(XMatchVisualInfo)>("XMatchVisualInfo");
    for (const int depth : {32, 24}) {
        if (XVisualInfo visual{}; match(display, DefaultScreen(display), depth, TrueColor, &visual) != 0) {
            SDL_SetHint("SDL_VIDEO_X11_WINDOW_VISUALID", std::to_string(visual.visualid).c_str());
        }
    }
    xlib<decltype(XCloseDisplay)>("XCloseDisplay")(display);
}

void ignore_closed_windows() {
    static XErrorHandler xlib_handler = nullptr;
    if (auto* const set = load_from_xlib<decltype(XSetErrorHandler)>("XSetErrorHandler")) {
        set(nullptr);  // So that the next call gives Xlib's own, and none that could call this one back.
        xlib_handler = set([](Display* display, XErrorEvent* error) {
            return error->error_code == BadWindow ? 0 : xlib_handler(display, error);
        });
    }
}

std::optional<bool> ctrl_held(const SDL_SysWMEvent& event) {
    const SDL_SysWMmsg* const message = event.msg;
    if (message == nullptr || message->subsystem != SDL_SYSWM_X11 ||
        message->msg.x11.event.type != KeyPress) {
        return std::nullopt;
    }
    return (message->msg.x11.event.xkey.state & ControlMask) != 0;
}

LossTrap::LossTrap(SDL_Window* window) {
    set_loss_handler([](Display* /*display*/) -> int {
        lost = true;
        if (way_out != nullptr) {
            std::longjmp(*way_out, 1);
        }
        return 0;
    });
    SDL_SysWMinfo info{};
    SDL_VERSION(&info.version);
    // Xlib has had this since version 1.7.
    auto* const set_exit = xlib<void(Display*, void (*)(Display*, void*), void*)>("XSetIOErrorExitHandler");
    if (set_exit != nullptr && SDL_GetWindowWMInfo(window, &info) == SDL_TRUE) {
        set_exit(
            info.info.x11.display, [](Display* /*display*/, void* /*data*/) {}, nullptr);
    }
}

void call_until_lost(const std::function<void()>& call) {
    std::jmp_buf here;
    if (setjmp(here) == 0) {
        way_out = &here;
        if (!lost) {
            call();
        }
    }
    way_out = nullptr;
}

LossTrap::~LossTrap() {
    if (!lost) {
        set_loss_handler(nullptr);
    }
}

bool connection_lost() {
    return lost;
}

}  // namespace clamshell::sim::x11
#else
namespace clamshell::sim::x11 {

void choose_visual() {}
void ignore_closed_windows() {}
std::optional<bool> ctrl_held(const SDL_SysWMEvent& /*event*/) {
    return std::nullopt;
}
LossTrap::LossTrap(SDL_Window* /*window*/) {}
void call_until_lost(const std::function<void()>& call) {
    call();
}
LossTrap::~LossTrap() = default;
bool connection_lost() {
    return false;
}

}  // namespace clamshell::sim::x11
#endif
