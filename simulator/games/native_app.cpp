#include "simulator/games/native_app.hpp"

#include <vector>

#include "core/games/list.hpp"

namespace clamshell::sim {

std::shared_ptr<shell::App> make_app(Host& host, const shell::Launch& launch) {
    return std::make_shared<games::Clamshell>(host, launch);
}

std::string state_line(const shell::App& app) {
    std::vector<char> room(shell::Description::most_bytes);
    return std::string(app.report(Report::state, room));
}

}  // namespace clamshell::sim
