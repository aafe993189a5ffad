#pragma once

#include <span>

#include "core/base/fixed_vector.hpp"
#include "core/games/master/solver/code_splitter.hpp"
#include "core/games/master/solver/sample.hpp"

namespace clamshell::master {

struct ListedGuess {
    int rating = 0;
    std::uint32_t fingerprint = 0;
    Code guess;
};

/// The best first, and only one of those that give each reply to as many codes.
using Shortlist = FixedVector<ListedGuess, 64>;
/// Moves one up to its place among those before it.
void promote(Shortlist& list, int index);

/// Finds guesses that split some codes well, judging by the sizes of the parts.
class GuessFinder {
public:
    /// With no more codes than this, each of them is rated as a guess.
    static constexpr int always_rated = 20;

    /// Takes an even sample of at most `most` of the codes.
    void lay_out(CodeSpace space, std::span<const Code> codes, int most, Work& work);

    /// The list will hold up to `length` guesses. With no `climbs`, only the codes themselves are rated.
    void start_listing(Shortlist& list, int length, int climbs);
    /// Rates the codes themselves, and then improves guesses a step at a time. True when it is done.
    bool list(const CodeSplitter::Weights& weights, Work& work);
    /// Roughly what one climb costs.
    Work climb_price() const;

    /// Goes through every guess after `cursor`, which starts empty, and stops at one that rates below
    /// `limit`. False if `work` runs out first, or if there is none, which leaves `cursor` empty.
    bool sweep(Code& cursor, int limit, const CodeSplitter::Weights& weights, Work& work);
    Work sweep_price() const;

private:
    void note(Code guess, int rating, Work& work);
    void start_climb(const CodeSplitter::Weights& weights, Work& work);
    void climb(const CodeSplitter::Weights& weights, Work& work);
    /// The colours for a place that follows the balls of `beginning`.
    ColourSet choices_after(Code beginning) const;
    Code next_guess(Code guess) const;

    CodeSpace space_;
    FixedVector<Code, CodeSplitter::capacity> codes_;
    ColourSet ruled_out_ = 0;  ///< They all score alike, so the lowest stand for the rest.
    CodeSplitter splitter_;

    Shortlist* list_ = nullptr;
    int length_ = 0;
    int to_rate_ = 0;  ///< Of the codes themselves,
    int rated_ = 0;    ///< and how many have been.
    int climbs_left_ = 0;
    bool has_climbed_ = false;
    QuickRandom random_;
    int rating_ = 0;      ///< Of the held guess.
    int steps_left_ = 0;  ///< The places to try before the climb has reached its top.
    int place_ = 0;
};

}  // namespace clamshell::master
