#pragma once

#include "core/save/state.hpp"
#include "core/ui/scene.hpp"

// What must hold after every event. These throw std::logic_error, naming what does not.
namespace clamshell::test {

/// All of the scene is on the screen, no text is clipped, and `display` equals a full repaint.
void check_scene(const ui::Scene& scene, const Surface& display);

/// The games obey their rules, and saving then loading gives the same state.
void check_state(const save::State& state);

}  // namespace clamshell::test
