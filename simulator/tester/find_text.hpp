#pragma once

#include <string_view>

#include "platform/surface.hpp"

namespace clamshell::sim {

/// Whether `text` is somewhere on the screen, in one colour and one of the fonts.
bool has_text(const Surface& screen, std::string_view text);

}  // namespace clamshell::sim
