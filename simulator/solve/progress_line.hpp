#pragma once

#include <chrono>
#include <condition_variable>
#include <iosfwd>
#include <mutex>
#include <thread>

namespace clamshell::solve {

/// Once work has gone on for a `pause`, keeps one line of a terminal up to date, and wipes it at the end.
class ProgressLine {
public:
    ProgressLine(std::ostream& terminal, std::chrono::milliseconds pause);
    ~ProgressLine();

    /// Any thread may call it. The line never goes backwards.
    void advance_to(double fraction);

private:
    void draw_until_finished(std::ostream& terminal, std::chrono::milliseconds pause);

    std::mutex mutex_;
    std::condition_variable wake_;
    double fraction_ = 0;
    bool finished_ = false;
    std::thread drawer_;
};

}  // namespace clamshell::solve
