#pragma once

#include "core/ui/scene.hpp"

// What there is no room for stays in the scene as a text with no width. It paints nothing, and tests find it.
namespace clamshell::ui {

inline void leave_out(Scene& scene, std::string_view what) {
    scene.text({0, 0, 0, fonts::small.cap_height}, what, fonts::small);
}

inline bool is_left_out(const Scene::Shape& shape) {
    return shape.kind == Scene::Kind::text && shape.area.right == 0;
}

}  // namespace clamshell::ui
