#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "simulator/eka1/run_package.hpp"
#include "tests/device/scenario.hpp"

namespace clamshell::test {

/// A phone, and the package that is made for it.
struct Model {
    sim::DeviceProfile device;
    const char* package;
};

inline constexpr Model model_9210{sim::device_profiles[1], CLAMSHELL_PACKAGE_DIR "/clamshell-9210.sis"};
inline constexpr Model model_tall{sim::device_profiles[0],
                                  model_9210.package};  ///< 640×240, which no phone has.
inline constexpr Model model_9300{sim::device_profiles[2], CLAMSHELL_PACKAGE_DIR "/clamshell-9300.sis"};

/// A screen that differs from the one before.
struct Frame {
    std::string place;  ///< In the script.
    std::uint32_t time = 0;
    std::size_t pixels_hash = 0;

    friend bool operator==(const Frame& a, const Frame& b) {
        return a.time == b.time && a.pixels_hash == b.pixels_hash;
    }
};

/// What an event meant to the game.
enum class Gesture : std::uint8_t { other, small_move, classic_hint, other_hint };

struct PlacedStep {
    eka1::Step step;
    std::string place;
    bool was_busy = false;  ///< The step before it left work to do.
};

struct Playback {
    std::vector<Frame> frames;
    std::vector<Gesture> gestures;  ///< Natively: one for each event.
    std::vector<PlacedStep> steps;  ///< As ARM code.
    eka1::RunReport report;         ///< As ARM code.
};

Playback play_natively(const Scenario& scenario, const Model& model, Storage& storage);

/// `options` need not name the device or the seed.
Playback play_on_arm(const Scenario& scenario, const Model& model, Storage& storage,
                     eka1::RunOptions options = {});

}  // namespace clamshell::test
