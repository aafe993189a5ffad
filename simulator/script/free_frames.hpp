#pragma once

namespace clamshell::sim {

/// A motion's first frames take none of a script's time and come before its next event, so that a script
/// sees pictures at rest. A motion that outlasts them may never end, so from then on it keeps to the clock.
class FreeFrames {
public:
    /// Whether the frame that is due is free.
    bool take() {
        const bool free = taken_ < most;
        taken_ += free ? 1 : 0;
        return free;
    }
    void end_motion() { taken_ = 0; }

    static constexpr int most = 32;

private:
    int taken_ = 0;
};

}  // namespace clamshell::sim
