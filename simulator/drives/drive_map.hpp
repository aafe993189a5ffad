#pragma once

#include <filesystem>
#include <map>

namespace clamshell::sim {

/// The host's folders that stand for drives, by capital letter. One that is missing is made when a program
/// first writes to it.
using DriveMap = std::map<char, std::filesystem::path>;

}  // namespace clamshell::sim
