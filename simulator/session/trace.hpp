#pragma once

#include <iosfwd>
#include <string>

#include "simulator/eka1/run_package.hpp"
#include "simulator/screen/console.hpp"

namespace clamshell::sim {

/// The slots that OPL's GETEVENT32 fills for `event`, in order and each with its name.
std::string trace_line(const Event& event, Instant time);

/// The same for what set off a step of the ARM program, followed by its count of instructions. Each
/// of the step's beeps adds a line.
std::string trace_line(const eka1::Step& step);

/// Prints the events that pass from a console to the native core, and the core's beeps.
class Tracer final : public ConsoleFilter {
public:
    Tracer(Console& console, std::ostream& trace) : ConsoleFilter(console), trace_(trace) {}

    std::optional<Event> wait(std::optional<Milliseconds> timeout) override {
        return traced(ConsoleFilter::wait(timeout));
    }
    std::optional<Event> wait_for_frame(Milliseconds timeout) override {
        return traced(ConsoleFilter::wait_for_frame(timeout));
    }
    void beep(Tone tone) override;

private:
    std::optional<Event> traced(const std::optional<Event>& event);

    std::ostream& trace_;
};

}  // namespace clamshell::sim
