#pragma once

#include <optional>

#include "core/shell/game_id.hpp"

namespace clamshell::shell {

/// What a command line or a link asks for. With no game, the program opens where it was left.
struct Launch {
    const GameInfo* game = nullptr;      ///< Resumes, or is dealt if none is in progress.
    std::optional<SetupNumber> setup{};  ///< Deals the player's own game afresh.
    std::optional<Seed> seed{};  ///< With a setup, it makes an ID, which opens beside all other deals.

    bool ask_first = false;    ///< Whether to end an unfinished game, in place of setting it aside.
    bool keep_result = false;  ///< The ID of a finished game shows its result, and does not start practice.

    bool daily = false;         ///< Today's game. With no game named, that of the first game which has one.
    std::optional<Date> day{};  ///< With `daily`, the day that a link names in place of today.

    bool wants_game() const { return game != nullptr || daily; }

    static constexpr Launch of(const GameId& id) { return {id.game, id.setup, id.seed}; }
};

/// The values that choose a game, by their names in a command line or a link.
struct LaunchValues {
    std::optional<std::string_view> game{}, id{}, daily{}, date{};
};

/// With a problem, the launch is empty.
struct ParsedLaunch {
    Launch launch{};
    const char* problem = nullptr;  ///< A sentence, which quotes nothing that was read.
    std::string_view culprit{};     ///< The value at fault, if it is only one.
    std::optional<Date> date{};
};

ParsedLaunch make_launch(const LaunchValues& values, Catalogue catalogue);

/// Reads what follows a link's #, and passes over the names that are only for a host.
ParsedLaunch read_link(std::string_view fragment, Catalogue catalogue);

/// Finds an ID or a link in any text. Gives a game or a problem.
ParsedLaunch read_paste(std::string_view text, Catalogue catalogue);

}  // namespace clamshell::shell
