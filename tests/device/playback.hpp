#pragma once

#include <cstddef>
#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

#include "simulator/eka1/run_package.hpp"
#include "tests/device/scenario.hpp"

namespace clamshell::test {

/// A device, and the package that is made for it.
struct Model {
    sim::DeviceProfile device;
    const char* package;

    bool is_psion() const { return eka1::system_of(device) == epoc::System::r5; }
};

inline constexpr Model model_9210{sim::device_profiles[1], CLAMSHELL_PACKAGE_DIR "/clamshell-9210.sis"};
inline constexpr Model model_tall{sim::device_profiles[0],
                                  model_9210.package};  ///< 640×240, which no phone has.
inline constexpr Model model_9300{sim::device_profiles[2], CLAMSHELL_PACKAGE_DIR "/clamshell-9300.sis"};
inline constexpr Model model_5mx{sim::device_profiles[4], CLAMSHELL_PACKAGE_DIR "/clamshell-psion.sis"};
inline constexpr Model model_revo{sim::device_profiles[8], model_5mx.package};
inline constexpr Model model_series7{sim::device_profiles[9], model_5mx.package};

inline constexpr std::array models{model_9210, model_tall, model_9300, model_5mx, model_revo, model_series7};

/// Without this GoogleTest would print the raw bytes.
inline void PrintTo(const Model& model, std::ostream* out) {
    *out << model.device.name;
}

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
enum class Gesture : std::uint8_t {
    other,
    small_move,
    classic_hint,
    other_hint,
    classic_review,
    other_review,
    puzzle
};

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
    std::vector<Tone> tones{};
};

Playback play_natively(const Scenario& scenario, const Model& model, Storage& storage);

/// `options` need not name the device or the seed.
Playback play_on_arm(const Scenario& scenario, const Model& model, Storage& storage,
                     eka1::RunOptions options = {});

}  // namespace clamshell::test
