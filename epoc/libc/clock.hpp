#pragma once

#include <cstdint>
#include <ctime>

namespace clamshell::epoc::libc {

/// The system's time is local, and no real program shows how to ask for its zone. So it passes for UTC, and
/// `localtime` gives what the machine's own clock shows.
constexpr timespec since_1970(std::uint64_t time) {
    constexpr std::int64_t seconds_before_1970 = std::int64_t{719'540} * 24 * 3600;
    return {static_cast<std::int64_t>(time / 1'000'000) - seconds_before_1970,
            static_cast<long>(time % 1'000'000 * 1000)};
}

}  // namespace clamshell::epoc::libc
