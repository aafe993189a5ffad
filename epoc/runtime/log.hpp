#pragma once

#include <string_view>

#include "epoc/system/types.hpp"

namespace clamshell::epoc {

/// The drive that the program was installed on.
char own_drive();

/// Adds to NAME.log in the program's folder. The first text of a run takes the place of the last run's.
sys::Status write_to_log(std::string_view text);

}  // namespace clamshell::epoc
