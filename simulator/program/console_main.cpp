// Runs a program's `int main()` on the console. The linker sends its calls of `exit`, `read` and the like
// here, and the simulator's too, which are passed on.

#include <unistd.h>

#include <csetjmp>
#include <ext/stdio_sync_filebuf.h>
#include <functional>
#include <iostream>
#include <memory>
#include <vector>

#include "core/console/console.hpp"
#include "platform/event_loop.hpp"
#include "simulator/drives/drive_scope.hpp"
#include "simulator/program/identity.hpp"

extern "C" {
int __real_main(int count, char** arguments);
[[noreturn]] void __real_exit(int status);
int __real___cxa_atexit(void (*function)(void*), void* argument, void* library);
int __real_atexit(void (*function)());
ssize_t __real_read(int descriptor, void* into, std::size_t room);
ssize_t __real_write(int descriptor, const void* bytes, std::size_t size);
int __real_isatty(int descriptor);
int __real_fflush(FILE* stream);
int __real_nanosleep(const timespec* duration, timespec* left);
}
#pragma weak __real_main

namespace clamshell::sim {
namespace {

class ConsoleRun;
ConsoleRun* running = nullptr;

/// Stands in for `stdin` or `stdout` until it is closed, which the program may do first.
class ReplacedStream {
public:
    ReplacedStream(FILE*& standard, cookie_read_function_t* read, cookie_write_function_t* write)
        : standard_(standard), former_(standard) {
        standard_ = fopencookie(this, read != nullptr ? "r" : "w", {read, write, nullptr, restore});
        std::setvbuf(standard_, nullptr, _IOLBF, BUFSIZ);
        // So that `fileno` gives the usual number, which `isatty` and `write` know.
        standard_->_fileno = read != nullptr ? STDIN_FILENO : STDOUT_FILENO;
    }
    ReplacedStream(const ReplacedStream&) = delete;
    ~ReplacedStream() {
        if (standard_ != former_) {
            std::fclose(standard_);
        }
    }

private:
    static int restore(void* cookie) {
        const auto* stream = static_cast<ReplacedStream*>(cookie);
        stream->standard_ = stream->former_;
        return 0;
    }

    FILE*& standard_;
    FILE* former_;
};

/// While it lives, the standard streams of C and C++ are the console.
class ConsoleRun {
public:
    explicit ConsoleRun(Host& host) : console_(host) { running = this; }
    ~ConsoleRun() {
        running = nullptr;
        std::cin.rdbuf(former_cin_);
        std::cout.rdbuf(former_cout_);
    }

    int run() {
        std::string name = program_name;
        std::array<char*, 2> arguments{name.data(), nullptr};
        if (setjmp(ended_) == 0) {
            exit(__real_main(1, arguments.data()));
        }
        return status_;
    }

    void at_exit(std::function<void()> function) { exit_functions_.push_back(std::move(function)); }

    /// The session has yet to end, so this goes back to `run`.
    [[noreturn]] void exit(int status) {
        exiting_ = true;
        status_ = status;
        while (!exit_functions_.empty()) {
            const std::function<void()> function = std::move(exit_functions_.back());
            exit_functions_.pop_back();
            function();
        }
        __real_fflush(nullptr);
        console_.finish(status);
        std::longjmp(ended_, 1);
    }

    /// `action` takes the console.
    template <class Action>
    void use(Action action) {
        action(console_);
        if (console_.closed() && !exiting_) {
            exit(0);
        }
    }

    static ssize_t read(void* /*cookie*/, char* into, std::size_t room) {
        __real_fflush(stdout);
        std::size_t size = 0;
        running->use([&](console::Console& console) { size = console.read({into, room}); });
        return static_cast<ssize_t>(size);
    }

    static ssize_t write(void* /*cookie*/, const char* bytes, std::size_t size) {
        if (running != nullptr) {
            running->use([&](console::Console& console) { console.write({bytes, size}); });
        }
        return static_cast<ssize_t>(size);
    }

private:
    console::Console console_;
    ReplacedStream stdin_{stdin, read, nullptr};
    ReplacedStream stdout_{stdout, nullptr, write};
    __gnu_cxx::stdio_sync_filebuf<char> input_{stdin};
    __gnu_cxx::stdio_sync_filebuf<char> output_{stdout};
    std::streambuf* former_cin_ = std::cin.rdbuf(&input_);
    std::streambuf* former_cout_ = std::cout.rdbuf(&output_);
    std::vector<std::function<void()>> exit_functions_;
    std::jmp_buf ended_{};
    bool exiting_ = false;
    int status_ = 0;
};

bool is_from_main() {
    return running != nullptr && drives_in_force != nullptr;
}

}  // namespace

bool is_console_program() {
    return &__real_main != nullptr;
}

}  // namespace clamshell::sim

using clamshell::console::Console;
using clamshell::sim::ConsoleRun;
using clamshell::sim::is_from_main;
using clamshell::sim::running;

[[gnu::weak]] void clamshell::program_main(Host& host) {
    if (!sim::is_console_program()) {
        throw std::runtime_error(
            "define int main() for a console, or void clamshell::program_main(Host& host)");
    }
    if (const int status = std::make_unique<ConsoleRun>(host)->run(); status != 0) {
        throw std::runtime_error("exit-code: " + std::to_string(status));
    }
}

extern "C" {

void __wrap_exit(int status) {
    is_from_main() ? running->exit(status) : __real_exit(status);
}

int __wrap___cxa_atexit(void (*function)(void*), void* argument, void* library) {
    if (!is_from_main()) {
        return __real___cxa_atexit(function, argument, library);
    }
    running->at_exit([=] { function(argument); });
    return 0;
}

int __wrap_atexit(void (*function)()) {
    if (!is_from_main()) {
        return __real_atexit(function);
    }
    running->at_exit(function);
    return 0;
}

ssize_t __wrap_read(int descriptor, void* into, std::size_t room) {
    return is_from_main() && descriptor == STDIN_FILENO
               ? ConsoleRun::read(nullptr, static_cast<char*>(into), room)
               : __real_read(descriptor, into, room);
}

ssize_t __wrap_write(int descriptor, const void* bytes, std::size_t size) {
    return is_from_main() && descriptor == STDOUT_FILENO
               ? ConsoleRun::write(nullptr, static_cast<const char*>(bytes), size)
               : __real_write(descriptor, bytes, size);
}

int __wrap_isatty(int descriptor) {
    return is_from_main() && (descriptor == STDIN_FILENO || descriptor == STDOUT_FILENO)
               ? 1
               : __real_isatty(descriptor);
}

int __wrap_fflush(FILE* stream) {
    const int result = __real_fflush(stream);
    if (is_from_main() && (stream == stdout || stream == nullptr)) {
        running->use([](Console& console) { console.flush(); });
    }
    return result;
}

int __wrap_nanosleep(const timespec* duration, timespec* left) {
    if (!is_from_main()) {
        return __real_nanosleep(duration, left);
    }
    const auto milliseconds =
        std::min<long>(duration->tv_sec * 1000 + (duration->tv_nsec + 999'999) / 1'000'000, INT32_MAX);
    running->use(
        [=](Console& console) { console.sleep(static_cast<clamshell::Milliseconds>(milliseconds)); });
    return 0;
}

int __wrap_usleep(useconds_t microseconds) {
    const timespec duration{microseconds / 1'000'000, microseconds % 1'000'000 * 1000L};
    return __wrap_nanosleep(&duration, nullptr);
}

unsigned __wrap_sleep(unsigned seconds) {
    const timespec duration{seconds, 0};
    return static_cast<unsigned>(__wrap_nanosleep(&duration, nullptr) != 0);
}

/// std::ios::sync_with_stdio, which would lead `std::cout` back to the terminal.
bool __wrap__ZNSt8ios_base15sync_with_stdioEb(bool /*wanted*/) {
    return true;
}

}  // extern "C"
