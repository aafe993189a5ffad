#pragma once

#include <cstdint>

namespace clamshell {

/// `codemaker` is Master with the roles reversed: "You set the code".
enum class GameKind : std::uint8_t { master, pairs, codemaker };
inline constexpr int game_kinds = 3;

}  // namespace clamshell
