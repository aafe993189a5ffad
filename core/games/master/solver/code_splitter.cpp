#include "core/games/master/solver/code_splitter.hpp"

#include <algorithm>

namespace clamshell::master {
namespace {

constexpr Work entry_price = 190;
constexpr Work guess_price = 150;
constexpr Work word_price = 44;

}  // namespace

void CodeSplitter::start(CodeSpace space, int codes, Work& work) {
    space_ = space;
    size_ = 0;
    words_ = (codes + lanes - 1) / lanes;
    std::fill_n(rows_.begin(), feature_count(space) * words_, 0);
    work -= guess_price + codes * entry_price;
}

void CodeSplitter::add(Code code) {
    const Features features = features_of(space_, code);
    std::uint32_t* const column = &rows_[size_ / lanes];
    const std::uint32_t one = 1U << 8 * (size_++ % lanes);
    for (int place = 0; place < space_.pegs; ++place) {
        column[features.places[place] * words_] += one * space_.pegs;
        column[features.balls[place] * words_] += one;
    }
}

void CodeSplitter::hold(Code guess, Work& work) {
    work -= 2 * guess_price + words_ * word_price;
    held_ = guess;
    balls_ = {};
    std::fill_n(replies_.begin(), words_, 0);
    replies_[words_ - 1] = size_ % lanes == 0 ? 0 : no_reply * 0x0101'0101U << 8 * (size_ % lanes);
    for (int place = 0; place < space_.pegs; ++place) {
        const int colour = guess[place];
        const std::uint32_t* const rights = row(place_feature(space_, place, colour));
        const std::uint32_t* const hits = row(ball_feature(space_, balls_[colour]++, colour));
        for (int word = 0; word < words_; ++word) {
            replies_[word] += rights[word] + hits[word];
        }
    }
}

CodeSplitter::Change CodeSplitter::recolouring(int place, int colour) const {
    const int was = held_[place];
    Code guess = held_;
    guess.set(place, colour);
    return {guess,
            {place_feature(space_, place, was), ball_feature(space_, balls_[was] - 1, was)},
            {place_feature(space_, place, colour), ball_feature(space_, balls_[colour], colour)}};
}

CodeSplitter::Change CodeSplitter::exchange(int place, int other) const {
    Code guess = held_;
    guess.set(place, held_[other]);
    guess.set(other, held_[place]);
    return {guess,
            {place_feature(space_, place, held_[place]), place_feature(space_, other, held_[other])},
            {place_feature(space_, place, guess[place]), place_feature(space_, other, guess[other])}};
}

int CodeSplitter::rate(const Change& change, const Weights& weights, Work& work) {
    work -= rating_price();
    const std::uint32_t* lost = row(change.lost[0]);
    const std::uint32_t* also_lost = row(change.lost[1]);
    const std::uint32_t* gained = row(change.gained[0]);
    const std::uint32_t* also_gained = row(change.gained[1]);
#pragma GCC unroll 64  // A call of memset would cost as much as twelve codes.
    for (std::uint16_t& size : sizes_) {
        size = 0;
    }
    int rating = 0;
    for (const std::uint32_t held : std::span(replies_).first(words_)) {
        const std::uint32_t replies = held - *lost++ - *also_lost++ + *gained++ + *also_gained++;
        rating += weights[sizes_[replies & 0xFF]++];
        rating += weights[sizes_[replies >> 8 & 0xFF]++];
        rating += weights[sizes_[replies >> 16 & 0xFF]++];
        rating += weights[sizes_[replies >> 24]++];
    }
    for (int spare = 0; spare < sizes_[no_reply]; ++spare) {
        rating -= weights[spare];
    }
    return rating - sizes_[win_index(space_.pegs)] * weights[0];
}

Work CodeSplitter::rating_price() const {
    return guess_price + words_ * word_price;
}

std::uint32_t CodeSplitter::fingerprint() const {
    std::uint32_t sum = 0;
    for (const std::uint16_t size : sizes_) {
        sum = sum * 1021 + size;
    }
    return sum;
}

}  // namespace clamshell::master
