#pragma once

#include <cstdint>

namespace clamshell {

enum class Status : std::uint8_t { playing, won, lost };

}  // namespace clamshell
