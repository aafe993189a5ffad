#include "solver/lookahead.hpp"

#include <algorithm>
#include <set>

namespace clamshell::solve {
namespace {

/// A guess is dropped if its total is above the best by this share of it. This comes from trials on five pegs
/// and eight colours.
constexpr double hopeless_share = 0.003;

struct Round {
    int later_width;  ///< The width at the turns after. A width of 1 plays as `entropy` does.
    int survivors;
};

std::array<Round, 3> rounds_for(int width) {
    const auto share = [width](int divisor) { return (width + divisor - 1) / divisor; };
    return {{{1, share(8)}, {share(16), share(64)}, {width, 1}}};
}

bool is_small(Codes codes) {
    return std::ssize(codes) <= most_exact_codes;
}

}  // namespace

LookaheadSearch::LookaheadSearch(const Board& board, Codes start, int width, ThreadPool& pool)
    : board_(board),
      width_(width),
      pool_(pool),
      entropy_(board, Strategy::entropy, static_cast<int>(start.size())),
      exact_(board, start, pool) {}

master::Code LookaheadSearch::guess(Codes codes, int thread, const Progress& progress) {
    return is_small(codes) ? exact_.best_guess(codes, unlimited_turns, thread, ignore_progress)
                           : choose(codes, width_, thread, progress).guess;
}

LookaheadSearch::Choice LookaheadSearch::choose(Codes codes, int width, int thread,
                                                const Progress& progress) {
    const std::pair key(width, std::vector(codes.begin(), codes.end()));
    if (const std::scoped_lock lock(mutex_); chosen_.contains(key)) {
        return chosen_.at(key);
    }
    std::vector<Choice> choices;
    for (const RatedGuess& rated : entropy_.best_guesses(codes, width)) {
        choices.push_back({impossible, static_cast<int>(choices.size()), rated.guess});
    }
    for (const auto [later_width, survivors] : rounds_for(width)) {
        const bool last = later_width == width;
        if (last || choices.size() > 1) {
            play_out(codes, choices, survivors, later_width, thread, last ? progress : ignore_progress);
        }
    }
    const std::scoped_lock lock(mutex_);
    return chosen_[key] = choices.front();
}

void LookaheadSearch::play_out(Codes codes, std::vector<Choice>& choices, std::size_t keep, int later_width,
                               int thread, const Progress& progress) {
    std::set<Choice> best;
    std::mutex mutex;
    const auto hopeless = [&best] {
        return static_cast<int>(best.begin()->total * (1 + hopeless_share)) + 1;
    };
    const auto cap_for = [&](const Choice& choice) {
        const std::scoped_lock lock(mutex);
        if (best.size() < keep) {
            return best.empty() ? impossible : hopeless();
        }
        // A tie is counted in full if it would win, so that it does not matter which thread finishes first.
        return std::min(hopeless(), best.rbegin()->total + (choice.promise < best.rbegin()->promise ? 1 : 0));
    };
    const int count = static_cast<int>(choices.size());
    std::atomic<std::size_t> played = 0;
    const PartPlayed tell = [&](Codes part) {
        progress(static_cast<double>(played += part.size()) / count / static_cast<double>(codes.size()));
    };
    pool_.for_each(count, thread, [&](int index, int its_thread) {
        Choice choice = choices[index];
        const int cap = cap_for(choice);
        choice.total = total_after(codes, choice.guess, later_width, cap, its_thread, tell);
        if (choice.total < cap) {
            const std::scoped_lock lock(mutex);
            best.insert(choice);
            while (best.size() > keep || best.rbegin()->total >= hopeless()) {
                best.erase(std::prev(best.end()));
            }
        }
    });
    choices.assign(best.begin(), best.end());
}

int LookaheadSearch::total_after(Codes codes, master::Code guess, int later_width, int cap, int thread,
                                 const PartPlayed& tell) {
    Split split;
    board_.split(codes, guess, split);
    if (std::ranges::all_of(split.parts(), is_small, &Split::Part::codes)) {
        return exact_.cost_of(codes, guess, cap, thread);
    }
    // A bound for each part comes first, since the bounds alone rule out most guesses.
    std::vector<int> bounds;
    auto total = static_cast<int>(codes.size());
    for (const Split::Part& part : split.parts()) {
        total += bounds.emplace_back(exact_.best_cost(part.codes, 0, thread));
    }
    for (std::size_t index = 0; index < bounds.size() && total < cap; ++index) {
        const Codes part = split.parts()[index].codes;
        total -= bounds[index];
        if (is_small(part)) {
            total += exact_.best_cost(part, cap - total, thread);
        } else if (later_width > 1) {
            total += choose(part, later_width, thread, ignore_progress).total;
        } else {
            total += total_after(part, entropy_.guess(part), 1, cap - total, thread, [](Codes) {});
        }
        tell(part);
    }
    return total;
}

}  // namespace clamshell::solve
