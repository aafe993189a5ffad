#include "simulator/script/recorder.hpp"

#include <algorithm>
#include <ostream>
#include <utility>

#include "simulator/script/command.hpp"
#include "simulator/script/kept_paste.hpp"
#include "simulator/script/key_names.hpp"
#include "simulator/script/pasted_text.hpp"
#include "simulator/script/value_parsing.hpp"

namespace clamshell::sim {
namespace {

/// A pen that stays down for longer is being held.
constexpr std::uint32_t longest_click = 250;

}  // namespace

void Recorder::write_opening(const DeviceProfile& device, std::uint32_t seed, std::string_view start,
                             const MemoryStorage& storage) {
    script_ << "# A Clamshell recording. Replay it with: clamshell --script FILE\n"
            << "device " << device.name << "\nseed " << seed << "\ndate " << date_text(today_) << "\nstart"
            << (start.empty() ? "" : " ") << start << "\nsave " << save_text(storage.save) << '\n';
    if (storage.condition != StorageStatus::ok) {
        script_ << "disk " << disk_text(storage.condition) << '\n';
    }
    script_.flush();
}

std::optional<Event> Recorder::wait(std::optional<Milliseconds> timeout) {
    const Instant before = ConsoleFilter::now();
    const std::optional<Event> event = ConsoleFilter::wait(timeout);
    note_wait(before, timeout, event);
    return event;
}

// A frame takes no time in the replay, so it takes none on the program's clock here.
std::optional<Event> Recorder::wait_for_frame(Milliseconds timeout) {
    const Instant before = ConsoleFilter::now();
    const std::optional<Event> event = ConsoleFilter::wait_for_frame(timeout);
    if (event) {
        note_wait(before, std::nullopt, event);
    }
    return event;
}

void Recorder::note_wait(Instant before, std::optional<Milliseconds> timeout,
                         const std::optional<Event>& event) {
    std::uint32_t elapsed = ConsoleFilter::now().ticks - before.ticks;
    if (pen_down_ && event == Event::pen(PointerAction::pen_up, *pen_down_) && elapsed <= longest_click) {
        script_ << "click " << pen_down_->x << ' ' << pen_down_->y << '\n' << std::flush;
        pen_down_.reset();
        return;
    }
    write_pen_down();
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
}

void Recorder::note_outcome(StorageStatus status) {
    if (std::exchange(outcome_, status) != status) {
        write_wait();
        script_ << "outcome " << disk_text(status) << '\n' << std::flush;
        slices_done_ = 0;
    }
}

bool Recorder::copy(const std::string& text) {
    clipboard_ = text;
    return ConsoleFilter::copy(text);
}

std::string Recorder::paste() {
    std::string text = kept_paste(ConsoleFilter::paste());
    if (std::exchange(clipboard_, text) != text) {
        write_wait();
        script_ << "pasted " << pasted_text_argument(text) << '\n' << std::flush;
    }
    return text;
}

void Recorder::write_pen_down() {
    if (const std::optional<Point> at = std::exchange(pen_down_, std::nullopt)) {
        script_ << "pen down " << at->x << ' ' << at->y << '\n' << std::flush;
    }
}

void Recorder::write_wait() {
    write_pen_down();
    while (unwritten_wait_ > 0) {
        const std::uint64_t part = std::min<std::uint64_t>(unwritten_wait_, longest_wait);
        script_ << "wait " << part << '\n';
        unwritten_wait_ -= part;
    }
}

/// Nothing for an event that another's line implies. Closing has an empty line: it is the script's end,
/// so that more can be added there.
std::optional<std::string> Recorder::line_for(const Event& event) {
    if (event == Event::press(paste_key)) {
        clipboard_ = kept_paste(ConsoleFilter::paste());
        return "paste " + pasted_text_argument(clipboard_);
    }
    switch (event.code) {
    case EventCode::key_press:
        return (event.repeats > 0 ? "repeat " : "key ") + key_name(event.stroke);
    case EventCode::focus_gained:
        return "focus gained";
    case EventCode::focus_lost:
        return "focus lost";
    case EventCode::command:
    case EventCode::date_changed:
        return "";
    case EventCode::pointer:
        return pointer_line(event);
    default:
        return std::nullopt;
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
    if (today_ != ConsoleFilter::today()) {
        today_ = ConsoleFilter::today();
        script_ << "date " << date_text(today_) << '\n';
    }
    if (event == Event::pen(PointerAction::pen_down, event.position)) {
        pen_down_ = event.position;
    } else if (!text->empty()) {
        script_ << *text << '\n';
    }
    script_.flush();
}

}  // namespace clamshell::sim
