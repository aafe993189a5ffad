#include "simulator/eka1/kernel.hpp"

#include <algorithm>

#include "simulator/eka1/panic.hpp"

namespace clamshell::eka1 {

void Kernel::destroy_cleanup_stack(Address self, Word flag) {
    thread_.close(Resource::cleanup_stack, self);
    thread_.destroy(self, flag);
}

void Kernel::close_handle(Address self) {
    constexpr Handle own_process = 0xFFFF'0000;
    const Handle handle = thread_.memory().word(self);
    if (handle == 0 || handle == own_process) {
        return;
    }
    for (const Resource kind : {Resource::timer, Resource::process, Resource::file_session}) {
        if (thread_.is_open(kind, handle)) {
            stop_timer(thread_.close(kind, self), error::cancelled);
            return;
        }
    }
    throw Fault("bad-handle", "the object is not an open RTimer, RProcess or RFs");
}

void Kernel::panic(Address category, Int number) {
    throw fault_of_panic(thread_.memory().text_of(category), number, phone_.name(), thread_.memory().heap());
}

Int Kernel::beep(Int hertz, Int microseconds) {
    require(microseconds >= 0, "negative-interval", "a tone cannot end before it starts");
    phone_.beep({hertz, microseconds / 1000});
    return error::none;
}

Word Kernel::tick_count() {
    constexpr std::uint64_t microseconds_a_tick = 1'000'000 / 64;
    return static_cast<Word>(phone_.uptime() / microseconds_a_tick);
}

void Kernel::home_time(Address self) {
    const std::uint64_t time = phone_.home_time();
    thread_.memory().put(self, {static_cast<Word>(time), static_cast<Word>(time >> 32)});
}

Int Kernel::create_timer(Address self) {
    timers_.push_back(thread_.open(Resource::timer, self));
    return error::none;
}

void Kernel::after(Address self, Address status, Int microseconds) {
    const Handle handle = thread_.handle_in(Resource::timer, self);
    require(microseconds >= 0, "negative-interval", "time cannot run backwards (USER 87)");
    require(!running_.contains(handle), "request-pending", "the timer is running already (KERN-EXEC)");
    phone_.note_request(thread_.memory().word(status));
    thread_.begin_request(status);
    running_[handle] = {status, phone_.uptime() + static_cast<Word>(microseconds)};
}

void Kernel::cancel_timer(Address self) {
    stop_timer(thread_.handle_in(Resource::timer, self), error::cancelled);
}

void Kernel::stop_timer(Handle handle, Int result) {
    if (const auto timer = running_.extract(handle)) {
        thread_.complete_request(timer.mapped().status, result);
    }
}

Kernel::Timers::const_iterator Kernel::first_timer() const {
    return std::min_element(running_.begin(), running_.end(), [](const auto& a, const auto& b) {
        return a.second.deadline < b.second.deadline;
    });
}

std::optional<Milliseconds> Kernel::time_until_timer() const {
    if (running_.empty()) {
        return std::nullopt;
    }
    const std::uint64_t now = phone_.uptime();
    return static_cast<Milliseconds>((std::max(first_timer()->second.deadline, now) - now + 999) / 1000);
}

void Kernel::expire_first_timer() {
    if (!running_.empty()) {
        stop_timer(first_timer()->first, error::none);
    }
}

void Kernel::expire_due_timers() {
    while (time_until_timer() == 0) {
        expire_first_timer();
    }
}

Int Kernel::create_process(Address self, Address file, Address command) {
    const std::string path = thread_.memory().text_of(file);
    thread_.memory().text_of(command);  // Unused, but it must be a descriptor.
    epoc::Bytes bytes;
    if (const Int result = phone_.drives().read(lower_case(path), bytes); result != error::none) {
        return result;
    }
    Executable program = read_executable(path, bytes);
    if (program.image.is_dll()) {
        return error::not_supported;
    }
    suspended_[thread_.open(Resource::process, self)] = std::move(program);
    return error::none;
}

void Kernel::resume_process(Address self) {
    if (auto process = suspended_.extract(thread_.handle_in(Resource::process, self))) {
        phone_.schedule(std::move(process.mapped()));
    }
}

}  // namespace clamshell::eka1
