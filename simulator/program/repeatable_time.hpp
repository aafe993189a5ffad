#pragma once

#include "platform/host.hpp"
#include "simulator/screen/device_time.hpp"

namespace clamshell::sim {

/// While it lives, a program's calls of `time` give what they would under --run, so that a seed fixes them.
class RepeatableTime {
public:
    explicit RepeatableTime(Host& host);
    ~RepeatableTime();
    RepeatableTime(const RepeatableTime&) = delete;

    std::int64_t seconds_since_1970() const;

private:
    Host& host_;
    DeviceTime time_;
};

}  // namespace clamshell::sim
