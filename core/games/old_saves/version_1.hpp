#pragma once

#include "core/shell/save/sections.hpp"

namespace clamshell::games {

/// Cuts a version 1 payload into sections. It only moves numbers: the games check them as they load.
void upgrade_version_1(save::NumberReader& in, save::SaveWriter& out);

}  // namespace clamshell::games
