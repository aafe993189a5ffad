#include <stdexcept>

#include "simulator/eka1/run_package.hpp"

namespace clamshell::eka1 {

RunReport run_package(const std::filesystem::path& /*package*/, sim::Console& /*console*/,
                      Storage& /*storage*/, const RunOptions& /*options*/) {
    throw std::runtime_error(
        "this build cannot run ARM packages: install Unicorn 2 (Debian: libunicorn-dev) and build again");
}

}  // namespace clamshell::eka1
