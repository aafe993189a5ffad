#include "platform/event_loop.hpp"

// All that a program's module exports.
extern "C" [[gnu::visibility("default")]] void clamshell_enter(clamshell::Host& host) {
    clamshell::program_main(host);
}
