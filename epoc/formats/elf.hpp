#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "epoc/formats/bytes.hpp"

namespace clamshell::epoc {

/// Most of a file is debug information, which is not read.
inline constexpr std::size_t max_elf_size = 256 << 20;

struct ElfRelocation {
    std::uint32_t address = 0;
    std::uint32_t type = 0;
    std::size_t symbol = 0;  ///< An index into `Elf::symbols`.
};

/// A section that takes up memory in the running program.
struct ElfSection {
    std::string name;
    std::uint32_t address = 0;
    std::uint32_t size = 0;
    Bytes bytes;  ///< Empty if the loader clears the section.
    std::vector<ElfRelocation> relocations;
};

struct ElfSymbol {
    std::string name;
    std::uint32_t value = 0;
    std::uint32_t size = 0;
    std::optional<std::size_t> section;  ///< An index into `Elf::sections`; nothing for a plain number.
    bool is_function = false;
};

/// A linked 32-bit little-endian ARM program, without its debugging information.
struct Elf {
    std::uint32_t entry = 0;
    std::vector<ElfSection> sections;
    std::vector<ElfSymbol> symbols;
};

Elf read_elf(ByteView file);

}  // namespace clamshell::epoc
