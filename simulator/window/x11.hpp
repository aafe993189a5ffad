#pragma once

#include <SDL_events.h>

#include <functional>
#include <optional>

// What SDL does not do on X11. On any other desktop these do nothing.
namespace clamshell::sim::x11 {

/// SDL cannot draw on a screen of 30 bits, so there this asks for windows of 8 bits a channel.
/// Call it once SDL has started.
void choose_visual();

/// Xlib ends the process if a message goes to a window that has closed. SDL can send one late: an answer
/// about the clipboard, or its own wake-up as the program exits. Call this before SDL starts, because SDL
/// closes its connections under the handler that it found then.
void ignore_closed_windows();

/// For a key press that SDL passes on from the X server: whether the server counts Ctrl as held. SDL itself
/// knows only the keys of that name, and a layout can give the job to Caps Lock or make it stick.
std::optional<bool> ctrl_held(const SDL_SysWMEvent& event);

/// When its server goes, Xlib ends the process. While this lives, calls into SDL come back instead, and
/// `connection_lost` is true. SDL must not be called again after that, not even to close it.
class LossTrap {
public:
    explicit LossTrap(SDL_Window* window);
    ~LossTrap();
    LossTrap(const LossTrap&) = delete;
    LossTrap& operator=(const LossTrap&) = delete;
};

/// SDL's wait would never come back from a lost connection, and its wake-up has a connection of its own. So
/// a loss jumps out of `call`, which must hold nothing that has a destructor.
void call_until_lost(const std::function<void()>& call);

bool connection_lost();

}  // namespace clamshell::sim::x11
