// The exports that every page has.

#include "simulator/web/module.hpp"

#include "platform/limit.hpp"
#include "simulator/screen/device_profile.hpp"

// All that the compiler asks of a C++ runtime.
extern "C" void __cxa_pure_virtual() {
    __builtin_trap();
}

void clamshell::stop_at_limit(const char* what, int limit) {
    web::page::stop_at_limit(what, std::string_view(what).size(), limit);
}

namespace clamshell::web {

Device device_at(std::size_t place, Size screen) {
    if (!PageHost::can_show(screen)) {
        __builtin_trap();
    }
    Device device = sim::device_profiles[place];
    device.screen = screen;
    device.keys = KeyNames::browser;
    return device;
}

void FOR_PAGE(list_devices)() {
    answer([](Description& out) {
        static constexpr std::array frame_names{"series80", "eikon", "touch"};
        const auto list = out.array();
        for (const sim::DeviceProfile& device : sim::device_profiles) {
            const auto entry = out.object();
            out.text("name", device.name);
            out.number("width", device.screen.width);
            out.number("height", device.screen.height);
            out.text("frame", frame_names[static_cast<int>(device.frame)]);
        }
    });
}

// These six give false once the program is to close.

bool FOR_PAGE(strike_key)(Key key, Modifiers modifiers, int repeats) {
    return deliver_event(host->program(), Event::press(strike(key, modifiers), repeats));
}

/// A modifier key has only a `scan` code. Any other key has only its `key` code.
bool FOR_PAGE(change_key)(Key key, ScanCode scan, bool down) {
    const Keystroke stroke = key == Key::none ? Keystroke{key, scan} : strike(key);
    return deliver_event(host->program(), down ? Event::down(stroke) : Event::up(stroke));
}

bool FOR_PAGE(use_pen)(PointerAction action, int x, int y, bool doubled) {
    return deliver_event(host->program(), Event::pen(action, {x, y}, doubled));
}

bool FOR_PAGE(set_focus)(bool focused) {
    return deliver_event(host->program(),
                         Event{.code = focused ? EventCode::focus_gained : EventCode::focus_lost});
}

bool FOR_PAGE(take_up_save)() {
    return deliver_event(host->program(), Event{.code = EventCode::switch_on});
}

bool FOR_PAGE(run_due_work)() {
    return deliver_event(host->program(), std::nullopt);
}

/// Gives -1 when idle.
Milliseconds FOR_PAGE(time_until_due)() {
    return host->program().time_until_due().value_or(-1);
}

/// A page is never told for sure that it is closing, so the program carries on afterwards.
void FOR_PAGE(save_now)() {
    finish_program(host->program());
    host->program().draw();
}

bool FOR_PAGE(typing)() {
    return host->program().typing();
}

void FOR_PAGE(report)(Report what) {
    const std::string_view json = host->program().report(what, answer_room);
    page::answer(json.data(), json.size());
}

}  // namespace clamshell::web
