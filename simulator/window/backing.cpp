#include "simulator/window/backing.hpp"

#include <string_view>
#include <utility>

namespace clamshell::sim {
namespace {

/// X11 takes plain pixels, and loading OpenGL to hand them over costs several times the whole program.
class PlainBacking final : public Backing {
public:
    explicit PlainBacking(SDL_Window* window) : window_(window) {}

    SDL_Surface& surface() override {
        SDL_Surface* const surface = SDL_GetWindowSurface(window_);
        if (surface == nullptr) {
            throw sdl_failure("draw in the window");
        }
        return *surface;
    }

    // This fails only when the window has just been resized, and the event for that is on its way.
    void present(std::span<const SDL_Rect> changed) override {
        SDL_UpdateWindowSurfaceRects(window_, changed.data(), static_cast<int>(changed.size()));
    }

private:
    SDL_Window* window_;
};

/// Other desktops measure in points. So does the window's own surface in SDL 2.26, which then stretches it.
class RenderedBacking final : public Backing {
public:
    explicit RenderedBacking(SDL_Window* window)
        : renderer_(SDL_CreateRenderer(window, -1, 0), SDL_DestroyRenderer) {
        if (!renderer_) {
            throw sdl_failure("draw in the window");
        }
    }

    SDL_Surface& surface() override {
        int width = 0;
        int height = 0;
#if SDL_VERSION_ATLEAST(2, 26, 0)
        // Where SDL 3 stands in for SDL 2, its software renderer learns of a new size a frame late.
        SDL_GetWindowSizeInPixels(SDL_RenderGetWindow(renderer_.get()), &width, &height);
#else
        SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
#endif
        if (!surface_ || surface_->w != width || surface_->h != height) {
            resized_ = true;
            constexpr Uint32 format = SDL_PIXELFORMAT_RGB888;
            surface_.reset(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, format));
            texture_.reset(
                SDL_CreateTexture(renderer_.get(), format, SDL_TEXTUREACCESS_STREAMING, width, height));
        }
        if (!surface_ || !texture_) {
            throw sdl_failure("draw in the window");
        }
        return *surface_;
    }

    void present(std::span<const SDL_Rect> /*changed*/) override {
        SDL_UpdateTexture(texture_.get(), nullptr, surface_->pixels, surface_->pitch);
        // OpenGL may take up a new size only after a frame, and an idle program draws no second one.
        for (int frames = std::exchange(resized_, false) ? 2 : 1; frames > 0; --frames) {
            SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
            SDL_RenderPresent(renderer_.get());
        }
    }

private:
    SdlPointer<SDL_Renderer> renderer_;
    SdlPointer<SDL_Texture> texture_{nullptr, SDL_DestroyTexture};
    SdlPointer<SDL_Surface> surface_{nullptr, SDL_FreeSurface};
    bool resized_ = false;
};

}  // namespace

std::runtime_error sdl_failure(const std::string& what) {
    return std::runtime_error("cannot " + what + ": " + SDL_GetError());
}

std::unique_ptr<Backing> make_backing(SDL_Window* window) {
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11") {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        if (SDL_GetHint(SDL_HINT_RENDER_DRIVER) == nullptr) {
            return std::make_unique<PlainBacking>(window);
        }
    }
    return std::make_unique<RenderedBacking>(window);
}

}  // namespace clamshell::sim
