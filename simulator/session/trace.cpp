#include "simulator/session/trace.hpp"

#include <ostream>
#include <sstream>

namespace clamshell::sim {
namespace {

std::string_view name_of(EventCode code) {
    switch (code) {
    case EventCode::key_press:
        return "key-press";
    case EventCode::key_down:
        return "key-down";
    case EventCode::key_up:
        return "key-up";
    case EventCode::focus_gained:
        return "focus-gained";
    case EventCode::focus_lost:
        return "focus-lost";
    case EventCode::switch_on:
        return "switch-on";
    case EventCode::date_changed:
        return "date-changed";
    case EventCode::command:
        return "command";
    case EventCode::pointer:
        return "pointer";
    }
    return "other";
}

template <class Code>
std::string hex(Code code) {
    std::ostringstream text;
    text << "0x" << std::hex << std::uppercase << static_cast<std::uint32_t>(code);
    return text.str();
}

/// Slot 2 is the low 32 bits of a count of microseconds.
std::string time_slot(Instant time) {
    return " time=" + std::to_string(time.ticks * std::uint32_t{1000});
}

std::string beep_line(Tone tone, Instant time) {
    return "beep" + time_slot(time) + " hertz=" + std::to_string(tone.hertz) +
           " ms=" + std::to_string(tone.duration);
}

}  // namespace

std::string trace_line(const Event& event, Instant time) {
    std::ostringstream line;
    line << name_of(event.code) << " code=" << hex(event.opl_code()) << time_slot(time);
    switch (event.code) {
    case EventCode::key_press:
    case EventCode::key_down:
    case EventCode::key_up:
        line << " scan=" << hex(event.stroke.scan) << " modifiers=" << hex(event.stroke.modifiers);
        if (event.code == EventCode::key_press) {
            line << " repeats=" << event.repeats;
        }
        break;
    case EventCode::pointer:
        line << " action=" << static_cast<int>(event.action) << " x=" << event.position.x
             << " y=" << event.position.y;
        break;
    case EventCode::command:
        line << " getcmd=" << static_cast<char>(event.command);
        break;
    default:
        break;
    }
    return line.str();
}

std::string trace_line(const eka1::Step& step) {
    using Cause = eka1::Step::Cause;
    const std::string cause = step.cause == Cause::event
                                  ? trace_line(step.event, step.time)
                                  : (step.cause == Cause::start ? "start" : "timer") + time_slot(step.time);
    std::string lines = cause + " instructions=" + std::to_string(step.instructions);
    for (const Tone tone : step.tones) {
        lines += "\n" + beep_line(tone, step.time);
    }
    return lines;
}

void Tracer::beep(Tone tone) {
    trace_ << beep_line(tone, now()) + "\n" << std::flush;
    ConsoleFilter::beep(tone);
}

std::optional<Event> Tracer::traced(const std::optional<Event>& event) {
    if (event) {
        trace_ << trace_line(*event, now()) + "\n" << std::flush;
    }
    return event;
}

}  // namespace clamshell::sim
