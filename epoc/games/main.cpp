// The games as a device program: the same application and event loop as on the desktop.
#include "core/games/list.hpp"

void clamshell::program_main(Host& host) {
    // It is too large for the stack.
    static constinit std::optional<games::Clamshell> application;
    run_event_loop(host, application.emplace(host));
}
