#pragma once

#include "core/games/master/setup.hpp"
#include "core/shell/game_id.hpp"

namespace clamshell::master {

extern const shell::GameInfo master_facts;
extern const shell::GameInfo codemaker_facts;
extern const shell::GameInfo helper_facts;

inline constexpr shell::Command set_secret{"Set a secret", ui::Shortcut::plain('S')};
inline constexpr shell::Command open_review{"Review", ui::Shortcut::plain('R'), ui::Symbol::lens};

inline constexpr int coach_setting = 0;

/// Who chose the secret.
enum class Origin : std::uint8_t { chance, person };

// IDs hold these numbers, so they never change.
inline constexpr int colour_choices = max_colours - min_colours + 1;
inline constexpr int turn_choices = max_turns - min_turns + 1;
inline constexpr int secret_of_a_person = 1024;

constexpr shell::SetupNumber number_of(const Setup& setup, Origin origin = Origin::chance) {
    const auto& [space, turns] = setup;
    const int shape = (space.pegs - min_pegs) * colour_choices + space.colours - min_colours;
    return static_cast<shell::SetupNumber>((shape * turn_choices + turns - min_turns) * 2 +
                                           (space.repeats ? 0 : 1) +
                                           (origin == Origin::person ? secret_of_a_person : 0));
}

constexpr Origin origin_of(shell::SetupNumber setup) {
    return static_cast<int>(setup) >= secret_of_a_person ? Origin::person : Origin::chance;
}

/// It may not be valid.
constexpr Setup setup_of(shell::SetupNumber setup) {
    const int number = static_cast<int>(setup) % secret_of_a_person;
    const int shape = number / 2 / turn_choices;
    return {{min_pegs + shape / colour_choices, min_colours + shape % colour_choices, number % 2 == 0},
            min_turns + number / 2 % turn_choices};
}

/// The game of Master that has this secret.
shell::GameId id_carrying(Code secret, const Setup& setup);

}  // namespace clamshell::master
