#pragma once

#include <gmock/gmock.h>

#include <memory>
#include <string>
#include <vector>

#include "core/app/app.hpp"
#include "simulator/screen/frame_buffer.hpp"
#include "simulator/storage/memory_storage.hpp"

namespace clamshell::test {

/// Runs an application whose screen is an `S`, one event at a time.
template <class S>
class Running final : private Host {
public:
    explicit Running(const sim::DeviceProfile& device = sim::device_profiles[1]) : device_(device) {
        start();
    }

    void start() {
        application = std::make_unique<app::ApplicationWith<S>>(static_cast<Host&>(*this), badge);
        start_program(*application);
    }
    S& screen() const { return static_cast<S&>(application->screen()); }

    bool send(const std::optional<Event>& event) { return deliver_event(*application, event); }
    bool press(Key key, Modifiers modifiers = {}) { return send(Event::press(strike(key, modifiers))); }
    bool ctrl(char letter) { return press(key_for(letter), Modifiers::ctrl); }
    void type(std::u32string_view text) {
        for (const char32_t character : text) {
            press(character == '\n' ? Key::enter : static_cast<Key>(character));
        }
    }
    void pen(PointerAction action, Point position) { send(Event::pen(action, position)); }
    void tap(Point position) {
        pen(PointerAction::pen_down, position);
        pen(PointerAction::pen_up, position);
    }
    /// Wakes `lateness` after the next thing is due.
    void wake(Milliseconds lateness = 0) {
        clock = clock + application->time_until_due().value() + lateness;
        send(std::nullopt);
    }

    /// Where the topmost text that reads so is, or nowhere.
    Rect find(std::string_view text) const {
        Rect found;
        for (const ui::Scene::Shape& shape : application->scene().shapes()) {
            if (shape.kind == ui::Scene::Kind::text && application->scene().text_of(shape) == text) {
                found = shape.area;
            }
        }
        return found;
    }
    bool shows(std::string_view text) const { return !find(text).empty(); }
    std::string state() const {
        std::vector<char> room(app::Description::most_bytes);
        return std::string(application->report(Report::state, room));
    }

    Instant clock{0xFFFF'FFF0};
    sim::MemoryStorage disk;
    std::unique_ptr<app::ApplicationWith<S>> application;

private:
    static constexpr ui::Badge badge{"Probe", ui::app_icon_small};

    std::optional<Event> get_event(std::optional<Milliseconds> /*timeout*/) override { return {}; }
    Instant now() override { return clock; }
    std::uint32_t seed() override { return 1; }
    Device device() override { return device_; }
    Surface surface_for(const Rect& /*area*/) override { return pixels_.surface(); }
    void end_paint(std::span<const Rect> /*changed*/) override {}
    Storage& storage() override { return disk; }

    sim::DeviceProfile device_;
    sim::FrameBuffer pixels_{device_};
};

inline constexpr const sim::DeviceProfile& psion = sim::device_profiles[4];
inline constexpr const sim::DeviceProfile& phone = sim::device_profiles.back();

}  // namespace clamshell::test
