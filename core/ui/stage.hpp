#pragma once

#include <array>

#include "core/ui/scene.hpp"
#include "platform/host.hpp"

namespace clamshell::ui {

/// The scene that is on the screen, and the one that will follow it.
class Stage {
public:
    const Scene& showing() const { return scenes_[showing_]; }

    /// An empty scene to describe the next frame in.
    Scene& next() {
        Scene& scene = scenes_[1 - showing_];
        scene.clear();
        return scene;
    }

    /// Makes the next frame be painted whole.
    void forget() { scenes_[showing_].clear(); }

    /// Paints where the next scene differs from the one showing. If nowhere, the host is not called.
    void present(Host& host) {
        const Damage damage = scenes_[1 - showing_].changes_since(showing());
        showing_ = 1 - showing_;
        showing().mark_painted();
        if (damage.rects().empty()) {
            return;
        }
        for (Rect rest : damage.rects()) {
            while (!rest.empty()) {
                const Surface band = host.surface_for(rest);
                canvas_.move_to(band);
                showing().paint(canvas_, rest.clipped_to(band.bounds()));
                // What lies off the screen gets no rows.
                rest.top = band.bounds().bottom > rest.top ? band.bounds().bottom : rest.bottom;
            }
        }
        host.end_paint(damage.rects());
    }

private:
    Canvas canvas_;
    int showing_ = 0;
    std::array<Scene, 2> scenes_;
};

}  // namespace clamshell::ui
