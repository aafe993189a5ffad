#pragma once

#include <optional>

#include "core/games/master/deal.hpp"
#include "core/games/master/review/review.hpp"
#include "core/games/master/solver/code_counter.hpp"
#include "core/games/master/solver/fault.hpp"
#include "core/games/master/solver/hint.hpp"

namespace clamshell::master {

inline bool has_marks(const Deal& deal) {
    return has_marks(deal.setup().space);
}

/// The searches are large, and only one view runs them at a time, so the views share one set.
class Solver {
public:
    /// A review that is under way is lost, as it uses the same search.
    void start_hint(const Setup& setup, std::span<const Turn> turns) {
        if (!review_.done()) {
            reviewed_.reset();
        }
        hint.start(setup.space, turns, setup.turns - static_cast<int>(turns.size()));
    }

    /// Keeps whatever has been worked out for the same game.
    Review& review_of(const Deal& deal) {
        if (!is_reviewing(deal)) {
            reviewed_ = deal;
            review_.start(deal.setup(), deal.turns(), deal.hinted());
        }
        return review_;
    }
    bool has_reviewed(const Deal& deal) const { return is_reviewing(deal) && review_.done(); }
    /// That of the game which was last asked for.
    const Review& review() const { return review_; }

    CodeCounter counter;
    HintSearch hint;
    FaultSearch fault;

private:
    bool is_reviewing(const Deal& deal) const {
        return reviewed_ && reviewed_->setup() == deal.setup() && reviewed_->hinted() == deal.hinted() &&
               std::equal(deal.turns().begin(), deal.turns().end(), reviewed_->turns().begin(),
                          reviewed_->turns().end());
    }

    Review review_{hint};
    std::optional<Deal> reviewed_;
};

}  // namespace clamshell::master
