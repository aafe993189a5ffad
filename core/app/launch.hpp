#pragma once

#include <optional>

#include "core/app/game_id.hpp"

namespace clamshell::app {

/// What the command line asks for. With nothing set, the program opens where it was left.
struct Launch {
    std::optional<GameKind> game{};  ///< Resumes, or is dealt if none is in progress.
    std::optional<master::Setup> master_setup{};
    std::optional<pairs::Board> pairs_board{};
    std::optional<GameId> id{};
};

}  // namespace clamshell::app
