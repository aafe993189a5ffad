#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/save/state.hpp"
#include "platform/storage.hpp"

// The bytes of Clamshell.sav: a header that every version shares, the payload and its checksum.
namespace clamshell::save {

inline constexpr std::uint32_t format_version = 1;

using Buffer = std::array<std::uint8_t, max_save_size>;

/// The CRC-32 of zlib and PNG.
std::uint32_t crc32(std::span<const std::uint8_t> bytes);

/// Gives the part of `buffer` that it filled.
std::span<const std::uint8_t> encode(const State& state, Buffer& buffer);

enum class Verdict : std::uint8_t { sound, damaged, newer };

/// Leaves `state` as on a first run unless the save is sound.
Verdict decode(std::span<const std::uint8_t> bytes, State& state);

}  // namespace clamshell::save
