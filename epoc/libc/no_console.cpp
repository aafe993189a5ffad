// A program that draws its own screen prints to the log, and has no input.

#include "epoc/libc/console.hpp"
#include "epoc/runtime/log.hpp"
#include "epoc/system/euser.hpp"
#include "epoc/system/panic.hpp"

namespace clamshell::epoc::libc {

[[gnu::weak]] void write_output(std::string_view text) {
    static_cast<void>(write_to_log(text));
}

[[gnu::weak]] void flush_output() {}

[[gnu::weak]] std::size_t read_input(std::span<char> /*into*/) {
    return 0;
}

[[gnu::weak]] void pause_for(Milliseconds duration) {
    sys::RTimer timer;
    sys::TRequestStatus status;
    check(timer.create_local(), Panic::timer);
    status.set_pending();
    timer.after(status, 1000 * duration);
    sys::User::wait_for_request(status);
    timer.close();
}

}  // namespace clamshell::epoc::libc
