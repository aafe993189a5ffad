#include "core/games/master/review/relabelling.hpp"

#include <algorithm>

namespace clamshell::master {
namespace {

constexpr Work relabelled_guess_price = 350;

}  // namespace

Permutation Permutation::inverse() const {
    Permutation back;
    for (std::size_t place = 0; place < source.size(); ++place) {
        back.source[source[place]] = static_cast<std::uint8_t>(place);
    }
    for (std::size_t colour = 0; colour < rename.size(); ++colour) {
        back.rename[rename[colour]] = static_cast<std::uint8_t>(colour);
    }
    return back;
}

void Relabelling::start(CodeSpace space, std::span<const Turn> turns, ColourSet possible) {
    space_ = space;
    possible_ = possible;
    turns_.assign(turns);
    lowest_.fill(Code(~0U));
    next_ = {};
    done_ = false;
}

bool Relabelling::search(Work& work) {
    while (work > 0 && !done_) {
        try_order(work);
        done_ = !std::next_permutation(next_.source.begin(), next_.source.begin() + space_.pegs);
        for (int turn = 0; done_ && turn < turns_.size(); ++turn) {
            turns_[turn].guess = best_(turns_[turn].guess, space_.pegs);
        }
    }
    return done_;
}

// Colours are named as they are met.
void Relabelling::try_order(Work& work) {
    Permutation labels{next_.source, {}};
    std::uint8_t named = 0;
    const auto name = [&](int colour, ColourSet among) {
        if (labels.rename[colour] == 0 && (among >> colour & 1) != 0) {
            labels.rename[colour] = ++named;
        }
    };
    bool lower = false;
    for (int turn = 0; turn < turns_.size(); ++turn) {
        work -= relabelled_guess_price;
        for (int place = 0; place < space_.pegs; ++place) {
            name(turns_[turn].guess[labels.source[place]], possible_);
        }
        const Code guess = labels(turns_[turn].guess, space_.pegs);
        if (!lower && lowest_[turn] < guess) {
            return;
        }
        lower = lower || guess < lowest_[turn];
        lowest_[turn] = guess;
    }
    for (const ColourSet among : {possible_, ~ColourSet{}}) {
        for (int colour = 1; colour <= max_colours; ++colour) {
            name(colour, among);
        }
    }
    best_ = lower ? labels : best_;
}

}  // namespace clamshell::master
