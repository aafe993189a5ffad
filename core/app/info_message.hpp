#pragma once

#include "core/base/alarm.hpp"
#include "core/base/text.hpp"

namespace clamshell::app {

/// The line at the top right, as OPL's gIPRINT shows it.
class InfoMessage {
public:
    enum class Weight : std::uint8_t {
        passing,  ///< Goes at the next key, or soon without one.
        notice,   ///< Trouble with the save, which stays long enough to be read whatever is typed.
    };

    const Text& text() const { return text_; }

    void show(const Text& text, Weight weight, Instant now) {
        text_ = text;
        weight_ = weight;
        expiry_.set(now + (weight == Weight::notice ? 6000 : 2500));
    }

    void note_input() {
        if (weight_ == Weight::passing) {
            text_ = {};
            expiry_.cancel();
        }
    }

    void note_time(Instant now) {
        if (expiry_.rings(now)) {
            text_ = {};
        }
    }

    const Alarm& expiry() const { return expiry_; }

private:
    Text text_;
    Weight weight_ = Weight::passing;
    Alarm expiry_;
};

}  // namespace clamshell::app
