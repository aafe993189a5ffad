#include "core/games/master/solver/hint.hpp"

#include <algorithm>

#include "core/games/master/solver/opening_book.hpp"
#include "core/games/master/solver/openings.hpp"

namespace clamshell::master {
namespace {

constexpr Work hint_budget(CodeSpace space) {
    return space == book_space ? 7'000'000 : 38'000'000;
}

}  // namespace

void HintSearch::start(CodeSpace space, std::span<const Turn> turns, int turns_left) {
    using enum Search::Aim;
    space_ = space;
    turns_.assign(turns);
    known_ = space == book_space && turns_left > 1 ? book_guess(turns) : std::nullopt;
    if (const std::span<const Opening> openings = openings_of(space); turns.empty() && !openings.empty()) {
        known_ = openings.front().guess();
    }
    if (!known_) {
        search_.start({space, turns, hint_budget(space),
                       turns_left <= 1   ? win_now
                       : turns_left == 2 ? win_in_two
                                         : fewest_guesses});
    }
}

bool HintSearch::step() {
    Work work = slice_work;
    return known_ || search_.step(work);
}

int HintSearch::percent() const {
    return known_ || search_.done() ? 100 : std::min(search_.spent() / (hint_budget(space_) / 100), 99);
}

std::optional<Hint> HintSearch::result() const {
    if (!known_ && search_.size() == 0) {
        return std::nullopt;
    }
    const Code guess = known_.value_or(search_.result().best.guess);
    return Hint{guess, contradicted_turn(guess, space_.pegs, turns_.all()).has_value()};
}

}  // namespace clamshell::master
