#include "simulator/session/native_app.hpp"

#include <vector>

#include "core/frames/frames.hpp"
#include "core/games/list.hpp"
#include "core/shell/reports.hpp"

namespace clamshell::sim {

std::shared_ptr<shell::App> make_app(Host& host, const shell::Launch& launch) {
    return std::make_shared<games::Clamshell>(host, frames::frame_for(host.device().frame), launch);
}

std::string state_line(const shell::App& app) {
    std::vector<char> room(shell::Description::most_bytes);
    shell::Description out(room);
    shell::describe(app, out);
    return std::string(out.json());
}

}  // namespace clamshell::sim
