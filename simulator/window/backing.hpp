#pragma once

#include <SDL.h>

#include <memory>
#include <span>
#include <stdexcept>
#include <string>

namespace clamshell::sim {

template <class Object>
using SdlPointer = std::unique_ptr<Object, void (*)(Object*)>;

/// "cannot `what`", and SDL's reason.
std::runtime_error sdl_failure(const std::string& what);

/// The pixels behind a window, one for each real pixel of the desktop.
class Backing {
public:
    virtual ~Backing() = default;

    /// What it holds is lost when the window's size changes.
    virtual SDL_Surface& surface() = 0;
    virtual void present(std::span<const SDL_Rect> changed) = 0;
};

/// The lightest kind that suits this desktop.
std::unique_ptr<Backing> make_backing(SDL_Window* window);

}  // namespace clamshell::sim
