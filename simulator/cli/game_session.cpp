#include "simulator/cli/game_session.hpp"

#include <algorithm>

#include "simulator/cli/launch_into_save.hpp"
#include "simulator/games/native_app.hpp"
#include "simulator/session/overwrite_guard.hpp"
#include "simulator/session/trace.hpp"
#include "terminal/output.hpp"
#include "terminal/usage_error.hpp"

namespace clamshell::sim {
namespace {

/// A package names its own save, and has a device that suits it.
Options for_program(Options options) {
    options.program = FileStorage::own_program;
    if (options.package) {
        guard_recording(options);
        const auto [system, program] = eka1::facts_of(*options.package);
        options.program = program;
        const auto runs_it = [wanted = system](const Device& each) {
            return eka1::system_of(each) == wanted;
        };
        options.device =
            options.device_given ? options.device : *std::ranges::find_if(device_profiles, runs_it);
    }
    return options;
}

}  // namespace

GameSession::GameSession(const GameOptions& options, std::ostream& out, std::ostream& err)
    : Session(for_program(options), out, err),
      launch_(options.launch),
      launch_words_(options.launch_words),
      fail_call_(options.fail_call) {}

std::string GameSession::start_words() const {
    return launch_words_ + (launch_.ask_first && launch_.setup ? " --ask" : "");
}

void GameSession::check_start() const {
    if (launch_.wants_game() && options().program != FileStorage::own_program) {
        throw UsageError("the package holds " + options().program + ", so no game can be chosen in it");
    }
}

std::optional<MemoryStorage> GameSession::prepare(Storage& save) {
    return options().package ? launch_into_save(launch_, options().device, seed(), console(), save, err())
                             : std::nullopt;
}

void GameSession::run() {
    if (const auto& package = options().package) {
        run_package(*package);
        return;
    }
    run_native([this](Host& host) {
        const auto app = make_app(host, launch_);
        run_event_loop(host, *app);
        finish_script();  // While there is still a program to give its state.
    });
}

void GameSession::run_package(const std::filesystem::path& package) {
    eka1::RunOptions run{.device = options().device, .seed = seed(), .fail_call = fail_call_};
    run.drives = drives();
    run.on_log = [this](const std::string& text) { err() << text << std::flush; };
    run.on_step = [this](const eka1::Step& step) {
        begin_writing();
        if (options().trace) {
            err() << trace_line(step) + "\n" << std::flush;
        }
    };
    eka1::RunReport report = eka1::run_package(package, console(), *this, run);
    finish_script();
    if (const auto& failure = run.fail_call; failure && report.calls[failure->call] < failure->occurrence) {
        complain(err(), "--fail-call had no effect: the count of calls to " + failure->call +
                            " reached only " + std::to_string(report.calls[failure->call]));
    }
}

}  // namespace clamshell::sim
