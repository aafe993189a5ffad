#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "simulator/eka1/phone.hpp"
#include "simulator/eka1/thread.hpp"

namespace clamshell::eka1 {

/// EUSER, but for the heap, which is `Thread`'s, and waiting and exiting, which are `Process`'s.
class Kernel {
public:
    Kernel(Phone& phone, Thread& thread) : phone_(phone), thread_(thread) {}

    Address new_cleanup_stack() { return thread_.create(Resource::cleanup_stack); }
    void destroy_cleanup_stack(Address self, Word flag);
    void close_handle(Address self);
    void panic(Address category, Int number);

    Int beep(Int hertz, Int microseconds);
    Word tick_count();
    void home_time(Address self);
    Int create_timer(Address self);
    void after(Address self, Address status, Int microseconds);
    void cancel_timer(Address self);

    Int create_process(Address self, Address file, Address command);
    void resume_process(Address self);

    /// Nothing if no timer is running.
    std::optional<Milliseconds> time_until_timer() const;
    /// A program's second timer is taken to pace its motion, on which a script spends no time.
    bool waits_for_frame() const { return timers_.size() > 1 && running_.contains(timers_[1]); }
    void expire_first_timer();
    void expire_due_timers();

private:
    struct Timer {
        Address status;
        std::uint64_t deadline;
    };
    using Timers = std::map<Handle, Timer>;

    Timers::const_iterator first_timer() const;
    void stop_timer(Handle handle, Int result);

    Phone& phone_;
    Thread& thread_;
    std::vector<Handle> timers_;
    Timers running_;
    std::map<Handle, Executable> suspended_;
};

}  // namespace clamshell::eka1
