#pragma once

#include <cstdint>
#include <iosfwd>
#include <string_view>

#include "simulator/screen/console.hpp"
#include "simulator/screen/device_profile.hpp"
#include "simulator/storage/memory_storage.hpp"

namespace clamshell::sim {

/// Writes what passes between the program and its console as a script, and flushes each line.
///
/// A real timer is always a little late and real work takes time, and a script can say neither. So the
/// program is shown the clock that its replay will see: timers are punctual, work and clicks are instant, and
/// the date changes only with an event. It is likewise given only what the recording keeps of a paste.
class Recorder final : public ConsoleFilter {
public:
    Recorder(Console& console, std::ostream& script)
        : ConsoleFilter(console), script_(script), today_(console.today()) {}
    ~Recorder() override { write_pen_down(); }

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
    /// Notes a wait that began at `before`.
    void note_wait(Instant before, std::optional<Milliseconds> timeout, const std::optional<Event>& event);
    void record(const Event& event, bool interrupts_work);
    std::optional<std::string> line_for(const Event& event);
    void write_pen_down();
    void write_wait();

    std::ostream& script_;
    Instant now_;
    Date today_;
    std::string clipboard_;          ///< As a replay would have it by now.
    std::optional<Point> pen_down_;  ///< Not written yet, as it may turn out to be a click.
    std::uint64_t unwritten_wait_ = 0;
    StorageStatus outcome_ = StorageStatus::ok;
    int slices_done_ = 0;  ///< Since the last line or timer.
};

}  // namespace clamshell::sim
