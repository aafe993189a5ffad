#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "epoc/formats/elf.hpp"
#include "epoc/formats/sis.hpp"
#include "epoc/packer/icons.hpp"

namespace clamshell::epoc {

/// Release 5 does not compress.
constexpr std::size_t package_budget(System system) {
    return system == System::r5 ? 384 << 10 : 192 << 10;
}
inline constexpr std::uint32_t stack_budget = 16 << 10;
/// Portable programs put more on it.
inline constexpr std::uint32_t console_stack = 64 << 10;

struct Parts {
    Elf program;
    Elf launcher;
    std::vector<Icon> icons;
    std::optional<std::uint32_t> heap{};  ///< In bytes, in place of the usual.
    std::optional<std::uint32_t> stack{};
};

SisPackage assemble(const Parts& parts, Family family);

/// Refuses a package that comes out larger than `package_budget`.
Bytes write_within_budget(const SisPackage& package, const Compressor& compress);

}  // namespace clamshell::epoc
