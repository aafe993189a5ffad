#include "simulator/eka1/phone.hpp"

#include <stdexcept>

#include "simulator/eka1/process.hpp"

namespace clamshell::eka1 {
namespace {

/// Catches a loop of system calls long before the count of instructions would.
constexpr int most_calls_in_a_step = 100'000;

std::string file_name(const std::string& path) {
    return path.substr(path.rfind('\\') + 1);
}

/// The Desk lists \System\Apps\Name\Name.app.
bool is_launcher(const std::string& path) {
    const std::string name = folded(file_name(path));
    return name.ends_with(".app") &&
           folded(path).substr(1) == R"(:\system\apps\)" + name.substr(0, name.size() - 4) + '\\' + name;
}

}  // namespace

Executable read_executable(const std::string& path, epoc::ByteView bytes) {
    try {
        return {file_name(path), epoc::read_e32(bytes)};
    } catch (const epoc::FormatError& problem) {
        throw std::runtime_error(file_name(path) + ": " + problem.what());
    }
}

Phone::Phone(sim::Console& console, Storage& storage, const RunOptions& options)
    : console_(console),
      options_(options),
      drives_(storage, options.files != nullptr ? *options.files : own_files_),
      screen_(options.device),
      clock_(console.now()),
      step_{.time = clock_} {}

void Phone::install(const epoc::SisPackage& package) {
    for (const epoc::Requisite& requisite : package.requisites) {
        if (requisite.uid != epoc::uid::series80_v2) {
            throw std::runtime_error("the package needs '" + requisite.name + "', which is not Series 80");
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
        }
    }
    const epoc::E32Image& app = launcher_.image;
    if (launcher_.name.empty()) {
        throw std::runtime_error(R"(the package has no application to start (\System\Apps\NAME\NAME.app))");
    }
    if (!app.is_dll() || app.uids.uid2 != epoc::uid::app || app.export_count == 0 ||
        app.data.size() + app.bss_size != 0) {
        throw std::runtime_error(launcher_.name +
                                 " is not an application: a library with an export and no data");
    }
}

void Phone::press_icon() {
    Process(*this, launcher_).run();
    require(!scheduled_.empty(), Reason::launch_failed, launcher_.name + " started no program");
    require(scheduled_.size() == 1, Reason::not_modelled, "two programs at once");
    const Executable program = std::move(scheduled_.front());
    scheduled_.clear();
    Process(*this, program).run();
    require(scheduled_.empty(), Reason::not_modelled, "a program that starts another");
}

RunReport Phone::switch_off() {
    end_step();
    return report_;
}

std::uint64_t Phone::home_time() const {
    constexpr std::uint64_t in_2002 = std::uint64_t{0x00E0'9000} << 32;
    return in_2002 + options_.seed + uptime_;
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

std::optional<Event> Phone::sleep(std::optional<Milliseconds> timeout) {
    require(!starting_second_copy_, Reason::second_copy,
            "it stayed, and should have raised the first and left");
    end_step();
    const std::optional<Event> event = console_.wait(timeout);
    const Instant now = console_.now();
    uptime_ += std::uint64_t{now.ticks - clock_.ticks} * 1000;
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
        require(tasks_.front() != TaskList::desk, Reason::second_copy, "it left without raising the first");
    } else if (event.code == EventCode::focus_gained) {
        tasks_.move(TaskList::desk, -1);
    }
}

const CallFailure* Phone::count_call(std::string_view name) {
    require(++calls_in_step_ <= most_calls_in_a_step, Reason::endless_loop,
            "the program has stopped looking at the keyboard");
    const int occurrence = ++report_.calls[std::string(name)];
    const std::optional<CallFailure>& failure = options_.fail_call;
    return failure && failure->call == name && failure->occurrence == occurrence ? &*failure : nullptr;
}

}  // namespace clamshell::eka1
