#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace clamshell::art {

/// Writes pictures.hpp and pictures.cpp in `folder`; see cmake/pictures.cmake. Throws std::runtime_error.
void bake_program_art(const std::filesystem::path& folder, const std::string& name,
                      const std::filesystem::path& icon, const std::vector<std::filesystem::path>& pngs);

}  // namespace clamshell::art
