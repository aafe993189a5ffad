#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "simulator/eka1/cpu.hpp"

namespace clamshell::eka1 {

struct SourcePlace {
    std::string function;  ///< As the linker knows it. Empty if unknown, as `file` may be.
    std::string file;
    int line = 0;
};

/// What the compiler wrote into an ELF file for debuggers. Each `address` is a link address.
class DebugInfo {
public:
    virtual ~DebugInfo() = default;

    /// The instruction's own place, and then each call by which it was inlined. Never empty.
    virtual std::vector<SourcePlace> places_of(Address address) const = 0;

    /// The registers as they will be when the function that is at `address` returns, with the return address
    /// in lr. Nothing if its frame is not described, or cannot be read.
    virtual std::optional<Registers> unwind(Address address, const Registers& registers,
                                            const Memory& memory) const = 0;
};

/// Throws `std::runtime_error`, with a clause that says why, if libdw is absent or finds nothing in the file.
std::unique_ptr<DebugInfo> read_debug_info(const std::filesystem::path& elf_file);

}  // namespace clamshell::eka1
