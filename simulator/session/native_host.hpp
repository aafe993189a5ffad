#pragma once

#include "platform/event_loop.hpp"
#include "simulator/drives/drive_scope.hpp"
#include "simulator/screen/console.hpp"
#include "simulator/screen/frame_buffer.hpp"

namespace clamshell::sim {

/// What the core runs on when it is compiled into the simulator. The simulator's own files are not on
/// the program's drives, so each call that may use one leaves those.
class NativeHost final : public Host, Storage {
public:
    NativeHost(Console& console, Storage& storage, const DeviceProfile& device, std::uint32_t seed)
        : console_(console), storage_(storage), device_(device), screen_(device), seed_(seed) {}

    void take_on(Program& program) override {
        program_ = &program;
        drives_ = drives_in_force;
    }
    std::optional<Event> get_event(std::optional<Milliseconds> timeout) override {
        return outside_drives([&] { return console_.wait(timeout); });
    }
    std::optional<Event> wait_for_frame(Milliseconds timeout) override {
        return outside_drives([&] { return console_.wait_for_frame(timeout); });
    }
    Instant now() override { return console_.now(); }
    Date today() override { return console_.today(); }
    std::uint32_t seed() override { return seed_; }
    Device device() override { return device_; }
    Surface surface_for(const Rect& /*area*/) override { return screen_.surface(); }
    void end_paint(std::span<const Rect> changed) override {
        outside_drives([&] { console_.show(screen_.surface(), changed); });
    }
    Storage& storage() override { return *this; }
    Milliseconds save_delay() override { return save_delay_; }
    void beep(Tone tone) override {
        outside_drives([&] { console_.beep(tone); });
    }
    bool has_clipboard() override { return true; }
    std::optional<bool> copy(std::string_view text) override {
        return outside_drives([&] { return console_.copy(std::string(text)); });
    }
    std::string_view paste() override {
        return pasted_ = outside_drives([&] { return console_.paste(); });
    }

    void set_save_delay(Milliseconds delay) { save_delay_ = delay; }

    /// Of the program in the loop. One that tells nothing has an empty object.
    std::string state_line() const {
        const DriveScope scope(drives_);
        std::vector<char> room(std::size_t{1} << 16);
        const std::string_view line = program_ != nullptr ? program_->report(Report::state, room) : "";
        return std::string(line.empty() ? "{}" : line);
    }

private:
    ReadResult read(std::span<std::uint8_t> into) override {
        return outside_drives([&] { return storage_.read(into); });
    }
    StorageStatus write(std::span<const std::uint8_t> bytes) override {
        return outside_drives([&] { return storage_.write(bytes); });
    }
    StorageStatus set_aside() override {
        return outside_drives([&] { return storage_.set_aside(); });
    }
    void lock() override {
        outside_drives([&] { storage_.lock(); });
    }
    void unlock() override {
        outside_drives([&] { storage_.unlock(); });
    }

    const Program* program_ = nullptr;
    ProgramDrives* drives_ = nullptr;  ///< The program's.
    Console& console_;
    Storage& storage_;
    Device device_;
    FrameBuffer screen_;
    std::uint32_t seed_;
    Milliseconds save_delay_ = 0;
    std::string pasted_;
};

}  // namespace clamshell::sim
