#pragma once

#include <cstdint>

#include "platform/date.hpp"

namespace clamshell::sim {

/// The time on a simulated device, in microseconds since the system's year 0. A program takes its seed from
/// the time at which it starts, so that follows from --seed.
class DeviceTime {
public:
    static constexpr std::uint64_t day = std::uint64_t{24} * 3600 * 1'000'000;
    static constexpr std::int64_t days_to_1970 = 719'540;
    static constexpr std::int64_t seconds_to_1970 = days_to_1970 * 24 * 3600;

    /// The seed is the low half of the time, where `Host::seed` finds it.
    constexpr DeviceTime(Date first_day, std::uint32_t seed)
        : start_(static_cast<std::uint32_t>(seed - midnight_of(first_day))) {}
    /// The seed is the seconds since midnight, for `srand(time(NULL))`. The time runs on past midnight.
    static constexpr DeviceTime for_console(std::uint32_t seed) {
        return DeviceTime(std::uint64_t{seed % 80'000} * 1'000'000);
    }

    constexpr std::uint64_t at(Date today, std::uint64_t uptime) const {
        return midnight_of(today) + (keeps_to_date_ ? (start_ + uptime) % day : start_ + uptime);
    }

private:
    explicit constexpr DeviceTime(std::uint64_t start) : start_(start), keeps_to_date_(false) {}

    static constexpr std::uint64_t midnight_of(Date date) {
        constexpr std::int64_t days_from_1970_to_2000 = 10'957;
        return static_cast<std::uint64_t>(days_to_1970 + days_from_1970_to_2000 + date.days) * day;
    }

    std::uint64_t start_;
    bool keeps_to_date_ = true;  ///< As `Host::today` must, which only a script's `date` changes.
};

}  // namespace clamshell::sim
