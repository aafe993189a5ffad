#pragma once

#include "core/save/numbers.hpp"
#include "core/save/state.hpp"

// The contents of a version 1 save. docs/formats.md lists the fields.
namespace clamshell::save {

void write_payload(NumberWriter& out, const State& state);

/// Fills a fresh `state` by playing the saved moves through the rules. `in` notes anything impossible.
void read_payload(NumberReader& in, State& state);

}  // namespace clamshell::save
