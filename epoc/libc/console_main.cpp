// The linker takes this file only for a program that has no `program_main` of its own.

#include <cstdlib>
#include <utility>

#include "core/console/console.hpp"
#include "epoc/app/running.hpp"
#include "epoc/identity.hpp"
#include "epoc/libc/console.hpp"
#include "epoc/libc/exit.hpp"
#include "platform/event_loop.hpp"

extern "C" int own_main(int count, char** arguments) asm("main");

namespace clamshell::epoc::libc {
namespace {

constinit std::optional<console::Console> screen;

/// Before the program's own static objects, which may print.
[[gnu::constructor(101)]] void open_console() {
    screen.emplace(*running.host);
}

[[gnu::destructor(console_priority)]] void keep_on_screen() {
    screen->finish(exit_status);
}

/// Only once, so that the functions given to `atexit` run to their ends.
void exit_if_closed() {
    static constinit bool obeyed = false;
    if (screen->closed() && !std::exchange(obeyed, true)) {
        std::exit(0);
    }
}

}  // namespace

void write_output(std::string_view text) {
    screen->write(text);
    exit_if_closed();
}

void flush_output() {
    screen->flush();
    exit_if_closed();
}

std::size_t read_input(std::span<char> into) {
    const std::size_t size = screen->read(into);
    exit_if_closed();
    return size;
}

void pause_for(Milliseconds duration) {
    screen->sleep(duration);
    exit_if_closed();
}

}  // namespace clamshell::epoc::libc

void clamshell::program_main(Host& /*host*/) {
    auto name = epoc::program_identity.name;
    std::array<char*, 2> arguments{name.data(), nullptr};
    std::exit(own_main(1, arguments.data()));
}
