// Programs that calculate for a long time, as a console program may.

#include "tests/simulator/eka1/arm/system.hpp"

namespace clamshell::specimen {
namespace {

/// Runs two instructions for each of `count`.
void calculate(int count) {
    asm volatile("1: subs %0, %0, #1\nbne 1b" : "+r"(count) : : "cc", "memory");
}

int microseconds() {
    int time[2];
    home_time(time);
    return time[0];
}

}  // namespace

SPECIMEN(time_26_million_instructions) {
    const int start = microseconds();
    calculate(13'000'000);
    return report({microseconds() - start});
}

SPECIMEN(watch_the_clock) {
    const int start = microseconds();
    int looks = 0;
    while (microseconds() - start < 200'000) {
        ++looks;
    }
    return report({looks});
}

SPECIMEN(calculate_past_a_timer) {
    Timer timer;
    after(&timer.handle, &timer.status, 100'000);
    calculate(1'000'000);
    const int early = timer.status;
    calculate(1'000'000);
    const int late = timer.status;
    wait_for(&timer.status);
    return report({early != 0, late});
}

/// Draws, calculates, and then counts the keys that came before the close command.
SPECIMEN(calculate_then_read_keys) {
    constexpr int key = 1;
    constexpr int command = 1000;
    Client client;
    client.clear();
    calculate(2'000'000);
    int keys = 0;
    for (int type = 0; type != command; type = client.next_event()) {
        keys += type == key ? 1 : 0;
    }
    return report({keys});
}

SPECIMEN(draw_then_spin) {
    Client client;
    client.clear();
    for (;;) {
        calculate(1000);
    }
}

}  // namespace clamshell::specimen
