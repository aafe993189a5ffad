#include "simulator/drives/temporary_folder.hpp"

#include <cstdlib>
#include <random>
#include <string>

namespace clamshell::sim {

TemporaryFolder::TemporaryFolder() {
    // Others can write there, so they must not be able to guess the name.
    std::random_device random;
    std::string name = "clamshell";
    for (int words = 0; words < 4; ++words) {
        name += "-" + std::to_string(random());
    }
    const char* const place = std::getenv("TMPDIR");
    path_ = std::filesystem::absolute(place != nullptr && *place != '\0' ? place : "/tmp") / name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code error;
    std::filesystem::remove_all(path_, error);
}

}  // namespace clamshell::sim
