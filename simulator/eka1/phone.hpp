#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "epoc/formats/e32.hpp"
#include "epoc/formats/sis.hpp"
#include "simulator/drives/device_name.hpp"
#include "simulator/eka1/cpu.hpp"
#include "simulator/eka1/drives.hpp"
#include "simulator/eka1/exports.hpp"
#include "simulator/eka1/region.hpp"
#include "simulator/eka1/run_package.hpp"
#include "simulator/eka1/task_list.hpp"
#include "simulator/screen/device_time.hpp"
#include "simulator/screen/frame_buffer.hpp"

namespace clamshell::eka1 {

/// That of its folder. Throws `std::runtime_error` if the package holds no application.
std::string program_name(const epoc::SisPackage& package);

struct Executable {
    std::string path;
    epoc::E32Image image;

    std::string name() const { return sim::last_part_of(path); }
};

/// Throws `std::runtime_error`, naming the file, if it is not a program.
Executable read_executable(const std::string& path, epoc::ByteView bytes);

/// A Communicator or a Psion. All that its processes share: the drives, the screen, the clock, the player,
/// and the record of the run.
class Phone {
public:
    /// `elf_file` is where the program's symbols should be.
    Phone(sim::Console& console, Storage& storage, const RunOptions& options, std::filesystem::path elf_file);

    /// Throws `std::runtime_error` if the package is not an application that this phone can run.
    void install(const epoc::SisPackage& package);
    /// Runs the launcher, then whatever it started, to the end.
    void press_icon();
    RunReport switch_off();

    const RunOptions& options() const { return options_; }
    const std::filesystem::path& elf_file() const { return elf_file_; }
    System system() const { return system_of(options_.device); }
    Processor processor() const;
    /// Of the program that is installed.
    const std::string& name() const { return name_; }
    Word application_uid() const { return launcher_.image.uids.uid3; }
    Drives& drives() { return drives_; }
    TaskList& tasks() { return tasks_; }
    Surface screen() { return screen_.surface(); }
    void beep(Tone tone) {
        step_.tones.push_back(tone);
        console_.beep(tone);
    }
    void mark_changed(const Rect& area) { changed_.add(area); }
    void schedule(Executable program) { scheduled_.push_back(std::move(program)); }

    /// The framework's window group for the launcher. It lingers until the program that was started first
    /// sleeps.
    void open_launcher_group(const std::string& name);
    std::optional<Int> launcher_group() const { return launcher_group_; }

    /// In microseconds.
    std::uint64_t uptime() const { return uptime_ + time_in_step(); }
    std::uint64_t home_time() const;
    /// Otherwise the clock moves only while the program waits.
    void count_time_in_instructions(bool counts) { instructions_take_time_ = counts; }

    std::uint64_t instructions() const { return earlier_instructions_ + step_.instructions; }
    /// 0 until the first close command has come.
    std::uint64_t instructions_since_close() const {
        return instructions() - closed_at_.value_or(instructions());
    }

    /// Ends the step, and begins the next with what the player does. Nothing means the time ran out.
    std::optional<Event> sleep(std::optional<Milliseconds> timeout, bool for_frame);

    Step& step() { return step_; }
    RunReport& report() { return report_; }
    /// Takes the value that a request's status has as the request is made.
    void note_request(Word status);
    /// Counts a system call, and gives the failure that is due to strike it, if any.
    const CallFailure* count_call(const Export& function);
    int count_call_in_step() { return ++calls_in_step_; }

private:
    std::uint64_t time_in_step() const;
    void end_step();
    void close_launcher_group();
    void follow_focus(const Event& event);

    sim::Console& console_;
    const RunOptions& options_;
    std::filesystem::path elf_file_;
    Drives drives_;
    TaskList tasks_;
    sim::FrameBuffer screen_;
    Region changed_;
    std::string name_;
    Executable launcher_;
    std::deque<Executable> scheduled_;
    std::optional<Int> launcher_group_;
    bool starting_second_copy_ = false;

    Instant clock_;
    std::uint64_t uptime_ = 0;
    sim::DeviceTime time_;
    bool instructions_take_time_ = false;
    std::uint64_t earlier_instructions_ = 0;
    std::optional<std::uint64_t> closed_at_;
    Step step_;
    int calls_in_step_ = 0;
    RunReport report_;
    /// Each export's count in the report, which would be slow to find by name at every call.
    std::vector<int*> call_counts_ = std::vector<int*>(system_exports().size());
};

}  // namespace clamshell::eka1
