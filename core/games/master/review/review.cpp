#include "core/games/master/review/review.hpp"

#include <algorithm>

#include "core/games/master/solver/opening_book.hpp"

namespace clamshell::master {
namespace {

/// An estimated cost below this is within its own error of nothing.
constexpr Milliguesses negligible_cost = 20;
constexpr Milliguesses slip_cost = 200;
constexpr Milliguesses blunder_cost = 500;

constexpr Work review_budget(CodeSpace space) {
    return space.size() <= book_space.size() ? 120'000'000 : 520'000'000;
}

}  // namespace

Milliguesses par_of(CodeSpace space) {
    const std::span<const Opening> openings = openings_of(space);
    return openings.empty() ? estimated_par(space)
                            : mean_of(static_cast<int>(openings.front().total), space.size());
}

void Review::start(const Setup& setup, std::span<const Turn> turns, TurnSet hinted) {
    setup_ = setup;
    turns_.assign(turns);
    hinted_ = hinted;
    to_go_ = par_ = par_of(setup.space);
    turn_ = 0;
    budget_ = review_budget(setup.space);
    verdicts_.clear();
    counter_.start(setup.space, turns);
    phase_ = turns.empty() ? nullptr : &Review::count;
}

bool Review::step() {
    // A verdict ends the slice, since it has yet to be drawn.
    const int judged = verdicts_.size();
    for (Work work = slice_work; work > 0 && !done() && verdicts_.size() == judged;) {
        (this->*phase_)(work);
    }
    return done();
}

Milliguesses Review::cost() const {
    Milliguesses sum = 0;
    for (const Verdict& verdict : verdicts_) {
        sum += verdict.cost;
    }
    return sum;
}

Milliguesses Review::luck() const {
    return par_ + cost() - verdicts_.size() * one_guess - to_go();
}

bool Review::could_win(Code guess) const {
    return !contradicted_turn(guess, setup_.space.pegs, turns_.first(turn_));
}

void Review::count(Work& work) {
    work = 0;
    if (counter_.step()) {
        begin_turn();
    }
}

void Review::start_relabelling(std::optional<Code> guess) {
    FixedVector<Turn, max_turns> turns = turns_;
    turns.truncate(turn_);
    if (guess) {
        turns.push_back({*guess, {}});
    }
    position_.start(setup_.space, turns.all(), counter_.colours(turn_));
}

void Review::begin_turn() {
    if (turn_ > 0 && open_.left_after == open_.left && (!has_guess() || tells_nothing())) {
        close_verdict(to_go_);  // The game stands as it did, and so does this turn's verdict.
        phase_ = has_guess() ? &Review::check_last_turn : nullptr;
        return;
    }
    start_relabelling(has_guess() ? std::optional(turns_[turn_].guess) : std::nullopt);
    phase_ = &Review::relabel;
}

// The first turns have the most codes, and get the most of the budget.
void Review::relabel(Work& work) {
    if (!position_.search(work)) {
        return;
    }
    Search::Request request{setup_.space, position_.turns().first(turn_), budget_ / 3};
    if (has_guess() && !tells_nothing()) {
        request.played = position_.turns().back().guess;
    }
    if (const std::span<const Opening> openings = openings_of(setup_.space);
        turn_ == 0 && !openings.empty()) {
        request.rival = openings.front().guess();
    } else if (openings.empty()) {
        request.budget /= 4;  // It gives no marks.
    }
    search_.start(request);
    phase_ = &Review::search;
}

void Review::search(Work& work) {
    if (!search_.step(work)) {
        return;
    }
    budget_ -= search_.spent();
    take_figures();
    if (!has_guess()) {
        phase_ = nullptr;
        return;
    }
    played_pattern_ = position_.last_pattern();
    start_relabelling(open_.best);
    phase_ = &Review::compare;
}

void Review::take_figures() {
    const auto [best, played, proved] = search_.result();
    const std::span<const Opening> openings = openings_of(setup_.space);
    if (turn_ > 0) {
        // A guess that told nothing has left the game as it stood.
        close_verdict(open_.left_after == open_.left ? to_go_ : search_.mean_of(best));
    }
    if (!has_guess()) {
        return;
    }
    open_ = {.left = left(),
             .left_after = counter_.remaining(turn_ + 1),
             .cost = tells_nothing() ? one_guess : search_.mean_of({{}, played.total - best.total}),
             .best = turn_ == 0 ? best.guess : position_.restore(best.guess),
             .exact = proved || tells_nothing(),
             .at_worst = {played.largest_part, best.largest_part}};
    if (turn_ == 0 && !openings.empty()) {
        const auto own =
            std::find_if(openings.begin(), openings.end(),
                         [guess = played.guess](const Opening& each) { return each.guess() == guess; });
        open_.cost = mean_of(static_cast<int>(own->total - openings.front().total), left());
        open_.best = openings.front().guess();
        open_.exact = !rough();
    }
    open_.at_worst = search_.complete() && !tells_nothing() ? open_.at_worst : std::array<int, 2>{};
}

void Review::compare(Work& work) {
    if (!position_.search(work)) {
        return;
    }
    open_.cost = position_.last_pattern() == played_pattern_ && !tells_nothing() ? 0 : open_.cost;
    // An opening is as good under any labels, and is best known by its lowest.
    open_.best = turn_ == 0 ? position_.last_pattern() : open_.best;
    phase_ = &Review::check_last_turn;
}

void Review::check_last_turn(Work& /*work*/) {
    if (last_turn() && !could_win(open_.best)) {
        search_.start({setup_.space, turns_.first(turn_), budget_ / 3, Search::Aim::win_now});
        phase_ = &Review::find_winner;
    } else {
        end_turn();
    }
}

void Review::find_winner(Work& work) {
    if (search_.step(work)) {
        open_.best = search_.result().best.guess;
        open_.at_worst[1] = search_.complete() ? search_.result().best.largest_part : 0;
        end_turn();
    }
}

void Review::end_turn() {
    open_.mark = mark_for(open_);
    open_.best = open_.mark == Mark::best ? turns_[turn_].guess : open_.best;
    if (wins()) {
        close_verdict(0);
        phase_ = nullptr;
    } else {
        ++turn_;
        begin_turn();
    }
}

void Review::close_verdict(Milliguesses to_go) {
    open_.luck = to_go_ + open_.cost - one_guess - to_go;
    to_go_ = to_go;
    verdicts_.push_back(open_);
}

Mark Review::mark_for(const Verdict& verdict) const {
    // On the last turn a probe loses the game, however it would lower the mean.
    if (last_turn() && !could_win(turns_[turn_].guess)) {
        return Mark::blunder;
    }
    if (verdict.cost < (verdict.exact ? 1 : negligible_cost)) {
        return Mark::best;
    }
    if (verdict.cost < slip_cost || last_turn() || (hinted_ >> turn_ & 1) != 0) {
        return Mark::good;
    }
    return verdict.cost < blunder_cost ? Mark::slip : Mark::blunder;
}

}  // namespace clamshell::master
