#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "epoc/formats/e32.hpp"
#include "simulator/eka1/cpu.hpp"

namespace clamshell::eka1 {

/// A program at the instruction where it failed.
struct StoppedProgram {
    const epoc::E32Image& image;
    const Memory& memory;
    Registers registers;
    /// The link address of a call further out, if the program has said that the fault lies there.
    std::optional<Address> blamed_call;

    Address link_address(Address address) const { return address - Memory::code_base + image.code_base; }
    Address place() const { return blamed_call.value_or(link_address(registers[Register::pc])); }
};

/// Lines that give the function, file and line of the fault and of each caller. If `elf_file` cannot give
/// those, they say why, and give link addresses.
std::vector<std::string> list_calls(const StoppedProgram& program, const std::filesystem::path& elf_file);

}  // namespace clamshell::eka1
