#include "simulator/eka1/phone.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <utility>

#include "simulator/eka1/process.hpp"

namespace clamshell::eka1 {
namespace {

constexpr const char* no_application =
    R"(the package has no application to start (\System\Apps\NAME\NAME.app))";

/// The Desk lists \System\Apps\Name\Name.app.
bool is_launcher(const std::string& path) {
    const std::string name = lower_case(sim::last_part_of(path));
    return name.ends_with(".app") &&
           lower_case(path).substr(1) == R"(:\system\apps\)" + name.substr(0, name.size() - 4) + '\\' + name;
}

}  // namespace

std::string program_name(const epoc::SisPackage& package) {
    for (const epoc::SisFile& file : package.files) {
        // It names a file on the desktop too.
        if (const std::string name = sim::last_part_of(file.target);
            is_launcher(file.target) && name.find('/') == std::string::npos) {
            return name.substr(0, name.rfind('.'));
        }
    }
    throw std::runtime_error(no_application);
}

Executable read_executable(const std::string& path, epoc::ByteView bytes) {
    try {
        return {path, epoc::read_e32(bytes)};
    } catch (const epoc::FormatError& problem) {
        throw std::runtime_error(sim::last_part_of(path) + ": " + problem.what());
    }
}

Phone::Phone(sim::Console& console, Storage& storage, const RunOptions& options,
             std::filesystem::path elf_file)
    : console_(console),
      options_(options),
      elf_file_(std::move(elf_file)),
      drives_(storage, options),
      screen_(options.device),
      clock_(console.now()),
      time_(console.today(), options.seed),
      step_{.time = clock_} {}

Processor Phone::processor() const {
    if (system() == System::series80) {
        return Processor::arm9;
    }
    // Every Psion with a colour screen has a StrongARM.
    return options_.device.format == PixelFormat::colour256 ? Processor::strongarm : Processor::arm710t;
}

void Phone::install(const epoc::SisPackage& package) {
    if (package.system != system()) {
        const bool for_psion = package.system == System::r5;
        throw std::runtime_error(
            std::string(for_psion ? "a Psion" : "a Series 80") + " package cannot run on the " +
            std::string(options_.device.name) + ", which has another operating system; use " +
            (for_psion ? "--device 5mx, revo or series7" : lower_case(program_name(package)) + "-psion.sis"));
    }
    for (const epoc::Requisite& requisite : package.requisites) {
        if (system() != System::series80 || requisite.uid != epoc::uid::series80_v2) {
            throw std::runtime_error("the package needs '" + requisite.name + "', which the " +
                                     std::string(options_.device.name) + " lacks");
        }
    }
    for (const epoc::SisFile& file : package.files) {
        if (file.type != epoc::SisFileType::copy) {
            continue;
        }
        const std::string path =
            file.target.starts_with('!') ? options_.install_drive + file.target.substr(1) : file.target;
        drives_.install(path, file.data);
        if (is_launcher(path)) {
            launcher_ = read_executable(path, file.data);
            name_ = program_name(package);
        }
    }
    const bool is_console_program = std::ranges::any_of(package.files, [](const epoc::SisFile& file) {
        return epoc::uids_of(file.data).uid2 == epoc::uid::console_program;
    });
    drives_.belong_to(name_, !is_console_program);
    time_ = is_console_program ? sim::DeviceTime::for_console(options_.seed) : time_;
    const epoc::E32Image& app = launcher_.image;
    if (launcher_.path.empty()) {
        throw std::runtime_error(no_application);
    }
    if (!app.is_dll() || app.uids.uid2 != epoc::uid::app_on(system()) || app.export_count == 0 ||
        app.data.size() + app.bss_size != 0) {
        throw std::runtime_error(launcher_.name() +
                                 " is not an application: a library with an export and no data");
    }
}

void Phone::press_icon() {
    Process(*this, launcher_).run();
    require(!scheduled_.empty(), "launch-failed", launcher_.name() + " started no program");
    require(scheduled_.size() == 1, "not-modelled", "two programs at once");
    const Executable program = std::move(scheduled_.front());
    scheduled_.clear();
    Process(*this, program).run();
    close_launcher_group();
    require(scheduled_.empty(), "not-modelled", "a program that starts another");
}

void Phone::open_launcher_group(const std::string& name) {
    launcher_group_ = tasks_.add();
    tasks_.rename(*launcher_group_, name, application_uid());
}

void Phone::close_launcher_group() {
    if (const std::optional<Int> group = std::exchange(launcher_group_, std::nullopt)) {
        tasks_.remove(*group);
    }
}

RunReport Phone::switch_off() {
    end_step();
    return report_;
}

std::uint64_t Phone::home_time() const {
    return time_.at(console_.today(), uptime());
}

std::uint64_t Phone::time_in_step() const {
    if (!instructions_take_time_) {
        return 0;
    }
    // Estimates, from each processor's clock and about two cycles to an instruction.
    const Processor kind = processor();
    const unsigned a_microsecond = kind == Processor::arm9 ? 26 : kind == Processor::arm710t ? 15 : 60;
    return step_.instructions / a_microsecond;
}

void Phone::end_step() {
    if (!changed_.empty()) {
        console_.show(screen(), changed_.rects());
        changed_ = {};
    }
    if (options_.on_step) {
        options_.on_step(step_);
    }
    calls_in_step_ = 0;
}

std::optional<Event> Phone::sleep(std::optional<Milliseconds> timeout, bool for_frame) {
    require(!starting_second_copy_, "second-copy", "it stayed, and should have raised the first and left");
    close_launcher_group();
    end_step();
    const std::optional<Event> event = for_frame ? console_.wait_for_frame(*timeout) : console_.wait(timeout);
    const Instant now = console_.now();
    const std::uint64_t elapsed = std::uint64_t{now.ticks - clock_.ticks} * 1000;
    // If the program did not wait, then any time that a window saw pass was spent on the step itself.
    uptime_ += timeout == 0 ? std::max(elapsed, time_in_step()) : elapsed + time_in_step();
    earlier_instructions_ += step_.instructions;
    if (!closed_at_ && event == Event::system(SystemCommand::close)) {
        closed_at_ = earlier_instructions_;
    }
    clock_ = now;
    step_ = {event ? Step::Cause::event : Step::Cause::timer, event.value_or(Event{}), now};
    if (event) {
        follow_focus(*event);
    }
    return event;
}

void Phone::follow_focus(const Event& event) {
    if (event.code == EventCode::focus_lost) {
        tasks_.move(TaskList::desk, 0);
    } else if (event.code == EventCode::focus_gained && options_.return_by_icon) {
        tasks_.move(TaskList::desk, 0);
        starting_second_copy_ = true;
        press_icon();
        starting_second_copy_ = false;
        require(tasks_.front() != TaskList::desk, "second-copy", "it left without raising the first");
    } else if (event.code == EventCode::focus_gained) {
        tasks_.move(TaskList::desk, -1);
    }
}

void Phone::note_request(Word status) {
    report_.requests_not_marked_pending += status != Thread::pending ? 1 : 0;
}

const CallFailure* Phone::count_call(const Export& function) {
    int*& count = call_counts_[static_cast<std::size_t>(&function - system_exports().data())];
    if (count == nullptr) {
        count = &report_.calls[std::string(function.name)];
    }
    *count += *count < std::numeric_limits<int>::max() ? 1 : 0;
    const std::optional<CallFailure>& failure = options_.fail_call;
    return failure && failure->strikes(function.name, *count) ? &*failure : nullptr;
}

}  // namespace clamshell::eka1
