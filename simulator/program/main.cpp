// The desktop build of anyone's program.

#include <iostream>
#include <sstream>

#include "simulator/options/common_options.hpp"
#include "simulator/program/identity.hpp"
#include "simulator/session/session.hpp"
#include "terminal/exit_status.hpp"
#include "terminal/text.hpp"

namespace clamshell::sim {
namespace {

class ProgramSession final : public Session {
public:
    using Session::Session;

private:
    void run() override { run_native(program_main); }
};

int run_program(const std::string& command, const std::vector<std::string>& args) {
    boost::program_options::options_description known(help_width);
    known.add(simulator_options()).add(script_options("Scripts"));
    Options options = to_options({command, args, known, GivenOptions::BareWord::refused});
    options.program = program_name;
    options.window.badge = &ui::program_badge;
    if (options.help) {
        std::ostringstream text;
        text << "Usage: " << command << " [options]\n\nRuns " << program_name
             << " on a simulated Communicator or Psion.\nIts save is " << program_name
             << FileStorage::save_ending << ".\n"
             << known << help_notes("\n", "");
        print(std::cout, text.str());
    } else if (options.version) {
        print(std::cout, command + " " + program_version + "\n");
    } else if (!ProgramSession(options, std::cout, std::cerr).play()) {
        return 1;
    }
    return 0;
}

}  // namespace
}  // namespace clamshell::sim

int main(int argc, char** argv) {
    using namespace clamshell;
    sim::reserve_standard_streams();
    static const std::string command = lower_case(sim::program_name);
    command_name = command;
    return exit_status_of(std::cerr, [&] {
        return sim::run_program(command, {argv + (argc > 0 ? 1 : 0), argv + argc});
    });
}
