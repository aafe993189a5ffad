#pragma once

#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace clamshell::sim {

inline std::error_code last_error() {
    return {errno, std::generic_category()};
}

/// Makes a system call again for as long as signals interrupt it.
template <class Call>
auto uninterrupted(Call call) {
    auto result = call();
    while (result < 0 && errno == EINTR) {
        result = call();
    }
    return result;
}

/// Owns a file descriptor.
class Descriptor {
public:
    Descriptor() = default;
    ~Descriptor() { close(); }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    int get() const { return number_; }

    /// Takes what a call such as `open` has just returned, or reports why that failed.
    std::error_code adopt(int number) {
        const std::error_code error = number < 0 ? last_error() : std::error_code{};
        close();
        number_ = number;
        return error;
    }

    std::error_code close() {
        const int number = std::exchange(number_, -1);
        return number >= 0 && ::close(number) != 0 ? last_error() : std::error_code{};
    }

private:
    int number_ = -1;
};

}  // namespace clamshell::sim
