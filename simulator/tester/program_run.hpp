#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "simulator/drives/program_drives.hpp"
#include "simulator/script/player.hpp"
#include "simulator/session/native_host.hpp"
#include "simulator/tester/loaded_program.hpp"

namespace clamshell::sim {

/// One run of the program, under a script that is written as it goes. The program's loop blocks, so it has a
/// thread of its own, which takes turns with the caller's.
class ProgramRun final : Source {
public:
    ProgramRun(const DeviceProfile& device, std::uint32_t seed, Storage& storage, const DriveMap& drives);
    ~ProgramRun() override;

    /// Returns once the program wants another line, or has closed.
    void play(const std::string& lines);

    bool closed() const { return closed_; }
    std::string state_line() const;
    Surface screen() { return host_.surface_for({}); }
    const std::vector<Tone>& beeps() const { return listener_.beeps; }

private:
    struct Listener final : ConsoleFilter {
        using ConsoleFilter::ConsoleFilter;
        void beep(Tone tone) override { beeps.push_back(tone); }

        std::vector<Tone> beeps;
    };

    enum class Turn : bool { program, caller };

    std::optional<std::size_t> read(std::span<char> into) override;
    bool ready(Milliseconds /*patience*/) override { return !unread_.empty(); }
    void give(Turn turn);
    void await(Turn turn);
    void check_open() const;

    ProgramDrives drives_;
    LoadedProgram program_{drives_};
    Script script_{*this, "the test"};
    Player player_;
    Listener listener_{player_};
    NativeHost host_;

    std::string unread_;
    bool ended_ = false;  ///< The script has no more lines.
    bool closed_ = false;
    Turn turn_ = Turn::program;
    std::mutex mutex_;
    std::condition_variable turned_;
    std::thread thread_;
};

}  // namespace clamshell::sim
