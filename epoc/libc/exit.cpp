// The end of a program, by `exit`, by a signal or by returning.

#include "epoc/libc/exit.hpp"

#include <unistd.h>

#include <cstdlib>
#include <memory>

#include "epoc/app/running.hpp"

using namespace clamshell::epoc;

constinit int libc::exit_status = 0;

extern "C" {

void __call_exitprocs(int status, void* library);
int __real___register_exitproc(int kind, void (*function)(), void* argument, void* library);

/// `atexit` and each static object come here, which brings this file into the program.
int __wrap___register_exitproc(int kind, void (*function)(), void* argument, void* library) {
    return __real___register_exitproc(kind, function, argument, library);
}

[[gnu::destructor(libc::exit_functions_priority)]] static void call_exit_functions() {
    __call_exitprocs(libc::exit_status, nullptr);
}

// The libraries expect these of a start-up file.
void* __dso_handle = nullptr;
void _fini() {}

void _exit(int status) {
    libc::exit_status = status;
    run_destructors();
    std::destroy_at(running.host);
    std::destroy_at(running.session);
    sys::User::exit(status);
    __builtin_trap();
}

/// newlib's would close the streams before the program's own `[[gnu::destructor]]` has run.
[[gnu::weak]] void exit(int status) {
    _exit(status);
}

pid_t _getpid() {
    return 1;
}

/// `raise` comes here for a signal that has no handler.
int _kill(pid_t /*process*/, int /*signal*/) {
    __builtin_abort();
}

}  // extern "C"
