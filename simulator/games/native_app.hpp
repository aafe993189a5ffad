#pragma once

#include <memory>
#include <string>

#include "core/shell/app.hpp"

namespace clamshell::sim {

/// Clamshell with all of its games, in the frame of the host's device.
std::shared_ptr<shell::App> make_app(Host& host, const shell::Launch& launch = {});

std::string state_line(const shell::App& app);

}  // namespace clamshell::sim
