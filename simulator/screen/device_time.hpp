#pragma once

#include <cstdint>

#include "platform/date.hpp"

namespace clamshell::sim {

/// The time on a simulated device, in microseconds since the system's year 0. A program takes its seed from
/// the low half of the time at which it starts, so the first time of day follows from the seed.
class DeviceTime {
public:
    static constexpr std::uint64_t day = std::uint64_t{24} * 3600 * 1'000'000;
    static constexpr std::int64_t days_to_1970 = 719'540;

    constexpr DeviceTime(Date first_day, std::uint32_t seed)
        : start_(static_cast<std::uint32_t>(seed - midnight_of(first_day))) {}

    constexpr std::uint64_t at(Date today, std::uint64_t uptime) const {
        return midnight_of(today) + (start_ + uptime) % day;
    }

private:
    static constexpr std::uint64_t midnight_of(Date date) {
        constexpr std::int64_t days_from_1970_to_2000 = 10'957;
        return static_cast<std::uint64_t>(days_to_1970 + days_from_1970_to_2000 + date.days) * day;
    }

    std::uint64_t start_;
};

}  // namespace clamshell::sim
