#pragma once

#include <span>

#include "core/app/description.hpp"
#include "core/base/text.hpp"
#include "core/games/master/open_row.hpp"
#include "core/games/master/setup.hpp"
#include "core/games/master/solver/hint.hpp"

// Setups, codes and replies, as sentences and as fields of the state line.
namespace clamshell::master {

inline constexpr const char* probe_advice =
    "This hint is a probe: it cannot be the code, but its reply tells the most.";
inline constexpr const char* peg_advice =
    "A black peg is a ball in place. A white peg is a ball out of place.";

Text in_words(const Setup& setup);
const char* in_brief(const Setup& setup);
Text in_words(Reply reply);
const char* in_words(const Hint& hint);
/// Such as "1 2 empty 4".
Text in_words(Code code, int pegs);
/// `index` counts from 0.
Text in_words(const Turn& turn, int index, int pegs);
/// Why a row is not a code yet, or null.
const char* complaint_about(Code row, const CodeSpace& space);
/// Such as "1344".
Text in_digits(Code code, int pegs);
/// Why `row` is not the code, given a turn that it contradicts, such as "turn 2 ruled out colour 5".
Text objection_to(Code row, int pegs, const Turn& turn, int index);

void describe_setup(app::Description& out, const Setup& setup);
void describe_code(app::Description& out, const char* key, Code code, int pegs);
void describe_crosses(app::Description& out, const OpenRow& row);
void describe_rows(app::Description& out, std::span<const Turn> turns, int pegs);

}  // namespace clamshell::master
