#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "platform/event.hpp"

namespace clamshell::epoc {

/// Pairs each key's going down with its coming up. The window server tells only the program that has the
/// focus, which may have changed between the two.
class HeldKeys {
public:
    /// What the program is to see of `event` now. Ask `owed` before the server's next event.
    std::optional<Event> filter(const Event& event) {
        if (event.code == EventCode::focus_lost) {
            losing_focus_ = true;
            return owed();
        }
        const bool down = event.code == EventCode::key_down;
        if (!down && event.code != EventCode::key_up) {
            return event;
        }
        ScanCode* const end = keys_.data() + count_;
        ScanCode* const held = std::find(keys_.data(), end, event.stroke.scan);
        if (down && held == end && count_ < keys_.size()) {
            keys_[count_++] = event.stroke.scan;
        } else if (!down && held != end) {
            *held = keys_[--count_];
        } else {
            return std::nullopt;
        }
        return event;
    }

    /// Once the focus has gone: each held key's coming up, and then that news itself.
    std::optional<Event> owed() {
        if (!losing_focus_) {
            return std::nullopt;
        }
        losing_focus_ = count_ > 0;
        return losing_focus_ ? Event::up({.scan = keys_[--count_]}) : Event{.code = EventCode::focus_lost};
    }

private:
    std::array<ScanCode, 96> keys_{};  ///< More than any of the keyboards has.
    std::size_t count_ = 0;
    bool losing_focus_ = false;
};

}  // namespace clamshell::epoc
