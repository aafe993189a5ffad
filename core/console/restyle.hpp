#pragma once

#include "core/console/cell.hpp"
#include "core/console/parameters.hpp"

namespace clamshell::console {

/// What the sequence SGR, which ends in `m`, makes of a style.
Style restyled(Style style, const Parameters& codes);

}  // namespace clamshell::console
