#pragma once

#include <fcntl.h>

#include <array>
#include <atomic>

#include "simulator/posix/descriptor.hpp"

namespace clamshell::sim {

/// A flag that `poll` can wait for and a signal handler can raise.
class Latch {
public:
    Latch() {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0) {
            throw std::system_error(last_error(), "cannot make a pipe");
        }
        reader_.adopt(ends[0]);
        writer_.adopt(ends[1]);
        for (const int end : ends) {
            fcntl(end, F_SETFD, FD_CLOEXEC);
        }
    }

    void raise() {
        if (!raised_.exchange(true)) {
            // One byte into an empty pipe cannot fail, and so leaves errno alone.
            [[maybe_unused]] const ssize_t count = write(writer_.get(), "", 1);
        }
    }
    bool raised() const { return raised_; }
    int descriptor() const { return reader_.get(); }

private:
    Descriptor reader_;
    Descriptor writer_;
    std::atomic<bool> raised_ = false;
};

}  // namespace clamshell::sim
