// Telling the time, and waiting.

#include "epoc/libc/clock.hpp"

#include <sys/time.h>
#include <sys/times.h>
#include <unistd.h>

#include "core/base/random.hpp"
#include "epoc/app/running.hpp"
#include "epoc/libc/console.hpp"

using namespace clamshell;
using namespace clamshell::epoc;

extern "C" {

int clock_gettime(clockid_t clock, timespec* time) {
    if (clock == CLOCK_REALTIME) {
        *time = libc::since_1970(sys::TTime::now());
    } else {
        const std::uint32_t elapsed = running.host->now().ticks;
        *time = {elapsed / 1000, static_cast<long>(elapsed % 1000 * 1'000'000)};
    }
    return 0;
}

int _gettimeofday(timeval* time, void* /*zone*/) {
    const timespec now = libc::since_1970(sys::TTime::now());
    *time = {now.tv_sec, now.tv_nsec / 1000};
    return 0;
}

/// All the time since the start counts as the program's.
clock_t _times(tms* times) {
    *times = {};
    return times->tms_utime = running.host->now().ticks / (1000 / CLOCKS_PER_SEC);
}

int nanosleep(const timespec* duration, timespec* /*left*/) {
    for (std::int64_t left = duration->tv_sec * 1000 + (duration->tv_nsec + 999'999) / 1'000'000; left > 0;
         left -= EventSource::longest_sleep) {
        libc::pause_for(static_cast<Milliseconds>(std::min<std::int64_t>(left, EventSource::longest_sleep)));
    }
    return 0;
}

int usleep(useconds_t microseconds) {
    const timespec duration{microseconds / 1'000'000, static_cast<long>(microseconds % 1'000'000 * 1000)};
    return nanosleep(&duration, nullptr);
}

unsigned sleep(unsigned seconds) {
    const timespec duration{seconds, 0};
    return static_cast<unsigned>(nanosleep(&duration, nullptr));
}

/// For `std::random_device`. All comes from the time of the start, so it is no use for secrets.
int getentropy(void* into, std::size_t size) {
    static Random random(Seed{running.host->seed()});
    std::generate_n(static_cast<std::uint8_t*>(into), size,
                    [] { return static_cast<std::uint8_t>(random.below(256)); });
    return 0;
}

}  // extern "C"
