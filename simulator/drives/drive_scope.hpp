#pragma once

#include <utility>

namespace clamshell::sim {

class ProgramDrives;

/// Where this thread's calls of `fopen` and the like lead. Null while the simulator's own code runs, whose
/// names are the host's.
inline thread_local ProgramDrives* drives_in_force = nullptr;

/// Sets that for as long as it lives.
class DriveScope {
public:
    explicit DriveScope(ProgramDrives* drives) : former_(std::exchange(drives_in_force, drives)) {}
    ~DriveScope() { drives_in_force = former_; }
    DriveScope(const DriveScope&) = delete;
    DriveScope& operator=(const DriveScope&) = delete;

private:
    ProgramDrives* former_;
};

/// Runs the simulator's own code on the program's behalf.
template <class Action>
auto outside_drives(Action action) {
    const DriveScope scope(nullptr);
    return action();
}

}  // namespace clamshell::sim
