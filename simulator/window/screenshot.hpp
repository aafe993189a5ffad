#pragma once

#include <filesystem>

#include "platform/surface.hpp"

namespace clamshell::sim {

/// Writes the first of clamshell-1.png, clamshell-2.png... that `folder` lacks, and gives its path.
/// Throws std::runtime_error, naming the file and the cause.
std::filesystem::path save_screenshot(const std::filesystem::path& folder, const Surface& screen);

}  // namespace clamshell::sim
