#include "simulator/program/repeatable_time.hpp"

#include <cstdlib>
#include <ctime>

#include "simulator/drives/drive_scope.hpp"
#include "simulator/program/identity.hpp"

namespace clamshell::sim {
namespace {

const RepeatableTime* time_in_force = nullptr;

}  // namespace

RepeatableTime::RepeatableTime(Host& host)
    : host_(host),
      time_(is_console_program() ? DeviceTime::for_console(host.seed())
                                 : DeviceTime(host.today(), host.seed())) {
    time_in_force = this;
}

RepeatableTime::~RepeatableTime() {
    time_in_force = nullptr;
}

std::int64_t RepeatableTime::seconds_since_1970() const {
    const std::uint64_t now = time_.at(host_.today(), std::uint64_t{1000} * host_.now().ticks);
    return static_cast<std::int64_t>(now / 1'000'000) - DeviceTime::seconds_to_1970;
}

extern "C" std::time_t __real_time(std::time_t* into);

extern "C" std::time_t __wrap_time(std::time_t* into) {
    if (time_in_force == nullptr || drives_in_force == nullptr) {
        return __real_time(into);
    }
    const std::time_t now = outside_drives([] { return time_in_force->seconds_since_1970(); });
    return into != nullptr ? *into = now : now;
}

}  // namespace clamshell::sim
