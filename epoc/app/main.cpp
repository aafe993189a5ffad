// NAME.exe: makes the device a host, and hands it to the program.
#include "epoc/app/device_host.hpp"
#include "epoc/app/session.hpp"
#include "epoc/system/panic.hpp"
#include "platform/event_loop.hpp"
#include "platform/limit.hpp"

using namespace clamshell;

namespace {

constinit epoc::DeviceHost* running_host = nullptr;

/// The first Series 5 is said to take a long multiply for another instruction, without a trap.
bool multiplies_rightly() {
    const volatile std::uint32_t factor = 0x9ABC'DEF1;
    return std::uint64_t{factor} * factor == std::uint64_t{0x9ABC'DEF1} * 0x9ABC'DEF1;
}

/// To end in mid-paint, with the bitmap locked, would freeze a Communicator's whole display.
void stop_painting() {
    if (running_host != nullptr) {
        running_host->end_paint({});
    }
}

}  // namespace

extern "C" int e32_main() {
    if (!multiplies_rightly()) {
        epoc::panic(epoc::Panic::processor);
    }
    epoc::Session session;
    if (!session.raise_running_copy()) {
        epoc::DeviceHost host(session.window_server());
        running_host = &host;
        program_main(host);
        running_host = nullptr;
    }
    return 0;
}

/// Where the standard library's checks end, as there are no exceptions.
extern "C" void abort() {
    stop_painting();
    epoc::panic(epoc::Panic::internal_error);
}

void clamshell::stop_at_limit(const char* what, int limit) {
    stop_painting();
    epoc::sys::Text category;
    for (std::size_t at = 0; at < longest_limit_name && what[at] != '\0'; ++at) {
        category << what[at];
    }
    epoc::sys::User::panic(category, limit);
    __builtin_trap();
}
