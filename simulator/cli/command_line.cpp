#include "simulator/cli/command_line.hpp"

#include <ostream>

#include "simulator/cli/game_options.hpp"
#include "simulator/cli/game_session.hpp"
#include "solver/command.hpp"
#include "terminal/exit_status.hpp"
#include "terminal/text.hpp"

namespace clamshell::sim {

int run_command_line(const std::vector<std::string>& args, std::ostream& out, std::ostream& err) {
    return exit_status_of(err, [&] {
        if (!args.empty() && lower_case(args.front()) == "solve") {
            solve::run_solve_command({args.begin() + 1, args.end()}, out);
            return 0;
        }
        const GameOptions options = parse_game_options(args);
        if (options.help) {
            print(out, help_text());
        } else if (options.version) {
            print(out, "clamshell " CLAMSHELL_VERSION "\n");
        } else if (!GameSession(options, out, err).play()) {
            return 1;
        }
        return 0;
    });
}

}  // namespace clamshell::sim
