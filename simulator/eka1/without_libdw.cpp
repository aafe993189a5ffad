#include <stdexcept>

#include "simulator/eka1/debug_info.hpp"

namespace clamshell::eka1 {

std::unique_ptr<DebugInfo> read_debug_info(const std::filesystem::path& /*elf_file*/) {
    throw std::runtime_error("this build was made without libdw (Debian: libdw-dev)");
}

}  // namespace clamshell::eka1
