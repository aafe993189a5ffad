// Compares the simulator with Debian's sgt-guess on one private X server: the time from launch to a
// mapped window, resident memory, and wake-ups while idle. The exit status is 1 if a target is missed.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <thread>

#include "tests/support/desktop/desktop.hpp"
#include "tests/support/host/words.hpp"

namespace clamshell::test {
namespace {

using namespace std::chrono_literals;

constexpr int launches = 31;
constexpr auto settling_time = 4s;  // Longer than an info message and the save that follows a change.
constexpr auto idle_time = 10s;
constexpr double target_ratio = 0.6;

struct Figures {
    double launch_ms = 0;
    double resident_mib = 0;
    double wake_ups = 0;
};

/// The number after `label` in a file of /proc.
double read_field(const std::filesystem::path& file, const std::string& label) {
    std::ifstream text(file);
    for (std::string word; text >> word;) {
        if (double value = 0; word == label && text >> value) {
            return value;
        }
    }
    throw std::runtime_error("there is no " + label + " in " + file.string());
}

std::filesystem::path proc_folder(const Process& process) {
    return "/proc/" + std::to_string(process.id());
}

double context_switches(const Process& process) {
    double total = 0;
    for (const auto& thread : std::filesystem::directory_iterator(proc_folder(process) / "task")) {
        total += read_field(thread.path() / "status", "voluntary_ctxt_switches:") +
                 read_field(thread.path() / "status", "nonvoluntary_ctxt_switches:");
    }
    return total;
}

double time_launch(const Desktop& desktop, const Words& program) {
    const auto start = std::chrono::steady_clock::now();
    const Process process(desktop.command(program));
    desktop.await_window();
    const std::chrono::duration<double, std::milli> elapsed = std::chrono::steady_clock::now() - start;
    std::this_thread::sleep_for(200ms);  // Lets it finish starting, so that it leaves the next no work.
    return elapsed.count();
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

Figures measure_idle(const Desktop& desktop, const Words& program, double launch_ms) {
    const Process process(desktop.command(program));
    desktop.await_window();
    std::this_thread::sleep_for(settling_time);
    const double switches = context_switches(process);
    std::this_thread::sleep_for(idle_time);
    return {launch_ms, read_field(proc_folder(process) / "smaps_rollup", "Rss:") / 1024,
            context_switches(process) - switches};
}

bool report(const char* what, double ours, double theirs, double limit) {
    std::printf("  %-30s %9.1f %9.1f", what, ours, theirs);
    if (limit > 0) {
        std::printf(" %6.2f", ours / theirs);
    }
    std::puts(ours <= limit ? "" : "  MISSED");
    return ours <= limit;
}

bool compare(Size size, const Words& simulator, const Words& peer) {
    const Desktop desktop(size);
    // The first launch fills caches, and on a new display it has the peer load Mesa too.
    time_launch(desktop, simulator);
    time_launch(desktop, peer);
    std::vector<double> our_times;
    std::vector<double> their_times;
    for (int launch = 0; launch < launches; ++launch) {
        our_times.push_back(time_launch(desktop, simulator));
        their_times.push_back(time_launch(desktop, peer));
    }
    const Figures ours = measure_idle(desktop, simulator, median(our_times));
    const Figures theirs = measure_idle(desktop, peer, median(their_times));

    std::printf("Desktop of %4d x %-14d Clamshell sgt-guess  ratio\n", size.width, size.height);
    bool met = report("Launch to window, median ms", ours.launch_ms, theirs.launch_ms,
                      target_ratio * theirs.launch_ms);
    met &= report("Resident memory, MiB", ours.resident_mib, theirs.resident_mib,
                  target_ratio * theirs.resident_mib);
    met &= report("Wake-ups in 10 idle seconds", ours.wake_ups, theirs.wake_ups, 0);
    return met;
}

}  // namespace
}  // namespace clamshell::test

int main(int argc, char** argv) {
    using namespace clamshell::test;
    const std::string peer = argc > 1 ? argv[1] : "/usr/games/sgt-guess";
    try {
        if (argc > 2 || !std::filesystem::exists(peer)) {
            std::fputs("usage: light_bench [PATH OF sgt-guess]; Debian has it in sgt-puzzles\n", stderr);
            return 2;
        }
        bool met = true;
        // The window opens at single size on the first, and at double size on the second.
        for (const clamshell::Size size : {clamshell::Size{1280, 900}, clamshell::Size{1920, 1080}}) {
            met &= compare(size, {CLAMSHELL_PROGRAM, "master"}, {std::filesystem::absolute(peer).string()});
        }
        return met ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "light_bench: %s\n", error.what());
        return 1;
    }
}
