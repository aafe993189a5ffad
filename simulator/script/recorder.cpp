#include "simulator/script/recorder.hpp"

#include <algorithm>
#include <ostream>
#include <utility>

#include "simulator/script/command.hpp"
#include "simulator/script/key_names.hpp"

namespace clamshell::sim {
namespace {

/// Nothing for an event that another's line implies. Closing has an empty line: it is the script's end,
/// so that more can be added there.
std::optional<std::string> line_for(const Event& event) {
    switch (event.code) {
    case EventCode::key_press:
        return (event.repeats > 0 ? "repeat " : "key ") + key_name(event.stroke);
    case EventCode::focus_gained:
        return "focus gained";
    case EventCode::focus_lost:
        return "focus lost";
    case EventCode::command:
        return "";
    case EventCode::pointer:
        if (event.action == PointerAction::pen_down) {
            return "click " + std::to_string(event.position.x) + " " + std::to_string(event.position.y);
        }
        return std::nullopt;
    default:
        return std::nullopt;
    }
}

}  // namespace

void Recorder::write_opening(const DeviceProfile& device, std::uint32_t seed, std::string_view start,
                             const MemoryStorage& storage) {
    script_ << "# A Clamshell recording. Replay it with: clamshell --script FILE\n"
            << "device " << device.name << "\nseed " << seed << "\nstart" << (start.empty() ? "" : " ")
            << start << "\nsave " << save_text(storage.save) << '\n';
    if (storage.condition != StorageStatus::ok) {
        script_ << "disk " << disk_text(storage.condition) << '\n';
    }
    script_.flush();
}

std::optional<Event> Recorder::wait(std::optional<Milliseconds> timeout) {
    const Instant before = console_.now();
    const std::optional<Event> event = console_.wait(timeout);

    std::uint32_t elapsed = console_.now().ticks - before.ticks;
    if (timeout) {
        // An event that beat the timer must beat it in the replay too.
        const auto due = static_cast<std::uint32_t>(*timeout);
        elapsed = event && due > 0 ? std::min(elapsed, due - 1) : due;
    }
    now_.ticks += elapsed;
    unwritten_wait_ += elapsed;

    const bool working = timeout == 0;
    if (!working) {
        slices_done_ = 0;
    } else if (!event) {
        ++slices_done_;
    }
    if (event) {
        record(*event, working);
    }
    return event;
}

void Recorder::note_outcome(StorageStatus status) {
    if (std::exchange(outcome_, status) != status) {
        write_wait();
        script_ << "outcome " << disk_text(status) << '\n' << std::flush;
        slices_done_ = 0;
    }
}

void Recorder::write_wait() {
    while (unwritten_wait_ > 0) {
        const std::uint64_t part = std::min<std::uint64_t>(unwritten_wait_, longest_wait);
        script_ << "wait " << part << '\n';
        unwritten_wait_ -= part;
    }
}

void Recorder::record(const Event& event, bool interrupts_work) {
    const std::optional<std::string> text = line_for(event);
    if (!text) {
        return;
    }
    write_wait();
    if (interrupts_work) {
        script_ << "slices " << slices_done_ << '\n';
    }
    slices_done_ = 0;
    if (!text->empty()) {
        script_ << *text << '\n';
    }
    script_.flush();
}

}  // namespace clamshell::sim
