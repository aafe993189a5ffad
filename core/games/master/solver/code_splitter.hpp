#pragma once

#include <array>
#include <cstdint>

#include "core/games/master/code.hpp"
#include "core/games/master/solver/features.hpp"
#include "core/games/master/solver/work.hpp"

namespace clamshell::master {

/// Rates how guesses split some codes into parts, one for each reply. The codes are laid out by feature, a
/// byte each, so a guess is scored against four at a time. It holds one guess's replies, from which those of
/// a guess with one ball changed, or two exchanged, follow quickly.
class CodeSplitter {
public:
    static constexpr int capacity = 512;

    /// What each code adds to the rating, by how many its part had before it.
    using Weights = std::array<int, capacity>;

    struct Change {
        Code guess;
        std::array<int, 2> lost{};  ///< Features.
        std::array<int, 2> gained{};
    };

    /// `add` must follow for each of the codes.
    void start(CodeSpace space, int codes, Work& work);
    void add(Code code);

    void hold(Code guess, Work& work);
    Code held() const { return held_; }

    Change no_change() const { return {held_}; }
    Change recolouring(int place, int colour) const;
    Change exchange(int place, int other) const;

    /// Lower is better. A code that the guess wins adds nothing.
    int rate(const Change& change, const Weights& weights, Work& work);
    Work rating_price() const;
    /// Of the sizes of the parts that `rate` has just found. Guesses that are equal by symmetry share it.
    std::uint32_t fingerprint() const;

private:
    static constexpr int lanes = 4;
    /// The reply of the last word's spare lanes.
    static constexpr int no_reply = reply_indices;

    const std::uint32_t* row(int feature) const { return &rows_[feature * words_]; }

    CodeSpace space_;
    int size_ = 0;
    int words_ = 0;
    Code held_;
    std::array<int, max_colours + 1> balls_{};  ///< Of each colour in the held guess.
    alignas(4) std::array<std::uint16_t, no_reply + 1> sizes_{};
    std::array<std::uint32_t, capacity / lanes> replies_{};
    std::array<std::uint32_t, max_features * capacity / lanes> rows_;
};

}  // namespace clamshell::master
