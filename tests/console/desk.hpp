#pragma once

#include <gmock/gmock.h>

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/console/console.hpp"
#include "simulator/screen/frame_buffer.hpp"
#include "simulator/storage/memory_storage.hpp"

namespace clamshell::test {

inline const sim::DeviceProfile& device_named(std::string_view name) {
    return *std::ranges::find(sim::device_profiles, name, &sim::DeviceProfile::name);
}

/// A console on a host whose user acts only when the program blocks, and closes it when out of things to do.
class Desk final : private Host {
public:
    explicit Desk(std::string_view device = "9210") : device_(device_named(device)) {
        console = std::make_unique<console::Console>(static_cast<Host&>(*this));
    }

    void send(const Event& event) {
        later_.emplace_back([this, event] { waiting.push_back(event); });
    }
    void press(Key key, Modifiers modifiers = {}) { send(Event::press(strike(key, modifiers))); }
    void type(std::u32string_view text) {
        for (const char32_t character : text) {
            press(character == '\n' ? Key::enter : static_cast<Key>(character));
        }
    }
    /// Runs once the program has taken all that was sent before.
    void then(std::function<void()> action) { later_.push_back(std::move(action)); }

    std::string read(std::size_t most = 2000) const {
        std::string bytes(most, '\0');
        bytes.resize(console->read(bytes));
        return bytes;
    }
    std::string report(Report what = Report::state) const {
        std::vector<char> room(app::Description::most_bytes);
        return std::string(program_->report(what, room));
    }
    /// Without the empty ones at the end. None may hold a quotation mark.
    std::vector<std::string> lines() const {
        const std::string state = report();
        std::vector<std::string> found;
        for (std::size_t at = state.find("\"lines\":[") + 8; state[at] != ']';) {
            const std::size_t end = state.find('"', at + 2);
            found.push_back(state.substr(at + 2, end - at - 2));
            at = end + 1;
        }
        while (!found.empty() && found.back().empty()) {
            found.pop_back();
        }
        return found;
    }
    const ui::Scene& scene() const { return static_cast<app::Application*>(program_)->scene(); }
    /// What the host has been told to show.
    std::vector<Pixel> pixels() {
        const Surface screen = shown_.surface();
        return {screen.pixels, screen.row(screen.size.height)};
    }

    std::unique_ptr<console::Console> console;
    std::deque<Event> waiting;  ///< Any look at the keyboard finds these.
    Instant clock{0xFFFF'FFF0};
    int paints = 0;
    int looks = 0;
    int clock_readings = 0;
    int beeps = 0;
    Rect last_painted;
    std::optional<Milliseconds> last_timeout;

private:
    void take_on(Program& program) override { program_ = &program; }
    std::optional<Event> get_event(std::optional<Milliseconds> timeout) override {
        last_timeout = timeout;
        looks += timeout == 0 ? 1 : 0;
        for (; timeout != 0 && waiting.empty() && !later_.empty(); later_.pop_front()) {
            later_.front()();
        }
        if (waiting.empty()) {
            clock = clock + timeout.value_or(0);
            return timeout ? std::nullopt : std::optional(Event::system(SystemCommand::close));
        }
        const Event event = waiting.front();
        waiting.pop_front();
        return event;
    }
    Instant now() override {
        ++clock_readings;
        return clock;
    }
    std::uint32_t seed() override { return 1; }
    Device device() override { return device_; }
    Surface surface_for(const Rect& /*area*/) override { return drawn_.surface(); }
    void end_paint(std::span<const Rect> changed) override {
        shown_.copy_from(drawn_.surface(), changed);
        last_painted = changed.back();
        ++paints;
    }
    Storage& storage() override { return disk_; }
    void beep(Tone /*tone*/) override { ++beeps; }

    sim::DeviceProfile device_;
    sim::FrameBuffer drawn_{device_};
    sim::FrameBuffer shown_{device_};
    sim::MemoryStorage disk_;
    Program* program_ = nullptr;
    std::deque<std::function<void()>> later_;
};

}  // namespace clamshell::test
