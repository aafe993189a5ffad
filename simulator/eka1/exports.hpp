#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "simulator/eka1/symbian.hpp"

namespace clamshell::eka1 {

class Process;

/// `eikon` is EIKCORE on Series 80.
enum class Dll : std::uint8_t { apparc, cone, efsrv, eikon, euser, fbscli, ws32 };

/// r0 to r3, and the word on top of the stack. No function here takes more.
using Arguments = std::array<Word, 5>;

struct Handler {
    Word (*serve)(Process&, const Arguments&);
    bool returns_pointer;
};

/// A function of a system DLL. The table is kept apart from the device program's on purpose: a wrong
/// ordinal there must not be wrong here too.
struct Export {
    Dll dll;
    /// An ordinal; or, if only its place in its class's vtable is known, minus that offset; or else 0.
    int on_series80;
    int on_r5;
    std::string_view name;
    Handler handler;
    Int likeliest_error = error::none;  ///< `none` if the call has no way to report failure.
    bool is_request = false;            ///< It reports through the `TRequestStatus` in r1.

    int number_on(System system) const { return system == System::r5 ? on_r5 : on_series80; }
};

/// A function's place here is that of its entry point.
std::span<const Export> system_exports();
Address entry_point_of(const Export& function, System system);

/// Null if there is none. `dll` is spelled as in an import section, in any letter case.
const Export* find_export(System system, std::string_view dll, std::uint32_t ordinal);
const Export* find_export(System system, Dll dll, std::uint32_t ordinal);
const Export* find_export(std::string_view name);

}  // namespace clamshell::eka1
