#pragma once

#include "epoc/app/device_host.hpp"
#include "epoc/app/session.hpp"

namespace clamshell::epoc {

/// What `e32_main` has set up. Both are there from before the first static constructor until after the last
/// destructor.
struct Running {
    Session* session;
    DeviceHost* host;
};
extern Running running;

/// Runs each `[[gnu::destructor]]` that has not begun yet.
void run_destructors();

}  // namespace clamshell::epoc
