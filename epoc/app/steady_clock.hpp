#pragma once

#include <cstdint>

#include "platform/clock.hpp"

namespace clamshell::epoc {

/// Makes a clock that never runs backwards from the time of day, which the owner may set.
class SteadyClock {
public:
    /// Both take the time of day in microseconds.
    explicit constexpr SteadyClock(std::uint64_t start) : last_(start) {}

    constexpr Instant at(std::uint64_t time) {
        if (time > last_) {
            elapsed_ += time - last_ < longest_step ? time - last_ : longest_step;
        }
        last_ = time;
        return {static_cast<std::uint32_t>(elapsed_ / 1000)};
    }

private:
    /// After a step of more than 24 days, a timer that was due would seem to lie in the future.
    static constexpr std::uint64_t longest_step = std::uint64_t{20} * 24 * 3600 * 1'000'000;

    std::uint64_t last_;
    std::uint64_t elapsed_ = 0;
};

}  // namespace clamshell::epoc
