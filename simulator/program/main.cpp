// The desktop build of anyone's program.

#include <iostream>
#include <sstream>

#include "simulator/drives/drive_scope.hpp"
#include "simulator/drives/program_drives.hpp"
#include "simulator/options/common_options.hpp"
#include "simulator/program/identity.hpp"
#include "simulator/program/repeatable_time.hpp"
#include "simulator/session/session.hpp"
#include "terminal/exit_status.hpp"
#include "terminal/text.hpp"

namespace clamshell::sim {
namespace {

/// Made first and so destroyed last, since the program's `atexit` functions and static objects may use files.
[[gnu::init_priority(101)]] std::optional<ProgramDrives> program_drives;

/// The constructors of the program's global objects must not reach the host's files.
[[gnu::constructor(102)]] void refuse_early_calls() {
    drives_in_force = &program_drives.emplace();
}

class ProgramSession final : public Session {
public:
    using Session::Session;

private:
    void run() override {
        program_drives.emplace(drives(), options().device, program_name);
        run_native([this](Host& host) {
            std::optional<RepeatableTime> time;
            if (options().seed || options().script || options().record) {
                time.emplace(host);
            }
            const DriveScope scope(&*program_drives);
            program_main(host);
        });
    }
};

int run_program(const std::string& command, const std::vector<std::string>& args) {
    boost::program_options::options_description known(help_width);
    known.add(simulator_options()).add(script_options("Scripts"));
    Options options = to_options({command, args, known, GivenOptions::BareWord::refused});
    options.program = program_name;
    options.window.badge = &ui::program_badge;
    if (options.headless) {
        setenv("TZ", "UTC", 1);  // A device's time has no zone.
    }
    std::ostream out(std::cout.rdbuf());  // A console takes `std::cout` over.
    if (options.help) {
        std::ostringstream text;
        text << "Usage: " << command << " [options]\n\nRuns " << program_name
             << " on a simulated Communicator or Psion.\nIts save is " << program_name
             << FileStorage::save_ending << ".\n"
             << known << help_notes("\n", "");
        print(out, text.str());
    } else if (options.version) {
        print(out, command + " " + program_version + "\n");
    } else if (!ProgramSession(options, out, std::cerr).play()) {
        return 1;
    }
    return 0;
}

}  // namespace
}  // namespace clamshell::sim

/// The linker starts here, so that `main` can be the program's.
extern "C" int __wrap_main(int argc, char** argv) {
    using namespace clamshell;
    sim::program_drives.reset();
    sim::reserve_standard_streams();
    static const std::string command = lower_case(sim::program_name);
    command_name = command;
    const int status = exit_status_of(std::cerr, [&] {
        return sim::run_program(command, {argv + (argc > 0 ? 1 : 0), argv + argc});
    });
    // All that is left to run is the program's.
    sim::drives_in_force = sim::program_drives ? &*sim::program_drives : nullptr;
    return status;
}
