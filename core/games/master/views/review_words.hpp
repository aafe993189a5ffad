#pragma once

#include "core/games/master/deal.hpp"
#include "core/games/master/review/review.hpp"

// What the review says, in sentences.
namespace clamshell::master {

/// The one thing that a beginner should know about a turn, which counts from 0. Without marks it
/// is a plain fact. It never spells out a code, as digits would read as a count.
Text lesson_of(const Deal& deal, int turn, const Review& review);

/// The whole game in figures.
Text summary_of(const Deal& deal, const Review& review);

/// For sharing: the pegs and the mark of each guess, and the score. `review` is null if there are no marks.
void write_result(shell::Description& out, const Deal& deal, const Review* review);

Text cost_in_words(const Verdict& verdict);
/// Such as "cost 0.25" or "saved 0.40". A sign would leave it open which way is good.
Text luck_in_words(const Verdict& verdict);

}  // namespace clamshell::master
