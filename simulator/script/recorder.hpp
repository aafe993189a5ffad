#pragma once

#include <cstdint>
#include <deque>
#include <iosfwd>
#include <map>
#include <string_view>

#include "simulator/screen/console.hpp"
#include "simulator/screen/device_profile.hpp"
#include "simulator/script/free_frames.hpp"
#include "simulator/storage/memory_storage.hpp"

namespace clamshell::sim {

/// Writes what passes between the program and its console as a script, and flushes each line.
///
/// A real timer is always a little late and real work takes time, and a script can say neither. So the
/// program is shown the clock that its replay will see: timers are punctual, work, clicks and short
/// keystrokes are instant, motion comes to rest before an event, and the date changes only with an event. It
/// is likewise given only what the recording keeps of a paste.
class Recorder final : public ConsoleFilter {
public:
    /// Gives what is to be kept of a pasted text.
    using Keep = std::string (*)(std::string_view text);
    static std::string keep_all(std::string_view text) { return std::string(text); }

    Recorder(Console& console, std::ostream& script, Keep keep = keep_all)
        : ConsoleFilter(console), script_(script), keep_(keep), today_(console.today()) {}
    ~Recorder() override { write_begun(); }

    void write_opening(const DeviceProfile& device, std::uint32_t seed, std::string_view start,
                       const MemoryStorage& storage);

    std::optional<Event> wait(std::optional<Milliseconds> timeout) override;
    std::optional<Event> wait_for_frame(Milliseconds timeout) override;
    Instant now() const override { return now_; }
    Date today() const override { return today_; }
    bool copy(const std::string& text) override;
    std::string paste() override;

    /// To be called after each attempt to save.
    void note_outcome(StorageStatus status);

private:
    /// A key or the pen has gone down. It is not written yet, as it may come up before anything else happens.
    struct Begun {
        Event end;
        std::string whole;  ///< The lines to write if `end` comes next.
        std::string part;   ///< And if it does not.
    };

    std::optional<Event> next_event(std::optional<Milliseconds> timeout);
    void note_wait(std::uint32_t elapsed, std::optional<Milliseconds> timeout,
                   const std::optional<Event>& event);
    void record(const Event& event, bool interrupts_work);
    std::optional<std::string> line_for(const Event& event);
    void begin_keystroke(const Event& down);
    /// Writes a line that says what the last command met.
    void write_remark(const std::string& line);
    void write_begun();
    void write_wait();

    std::ostream& script_;
    Keep keep_;
    Instant now_;
    Date today_;
    std::string clipboard_;  ///< As a replay would have it by now.
    std::optional<Begun> begun_;
    std::optional<Event> press_;            ///< Of the key that has just gone down. Its line covers both.
    std::map<ScanCode, std::string> held_;  ///< With their names.
    std::deque<Event> put_off_;             ///< Until the motion is at rest.
    FreeFrames free_frames_;
    std::uint64_t unwritten_wait_ = 0;
    StorageStatus outcome_ = StorageStatus::ok;
    int slices_done_ = 0;  ///< Since the last line or timer.
};

}  // namespace clamshell::sim
