#include "core/games/master/solver/search.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace clamshell::master {
namespace {

constexpr Work step_price = 150;
constexpr Work scoring_price = 200;
constexpr Work picking_price = 10;
constexpr std::uint32_t golden_ratio = 0x9E37'79B1;
/// Up to this many, the guess that rates best nearly always is.
constexpr int easy_codes = 8;
constexpr Milliguesses no_plan = std::numeric_limits<int>::max();

}  // namespace

struct Search::Round {
    int guesses;  ///< How many it plays out, at most.
    int levels;   ///< The parts of this level are estimated.
    // A part that had all of the codes would get this many tries and climbs. Others get their share.
    int tries;
    int climbs;
    Milliguesses margin;  ///< For each code: how far a part's guess may rate behind its best, and be tried.
    Work price;           ///< Roughly, for each code and guess.
    int share;  ///< It starts on no more guesses once it has spent one in this many of what was left.
};

const Search::Round& Search::round() const {
    static constexpr std::array<Round, proving_round + 1> rounds{{{Shortlist::capacity, 1, 0, 0, 0, 250, 16},
                                                                  {48, 2, 0, 10, 0, 3'000, 3},
                                                                  {24, most_levels, 8, 10, 60, 12'000, 4},
                                                                  {8, most_levels, 40, 30, 100, 20'000, 2},
                                                                  {3, most_levels, 120, 80, 150, 120'000, 1},
                                                                  {1, most_levels, 8, 10, 60, 0, 1}}};
    return rounds[round_];
}

void Search::start(const Request& request) {
    request_ = request;
    spent_ = 0;
    depth_ = round_ = 0;
    // Comparing with a played guess takes a larger sample than finding a good one does.
    sample_.start(request.space, request.turns,
                  std::span(codes_).first(request.played ? most_codes : most_codes / 4));
}

bool Search::step(Work& work) {
    while (work > 0 && depth_ >= 0) {
        const Work before = std::exchange(work, work - step_price);
        if (depth_ == 0) {
            gather(work);
        } else if (Level& level = levels_[depth_ - 1]; level.stage == Stage::opening) {
            open(level, work);
        } else if (level.stage == Stage::listing) {
            level.stage = finder_.list(estimates_, work) ? Stage::choosing : Stage::listing;
            if (depth_ == 1 && level.stage == Stage::choosing) {
                start_round();
            }
        } else if (level.stage == Stage::choosing) {
            choose(level, work);
        } else if (level.stage == Stage::sweeping) {
            sweep(level, work);
        } else if (level.stage == Stage::splitting) {
            split(level, work);
        } else {
            play(level, work);
        }
        spent_ += before - work;
        if (depth_ > 0 && round_ > 0 && spent_ >= request_.budget) {
            levels_[0].proved = false;
            end_round();
        }
    }
    return done();
}

// With two turns left, a part costs the codes that the last guess will miss.
Milliguesses Search::estimate(int codes) const {
    if (request_.aim == Aim::win_in_two || codes == 0) {
        return least(codes);
    }
    return codes * estimated_mean(request_.space, codes * sample_.run());
}

Milliguesses Search::least(int codes) const {
    return std::max(request_.aim == Aim::win_in_two ? codes - 1 : 2 * codes - 1, 0) * one_guess;
}

// On the largest boards a whole walk can cost more than the budget. The lower codes then stand for them all.
void Search::gather(Work& work) {
    const bool overdue = spent_ > request_.budget - request_.budget / 4 && size() > 0 && !request_.played;
    if (!overdue && !sample_.gather(work)) {
        return;
    }
    Milliguesses total = 0;
    for (int codes = 1; codes <= std::min(size() + 3, CodeSplitter::capacity); ++codes) {
        work -= 2 * scoring_price;
        bounds_[codes - 1] = least(codes) - least(codes - 1);
        const Milliguesses before = std::exchange(total, request_.aim == Aim::win_in_two
                                                             ? least(codes)
                                                             : codes * estimated_mean(request_.space, codes));
        estimates_[codes - 1] = total - before;
    }
    levels_[0] = {0, size()};
    laid_out_ = nullptr;
    depth_ = size() > 0 ? 1 : -1;
}

// The parts of a thin sample are too small to search.
bool Search::can_play_out() const {
    return request_.aim == Aim::fewest_guesses && sample_.run() <= (request_.played ? 8 : 1);
}

void Search::start_round() {
    Level& top = levels_[0];
    top = {.size = size(), .stage = Stage::choosing, .tried = request_.played ? -1 : 0};
    top.best.total = no_plan;
    lists_[0].truncate(round().guesses);
    memo_ = {};
    depth_ = 1;
    so_far_ = {.proved = true};
    round_ends_ = spent_ + (request_.budget - spent_) / round().share;
}

// The guesses that were played out go on to the next round, the best first.
void Search::end_round() {
    const Level& top = levels_[0];
    depth_ = -1;
    if (top.tried <= 0) {
        return;  // It was cut too short to be fair.
    }
    result_ = {top.best, so_far_.played, top.proved && so_far_.proved};
    Shortlist& list = lists_[0];
    list.truncate(top.tried);
    for (int sorted = 1; sorted < list.size(); ++sorted) {
        promote(list, sorted);
    }
    if (result_.proved || proving() || request_.rival || request_.aim == Aim::win_now) {
        return;
    }
    const bool plays_out = can_play_out();
    const bool provable = size() <= provable_codes;
    round_ = provable && (round().levels == most_levels || !plays_out) ? proving_round : round_ + 1;
    if (proving() ? provable
                  : plays_out && (complete() || round().levels < most_levels) &&
                        round().price <= (request_.budget - spent_) / (2 * size())) {
        start_round();
    }
}

void Search::lay_out(const Level& level, Work& work) {
    if (std::exchange(laid_out_, &level) != &level) {
        finder_.lay_out(request_.space, std::span(codes_).subspan(level.begin, level.size),
                        CodeSplitter::capacity / (depth_ == 1 ? 1 : 2), work);
    }
}

void Search::open(Level& level, Work& work) {
    lay_out(level, work);
    level.best.total = no_plan;
    level.stage = Stage::listing;
    Shortlist& list = lists_[depth_ - 1];
    if (depth_ > 1) {
        const int share = 1000 * level.size / size();
        const int least_tries = round().tries > 0 && level.size > easy_codes ? 2 : 1;
        finder_.start_listing(list, std::min(least_tries + round().tries * share / 1000, Shortlist::capacity),
                              2 + round().climbs * share / 1000);
    } else if (request_.rival) {
        list.assign(std::array{ListedGuess{.guess = *request_.rival}});
        start_round();
    } else {
        const int affordable = (request_.budget - spent_) / (can_play_out() ? 12 : 2) / finder_.climb_price();
        finder_.start_listing(
            list, Shortlist::capacity,
            request_.aim == Aim::win_now ? 0 : std::clamp(affordable, 1, std::min(size(), 100)));
    }
}

void Search::choose(Level& level, Work& work) {
    const Shortlist& list = lists_[depth_ - 1];
    if (level.tried < 0) {
        try_guess(level, *request_.played);
        return;
    }
    // The first of the list is the best that can win, and none that cannot does better than this.
    const bool unbeatable =
        level.tried > 0 && complete() && level.best.total <= level.size * (one_guess + bounds_[0]);
    const auto is_worth_trying = [&] {
        return depth_ == 1 ? spent_ < round_ends_ || level.tried < 2
                           : list[level.tried].rating <= list[0].rating + round().margin * (level.size + 30);
    };
    if (!unbeatable && level.tried < list.size() && is_worth_trying()) {
        try_guess(level, list[level.tried].guess);
        return;
    }
    if (!unbeatable && proving()) {
        lay_out(level, work);
    }
    const bool sweeps = !unbeatable && proving() && finder_.sweep_price() < request_.budget - spent_;
    level.proved = unbeatable ? level.size <= provable_codes : level.proved && sweeps;
    level.stage = Stage::sweeping;
    if (!sweeps) {
        leave(level);
    }
}

void Search::sweep(Level& level, Work& work) {
    lay_out(level, work);
    if (finder_.sweep(level.swept, level.best.total - level.size * one_guess, bounds_, work)) {
        try_guess(level, level.swept);
    } else if (level.swept == Code{}) {
        leave(level);
    }
}

void Search::try_guess(Level& level, Code guess) {
    level.trial = {guess, level.size * one_guess};
    level.parts = {};
    level.next = 0;
    level.stage = Stage::splitting;
}

void Search::split(Level& level, Work& work) {
    const int pegs = request_.space.pegs;
    for (; level.next < level.size && work > 0; ++level.next) {
        work -= scoring_price;
        const int reply = reply_index(pegs, score(level.trial.guess, codes_[level.begin + level.next]));
        replies_[level.begin + level.next] = static_cast<std::uint8_t>(reply);
        ++level.parts[reply];
    }
    if (level.next < level.size) {
        return;
    }
    work -= 4 * step_price;
    for (const int part : std::span(level.parts).first(win_index(pegs))) {
        level.trial.total += least(part);
        level.trial.largest_part = std::max(level.trial.largest_part, part);
    }
    if (level.trial.largest_part == level.size && complete()) {
        level.trial.total = no_plan;  // It tells nothing.
    }
    level.next = 0;
    level.stage = Stage::playing;
}

void Search::play(Level& level, Work& work) {
    const int win = win_index(request_.space.pegs);
    // At the top, a guess that is close behind must be ranked for the next round.
    const Milliguesses slack = depth_ == 1 && !proving() ? 60 * (level.size + 20) : 0;
    while (level.next < win && level.trial.total - slack < level.best.total) {
        const int reply = level.next++;
        const int part = level.parts[reply];
        if (part <= (complete() ? 2 : 0)) {
            continue;
        }
        if (depth_ < round().levels && part > 2 && level.begin + level.size + part <= std::ssize(codes_) &&
            request_.aim == Aim::fewest_guesses) {
            enter_part(level, reply, work);
            return;
        }
        work -= step_price;
        level.trial.total += estimate(part) - least(part);
        level.proved = level.proved && request_.aim == Aim::win_in_two;
    }
    const bool swept = level.swept != Code{};
    if (level.tried < 0) {
        so_far_ = {.played = level.trial, .proved = level.proved};
    } else if (depth_ == 1 && !swept) {
        lists_[0][level.tried].rating = level.trial.total;
    }
    if (level.trial.total < level.best.total || request_.rival) {
        level.best = level.trial;
    }
    level.tried += swept ? 0 : 1;
    level.stage = swept ? Stage::sweeping : Stage::choosing;
}

void Search::enter_part(Level& level, int reply, Work& work) {
    work -= step_price + picking_price * level.size;
    Level& part = levels_[depth_];
    part = {level.begin + level.size};
    for (int index = level.begin; index < part.begin; ++index) {
        if (replies_[index] == reply) {
            codes_[part.begin + part.size++] = codes_[index];
            part.key = (part.key ^ part.key >> 15) * golden_ratio + codes_[index].packed();
        }
    }
    laid_out_ = laid_out_ == &part ? nullptr : laid_out_;
    ++depth_;
    if (const Remembered& known = memo_for(part); known.key == part.key) {
        part.best.total = known.total;
        part.proved = known.proved;
        leave(part);
    }
}

Search::Remembered& Search::memo_for(const Level& level) {
    return memo_[(level.key * golden_ratio >> 16) % memo_.size()];
}

void Search::leave(const Level& level) {
    if (depth_ == 1) {
        end_round();
        return;
    }
    memo_for(level) = {level.key, level.best.total, level.proved};
    Level& above = levels_[--depth_ - 1];
    above.trial.total += level.best.total - least(level.size);
    above.proved = above.proved && level.proved;
}

}  // namespace clamshell::master
