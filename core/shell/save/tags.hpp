#pragma once

#include "core/shell/save/sections.hpp"

// The tags of the sections, and of the parts that the shell writes. docs/formats.md says what each holds.
namespace clamshell::save {

inline constexpr Tag shell_section = 0;

constexpr Tag section_of(int game_number) {
    return 1 + game_number;
}
constexpr Tag daily_section_of(int game_number) {
    return 128 + game_number;
}

namespace shell_parts {
inline constexpr Tag counted_games = 1;
inline constexpr Tag motion = 3;
inline constexpr Tag sound = 5;
inline constexpr Tag deals = 6;
inline constexpr Tag bookmark = 7;
}  // namespace shell_parts

namespace game_parts {
inline constexpr Tag journal = 33;
inline constexpr Tag outcomes = 35;
inline constexpr Tag first_setting = 48;
inline constexpr Tag first_tally = 64;
}  // namespace game_parts

}  // namespace clamshell::save
