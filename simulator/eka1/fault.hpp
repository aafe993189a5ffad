#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <string_view>

namespace clamshell::eka1 {

/// Why the model stopped a program. docs/arm-model.md explains each.
inline constexpr auto reason_names = std::to_array<std::string_view>({
    // The processor and the loader.
    "unknown-import",
    "bad-pointer",
    "unaligned-access",
    "stack-overflow",
    "illegal-instruction",
    "no-interworking",
    "clobbered-register",
    "endless-loop",
    "not-responding",
    // The kernel.
    "bad-handle",
    "bad-descriptor",
    "bad-free",
    "bad-object",
    "no-cleanup-stack",
    "negative-interval",
    "request-pending",
    "stray-signal",
    "deadlock",
    "left-open",
    // The window server.
    "session-moved",
    "already-listening",
    "nothing-signalled",
    "null-client-handle",
    "duplicate-client-handle",
    "bad-bitmap",
    "gc-inactive",
    "gc-already-active",
    "window-already-active",
    "redraw-unanswered",
    "redraw-unpaired",
    "drawing-unflushed",
    "bad-task-name",
    "events-ignored",
    "second-copy",
    // Bitmaps and files.
    "heap-locked",
    "heap-not-locked",
    "stale-bitmap-address",
    "save-at-risk",
    // Other endings.
    "not-modelled",
    "launch-failed",
    "bad-vtable",
    "panic",
    "limit",
    "exit-code",
    "power-cut",
});

/// One of those names. Any other does not compile.
struct Reason {
    consteval Reason(const char* text) : name(text) {
        if (std::find(reason_names.begin(), reason_names.end(), name) == reason_names.end()) {
            throw std::logic_error("not among the reason_names");
        }
    }

    std::string_view name;
};

class Fault : public std::runtime_error {
public:
    Fault(Reason reason, const std::string& detail)
        : std::runtime_error(std::string(reason.name) + ": " + detail) {}

    /// The same fault, with the place in the program added unless it has one.
    Fault at(const std::string& place) const {
        return placed_ ? *this : Fault(what() + (" [" + place + "]"));
    }

private:
    explicit Fault(const std::string& text) : std::runtime_error(text), placed_(true) {}

    bool placed_ = false;
};

inline void require(bool condition, Reason reason, std::string_view detail) {
    if (!condition) {
        throw Fault(reason, std::string(detail));
    }
}

}  // namespace clamshell::eka1
