// NAME.exe: makes the device a host, and hands it to the program.
#include "epoc/app/running.hpp"
#include "epoc/system/panic.hpp"
#include "platform/event_loop.hpp"

using namespace clamshell;

// In e32.ld. The destructors follow the constructors.
using Routine = void (*)();
extern const Routine constructors_begin[], constructors_end[], destructors_end[];

constinit epoc::Running epoc::running{};

namespace {

/// The first Series 5 is said to take a long multiply for another instruction, without a trap.
bool multiplies_rightly() {
    const volatile std::uint32_t factor = 0x9ABC'DEF1;
    return std::uint64_t{factor} * factor == std::uint64_t{0x9ABC'DEF1} * 0x9ABC'DEF1;
}

}  // namespace

// One of them may call `exit`, which comes here again.
void epoc::run_destructors() {
    static constinit const Routine* begun = destructors_end;
    while (begun != constructors_end) {
        (*--begun)();
    }
}

extern "C" int e32_main() {
    if (!multiplies_rightly()) {
        epoc::panic(epoc::Panic::processor);
    }
    epoc::Session session;
    if (!session.raise_running_copy()) {
        epoc::DeviceHost host(session.window_server());
        epoc::running = {&session, &host};
        for (const Routine* constructor = constructors_begin; constructor != constructors_end;
             ++constructor) {
            (*constructor)();
        }
        program_main(host);
        epoc::run_destructors();
    }
    return 0;
}
