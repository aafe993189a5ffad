#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "simulator/eka1/symbian.hpp"
#include "terminal/detailed_error.hpp"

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
    // The C and C++ runtime.
    "assertion",
    "divide-by-zero",
    "out-of-heap",
    "abort",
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

/// Its details are the list of calls that led to it.
class Fault : public DetailedError {
public:
    Fault(Reason reason, const std::string& detail)
        : DetailedError(std::string(reason.name) + ": " + detail), reason_(reason) {}

    bool is(Reason reason) const { return reason_.name == reason.name; }
    bool has_place() const { return placed_; }

    /// The same fault, with `remark` and the place in the program added to its line.
    Fault at(const std::string& place, const std::string& remark) const {
        return {reason_, what() + remark + " [" + place + "]", true};
    }

    /// The link address of the call that is at fault, if the program named one.
    std::optional<Address> blamed_call;

private:
    Fault(Reason reason, const std::string& text, bool placed)
        : DetailedError(text), reason_(reason), placed_(placed) {}

    Reason reason_;
    bool placed_ = false;
};

inline void require(bool condition, Reason reason, std::string_view detail) {
    if (!condition) {
        throw Fault(reason, std::string(detail));
    }
}

}  // namespace clamshell::eka1
