#include "simulator/script/recorder.hpp"

#include <algorithm>
#include <ostream>
#include <utility>

#include "simulator/script/command.hpp"
#include "simulator/script/key_names.hpp"
#include "simulator/script/pasted_text.hpp"
#include "simulator/script/value_parsing.hpp"

namespace clamshell::sim {
namespace {

/// A pen or a key that stays down for longer is being held.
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
    free_frames_.end_motion();
    return next_event(timeout);
}

// A free frame takes no time in the replay, so it takes none on the program's clock here.
std::optional<Event> Recorder::wait_for_frame(Milliseconds timeout) {
    if (!free_frames_.take()) {
        return next_event(std::max(timeout, 1));
    }
    // Any event but a key's coming up hurries the motion to its end.
    if (!press_ && (put_off_.empty() || put_off_.back().code == EventCode::key_up)) {
        if (const std::optional<Event> event = ConsoleFilter::wait_for_frame(timeout)) {
            put_off_.push_back(*event);
        }
    }
    return std::nullopt;
}

std::optional<Event> Recorder::next_event(std::optional<Milliseconds> timeout) {
    if (press_) {
        return std::exchange(press_, std::nullopt);
    }
    const Instant before = ConsoleFilter::now();
    std::optional<Event> event;
    if (put_off_.empty()) {
        event = ConsoleFilter::wait(timeout);
    } else {
        event = put_off_.front();
        put_off_.pop_front();
    }
    note_wait(ConsoleFilter::now().ticks - before.ticks, timeout, event);
    return event;
}

void Recorder::note_wait(std::uint32_t elapsed, std::optional<Milliseconds> timeout,
                         const std::optional<Event>& event) {
    if (begun_ && event == begun_->end && elapsed <= longest_click) {
        held_.erase(event->stroke.scan);
        begun_->part = begun_->whole;
        write_begun();
        return;
    }
    write_begun();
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
        write_remark("outcome " + std::string(disk_text(status)) + '\n');
        slices_done_ = 0;
    }
}

bool Recorder::copy(const std::string& text) {
    clipboard_ = text;
    return ConsoleFilter::copy(text);
}

std::string Recorder::paste() {
    std::string text = keep_(ConsoleFilter::paste());
    if (std::exchange(clipboard_, text) != text) {
        write_remark("pasted " + pasted_text_argument(text) + '\n');
    }
    return text;
}

void Recorder::begin_keystroke(const Event& down) {
    // Only the press has the key's code. A console sends it straight after, unless the key is a modifier.
    if (!is_modifier(down.stroke.scan)) {
        const std::optional<Event> next = ConsoleFilter::wait(0);
        if (next && next->code == EventCode::key_press) {
            press_ = next;
        } else if (next) {
            put_off_.push_back(*next);
        }
    }
    const Keystroke stroke = press_.value_or(down).stroke;
    const std::string& name = held_[down.stroke.scan] = key_name(stroke);
    Begun begun{Event::up(stroke), "key " + name + '\n', "hold " + name + '\n'};
    if (stroke == paste_key) {
        clipboard_ = keep_(ConsoleFilter::paste());
        begun.whole = "paste " + pasted_text_argument(clipboard_) + '\n';
        begun.part += "pasted " + pasted_text_argument(clipboard_) + '\n';
    }
    begun_ = begun;
}

void Recorder::write_remark(const std::string& line) {
    if (begun_) {
        begun_->whole += line;
        begun_->part += line;
    } else {
        write_wait();
        script_ << line << std::flush;
    }
}

void Recorder::write_begun() {
    if (const std::optional<Begun> begun = std::exchange(begun_, std::nullopt)) {
        script_ << begun->part << std::flush;
    }
}

void Recorder::write_wait() {
    while (unwritten_wait_ > 0) {
        const std::uint64_t part = std::min<std::uint64_t>(unwritten_wait_, longest_wait);
        script_ << "wait " << part << '\n';
        unwritten_wait_ -= part;
    }
}

/// Nothing for an event that another's line implies. Closing has an empty line: it is the script's end,
/// so that more can be added there. So has a key that goes down, as its line is not known yet.
std::optional<std::string> Recorder::line_for(const Event& event) {
    switch (event.code) {
    case EventCode::key_press:
        return (event.repeats > 0 ? "repeat " : "key ") + key_name(event.stroke);
    case EventCode::key_down:
        return held_.contains(event.stroke.scan) ? std::nullopt : std::optional("");
    case EventCode::key_up:
        if (const auto released = held_.extract(event.stroke.scan)) {
            return "release " + released.mapped();
        }
        return std::nullopt;
    case EventCode::focus_gained:
        return "focus gained";
    case EventCode::focus_lost:
        held_.clear();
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
    if (event.code == EventCode::date_changed && today_ != ConsoleFilter::today()) {
        today_ = ConsoleFilter::today();
        script_ << "date " << date_text(today_) << '\n';
    }
    if (event == Event::pen(PointerAction::pen_down, event.position)) {
        const std::string place = std::to_string(event.position.x) + ' ' + std::to_string(event.position.y);
        begun_ = {Event::pen(PointerAction::pen_up, event.position), "click " + place + '\n', *text + '\n'};
    } else if (event.code == EventCode::key_down) {
        begin_keystroke(event);
    } else if (!text->empty()) {
        script_ << *text << '\n';
    }
    script_.flush();
}

}  // namespace clamshell::sim
