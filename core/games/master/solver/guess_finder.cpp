#include "core/games/master/solver/guess_finder.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace clamshell::master {
namespace {

constexpr Work listing_price = 500;

constexpr ColourSet only_lowest(ColourSet colours) {
    return colours & (0 - colours);
}

int lowest_of(ColourSet colours) {
    int colour = 1;
    while ((colours >> colour & 1) == 0) {
        ++colour;
    }
    return colour;
}

}  // namespace

void promote(Shortlist& list, int index) {
    for (; index > 0 && list[index - 1].rating > list[index].rating; --index) {
        std::swap(list[index - 1], list[index]);
    }
}

void GuessFinder::lay_out(CodeSpace space, std::span<const Code> codes, int most, Work& work) {
    const int all = static_cast<int>(codes.size());
    const int size = std::min(all, most);
    space_ = space;
    random_ = {};
    codes_.clear();
    ruled_out_ = all_colours(space);
    splitter_.start(space, size, work);
    // One from each equal run, so that the sample cannot fall in step with the order of the codes.
    for (int index = 0; index < size; ++index) {
        codes_.push_back(codes[size == all ? index : (index * all + random_.below(all)) / size]);
        splitter_.add(codes_.back());
        ruled_out_ &= ruled_out_ != 0 ? ~colours_of(codes_.back()) : 0;
    }
}

void GuessFinder::start_listing(Shortlist& list, int length, int climbs) {
    list_ = &list;
    list.clear();
    length_ = length;
    to_rate_ = climbs == 0 ? codes_.size() : std::min(codes_.size(), std::max(4 * climbs, always_rated));
    rated_ = steps_left_ = 0;
    climbs_left_ = climbs;
    has_climbed_ = false;
}

bool GuessFinder::list(const CodeSplitter::Weights& weights, Work& work) {
    while (work > 0) {
        // At best a guess tells all the codes apart, and only one of them can win as well.
        const bool own_done = rated_ == to_rate_;
        if (!list_->empty() && (*list_)[0].rating <= (codes_.size() - (own_done ? 0 : 1)) * weights[0]) {
            return true;
        }
        if (!own_done) {
            splitter_.hold(codes_[rated_++ * codes_.size() / to_rate_], work);
            note(splitter_.held(), splitter_.rate(splitter_.no_change(), weights, work), work);
        } else if (steps_left_ > 0) {
            climb(weights, work);
        } else if (climbs_left_-- > 0) {
            start_climb(weights, work);
        } else {
            return true;
        }
    }
    return false;
}

void GuessFinder::note(Code guess, int rating, Work& work) {
    Shortlist& list = *list_;
    if (list.size() == length_ && rating >= list.back().rating) {
        return;
    }
    work -= listing_price;
    const ListedGuess rated{rating, splitter_.fingerprint(), guess};
    if (std::any_of(list.begin(), list.end(),
                    [&rated](const ListedGuess& other) { return other.fingerprint == rated.fingerprint; })) {
        return;
    }
    list.truncate(length_ - 1);
    list.push_back(rated);
    promote(list, list.size() - 1);
}

void GuessFinder::start_climb(const CodeSplitter::Weights& weights, Work& work) {
    splitter_.hold(
        std::exchange(has_climbed_, true) ? codes_[random_.below(codes_.size())] : (*list_)[0].guess, work);
    rating_ = splitter_.rate(splitter_.no_change(), weights, work);
    steps_left_ = 2 * space_.pegs;
    place_ = 0;
}

// Tries each colour in one place, and each exchange with a later place, and takes the best. A change that is
// no better is taken too, as small sets of codes have wide plateaus.
void GuessFinder::climb(const CodeSplitter::Weights& weights, Work& work) {
    const Code held = splitter_.held();
    std::optional<Code> best;
    --steps_left_;
    const auto consider = [&](const CodeSplitter::Change& change) {
        const int rating = splitter_.rate(change, weights, work);
        note(change.guess, rating, work);
        steps_left_ = rating < rating_ ? 2 * space_.pegs : steps_left_;
        if (rating <= rating_) {
            rating_ = rating;
            best = change.guess;
        }
    };
    const ColourSet taken = space_.repeats ? 1U << held[place_] : colours_of(held);
    const ColourSet choices =
        (~ruled_out_ | only_lowest(space_.repeats ? ruled_out_ : ruled_out_ & ~taken)) & ~taken;
    for (int colour = 1; colour <= space_.colours; ++colour) {
        if ((choices >> colour & 1) != 0) {
            consider(splitter_.recolouring(place_, colour));
        }
    }
    for (int other = place_ + 1; other < space_.pegs; ++other) {
        if (held[other] != held[place_]) {
            consider(splitter_.exchange(place_, other));
        }
    }
    if (best) {
        splitter_.hold(*best, work);
    }
    place_ = place_ + 1 < space_.pegs ? place_ + 1 : 0;
}

Work GuessFinder::climb_price() const {
    return 3 * space_.pegs * space_.colours * splitter_.rating_price();
}

ColourSet GuessFinder::choices_after(Code beginning) const {
    const ColourSet free = all_colours(space_) & ~(space_.repeats ? 0 : colours_of(beginning));
    return (free & ~ruled_out_) | only_lowest(free & ruled_out_);
}

Code GuessFinder::next_guess(Code guess) const {
    int place = guess == Code{} ? 0 : space_.pegs - 1;
    ColourSet choices = 0;
    for (; choices == 0 && place >= 0; --place) {
        const ColourSet above = ~ColourSet{1} << guess[place];
        guess.set(place, 0);
        choices = choices_after(guess) & above;
    }
    while (choices != 0 && ++place < space_.pegs) {
        guess.set(place, lowest_of(choices));
        choices = choices_after(guess);
    }
    return guess;
}

bool GuessFinder::sweep(Code& cursor, int limit, const CodeSplitter::Weights& weights, Work& work) {
    const int last = space_.pegs - 1;
    for (bool fresh = true; fresh || work > 0; fresh = false) {
        work -= listing_price / 5;
        const Code before = std::exchange(cursor, next_guess(cursor));
        if (cursor == Code{}) {
            return false;
        }
        const bool alike = !fresh && (before.packed() ^ cursor.packed()) >> 4 * (max_pegs - last) == 0;
        if (!alike) {
            splitter_.hold(cursor, work);
        }
        if (splitter_.rate(alike ? splitter_.recolouring(last, cursor[last]) : splitter_.no_change(), weights,
                           work) < limit) {
            return true;
        }
    }
    return false;
}

Work GuessFinder::sweep_price() const {
    const int colours = space_.colours - std::max(size_of(ruled_out_) - 1, 0);
    return std::min(space_.size(), CodeSpace{space_.pegs, colours, true}.size()) *
           (splitter_.rating_price() + listing_price / 3);
}

}  // namespace clamshell::master
