#include "core/games/master/solver/code_counter.hpp"

#include <algorithm>

namespace clamshell::master {
namespace {

constexpr Work pattern_price = 40;
constexpr Work turn_price = 34;
constexpr Work pass_price = 15'000;

}  // namespace

void CodeCounter::start(CodeSpace space, std::span<const Turn> turns) {
    const int comparable = space == space_ ? std::min(counted_, static_cast<int>(turns.size())) : 0;
    counted_ = 0;
    while (counted_ < comparable && turns[counted_] == turns_[counted_]) {
        ++counted_;
    }
    space_ = space;
    turns_.assign(turns);
    remaining_[0] = space.size();
    colours_[0] = all_colours(space);
    start_pass();
}

// The first turn leaves the most codes but plays few colours, so it is cheapest counted alone. One more
// pass, bound by the earliest turn not yet counted, then serves all the others.
void CodeCounter::start_pass() {
    counting_ = counted_ == 0 ? std::min(turns_.size(), 1) : turns_.size();
    std::fill(remaining_.begin() + counted_ + 1, remaining_.end(), 0);
    std::fill(colours_.begin() + counted_ + 1, colours_.end(), 0);
    walk_.start(space_, turns_.first(counting_), counted_ + 1);
}

bool CodeCounter::step() {
    for (Work work = slice_work; work > 0 && !done();) {
        if (walk_.next(work)) {
            work -= pattern_price;
            for (int turn = counted_; turn < counting_ && walk_.fits(turn); ++turn) {
                work -= turn_price;
                remaining_[turn + 1] += walk_.weight();
                colours_[turn + 1] |= walk_.colours();
            }
        } else if (walk_.done()) {
            work -= pass_price;
            counted_ = counting_;
            start_pass();
        }
    }
    return done();
}

int CodeCounter::percent() const {
    if (done()) {
        return 100;
    }
    return counted_ == 0 ? walk_.percent() / 4 : 25 + walk_.percent() * 3 / 4;
}

}  // namespace clamshell::master
