#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "core/console/console_application.hpp"
#include "core/console/decoder.hpp"
#include "core/console/pacer.hpp"
#include "core/console/text_first_host.hpp"

namespace clamshell::console {

/// The screen and keyboard of a program with `int main()`. It runs the event loop's steps while the program
/// waits. It is too large for a device's stack.
class Console {
public:
    /// Calls `host.take_on`, and shows the empty console.
    explicit Console(Host& host);
    Console(const Console&) = delete;

    /// A character or an escape code may be split between calls.
    void write(std::string_view utf8);
    /// The program has called fflush(stdout).
    void flush();
    /// Blocks for a whole edited line, which it gives out in pieces with its '\n'. It gives 0 once for Ctrl+D
    /// on an empty line, and always when closed.
    std::size_t read(std::span<char> into);
    void sleep(Milliseconds duration);
    /// Says that the program has ended, and waits for a key or a tap on Exit.
    void finish(int status);
    /// Whether the program is to exit, as the system or the user has asked. No call blocks after such a
    /// request. One that came while the program was printing counts only a little later, as it may be in the
    /// midst of saving.
    bool closed() const { return closed_ && calls_of_grace_ == 0; }

private:
    void use_grace();
    void take(Pacer::Step step);
    void serve_one_event() { closed_ = !serve_event(host_, application_); }
    void serve_waiting_events();

    Host& host_;
    Painter painter_;
    Grid grid_;
    Decoder decoder_{grid_};
    TextFirstHost frames_host_{host_, painter_};
    ConsoleApplication application_{frames_host_, grid_, painter_};
    Pacer pacer_;
    bool closed_ = false;
    int calls_of_grace_ = 0;
    Instant grace_ends_;
};

}  // namespace clamshell::console
