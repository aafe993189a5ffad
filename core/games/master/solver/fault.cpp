#include "core/games/master/solver/fault.hpp"

#include <algorithm>

namespace clamshell::master {
namespace {

constexpr Work pattern_vote_price = 200;
constexpr Work check_price = 50;
constexpr Work vote_price = 320;

constexpr int distance(int a, int b) {
    return a < b ? b - a : a - b;
}

/// How readily a person gives `given` for `truth`, in proportion. One ball misjudged, or the two numbers
/// exchanged, is the usual slip; each further ball is a quarter as likely.
int plausibility(Reply given, Reply truth) {
    const bool exchanged = given.right == truth.wrong && given.wrong == truth.right;
    const int balls = std::max({distance(given.right, truth.right), distance(given.wrong, truth.wrong),
                                distance(given.right + given.wrong, truth.right + truth.wrong)});
    return exchanged ? 64 : 256 >> 2 * std::min(balls, 4);
}

}  // namespace

void FaultSearch::start(CodeSpace space, std::span<const Turn> turns) {
    turns_.assign(turns);
    fewest_misfits_ = turns_.size();
    votes_ = {};
    walk_.start(space, turns_.all(), turns_.size());
    walk_.tolerate(fewest_misfits_);
}

bool FaultSearch::step() {
    for (Work work = slice_work; walk_.next(work);) {
        vote(work);
    }
    return walk_.done();
}

void FaultSearch::vote(Work& work) {
    int misfits = 0;
    for (int turn = 0; turn < turns_.size(); ++turn) {
        misfits += walk_.fits(turn) ? 0 : 1;
    }
    work -= pattern_vote_price + turns_.size() * check_price + misfits * vote_price;
    if (misfits < fewest_misfits_) {
        fewest_misfits_ = misfits;
        walk_.tolerate(misfits);
        votes_ = {};
    }

    const Code secret = walk_.code(0);
    for (int turn = 0; turn < turns_.size(); ++turn) {
        if (!walk_.fits(turn)) {
            const Reply truth = score(turns_[turn].guess, secret);
            votes_[turn] += walk_.weight() * plausibility(turns_[turn].reply, truth);
        }
    }
}

int FaultSearch::turn() const {
    int likeliest = 0;
    for (int turn = 0; turn < turns_.size(); ++turn) {
        likeliest = votes_[turn] >= votes_[likeliest] ? turn : likeliest;
    }
    return likeliest;
}

TurnSet FaultSearch::suspects() const {
    unsigned turns = 0;
    for (int turn = 0; turn < turns_.size(); ++turn) {
        turns |= votes_[turn] > 0 ? 1U << turn : 0;
    }
    return static_cast<TurnSet>(turns);
}

}  // namespace clamshell::master
