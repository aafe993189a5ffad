#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace clamshell::eka1 {

/// A request that a system call go wrong.
struct CallFailure {
    enum class Manner : std::uint8_t {
        refuse,       ///< The call does nothing and reports `error`, or null if it returns a pointer.
        short_write,  ///< `RFile::Write` stores half of its bytes and returns `error`.
        power_cut,    ///< The battery comes out in mid-call, and what was not flushed is lost.
    };

    std::string call;    ///< As in "RFile::Write".
    int occurrence = 1;  ///< Counted from 1.
    Manner manner = Manner::refuse;
    std::int32_t error = 0;  ///< A Symbian error code. 0 stands for the call's likeliest.
    bool onwards = false;    ///< Every later call fails too.

    bool strikes(std::string_view name, int count) const {
        return name == call && (onwards ? count >= occurrence : count == occurrence);
    }
};

/// Reads `NAME[@N[+]][=HOW]`, where HOW is a negative error code, `short` or `cut`: `RFile::Write@2=-26`.
/// Throws UsageError, with one line that says what is wrong.
CallFailure parse_call_failure(std::string_view text);

}  // namespace clamshell::eka1
