#include "core/games/master/solver/openings.hpp"

#include <algorithm>

namespace clamshell::master {
namespace {

constexpr Opening all_openings[] = {
#include "core/games/master/solver/openings.inc"
#include "core/games/master/solver/super_openings.inc"
};

}  // namespace

std::span<const Opening> openings_of(CodeSpace space) {
    const auto on_board = [space](const Opening& opening) {
        const Code guess = opening.guess();
        const auto board = static_cast<int>(opening.board_and_guess >> 24);
        return board == (space.repeats ? 16 : 0) + space.colours && guess[space.pegs - 1] != 0 &&
               (space.pegs == max_pegs || guess[space.pegs] == 0);
    };
    const Opening* const first = std::find_if(std::begin(all_openings), std::end(all_openings), on_board);
    return {first, std::find_if_not(first, std::end(all_openings), on_board)};
}

}  // namespace clamshell::master
