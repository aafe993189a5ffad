#include "simulator/cli/game_options.hpp"

#include <iterator>
#include <sstream>

#include "simulator/cli/launch_words.hpp"
#include "simulator/options/common_options.hpp"
#include "terminal/usage_error.hpp"

namespace clamshell::sim {
namespace {

namespace po = boost::program_options;

constexpr std::string_view usage = R"( [options]
       clamshell solve [options]   (see clamshell solve --help)

Plays Master (code breaking), Pairs (Concentration) and Deduce (a puzzle) on a
simulated Communicator or Psion. Games save themselves, and the program opens
where it was left. A named game resumes, unless a setup option is given.
)";

constexpr const char* examples = R"(
Examples:
  clamshell master --pegs 5 --colours 8 --turns 12
  clamshell pairs --board 4x13 --device 9210
  printf 'type 1122\nkey Enter\nstate\n' | clamshell master --headless
)";

po::options_description all_options() {
    po::options_description driving = script_options("Scripts and the ARM build");
    auto add = driving.add_options();
    add("run", value_called("FILE.sis"), "run this ARM package in place of the native core");
    add("fail-call", value_called("CALL"),
        "with --run, fail a system call: NAME[@N[+]][=HOW], as in RFile::Write@2=-26; with + every later "
        "call fails too");

    po::options_description all(help_width);
    all.add(game_options(help_width)).add(simulator_options()).add(driving);
    return all;
}

GivenOptions read_options(const std::vector<std::string>& args, const po::options_description& known) {
    const auto is_game = [](std::string_view word) { return game_named(word) != nullptr; };
    return {"clamshell", with_values_joined(args, {"--id", "--secret"}, is_game), known,
            GivenOptions::BareWord::allowed};
}

}  // namespace

GameOptions parse_game_options(const std::vector<std::string>& args) {
    const GivenOptions given = read_options(args, all_options());
    GameOptions options{to_options(given)};
    if (options.help || options.version) {
        return options;
    }
    options.launch = to_launch(given, options.launch_words);
    options.launch.ask_first |= !options.headless;
    options.package = path_in(given, "run");
    if (!options.drives.empty() && !options.package) {
        throw UsageError("--drive needs --run, since the games use no file but their save");
    }
    if (const auto failure = given.text("fail-call")) {
        if (!options.package) {
            throw UsageError("--fail-call needs --run, since only the ARM build makes system calls");
        }
        options.fail_call = eka1::parse_call_failure(*failure);
    }
    return options;
}

shell::Launch parse_launch(const std::string& line, std::string& words) {
    std::istringstream stream(line);
    const std::vector<std::string> args(std::istream_iterator<std::string>(stream), {});
    return to_launch(read_options(args, game_options(help_width)), words);
}

std::string help_text() {
    std::ostringstream text;
    text << "Usage: clamshell [" << game_names("|") << "]" << usage << all_options()
         << help_notes(" Ctrl+N new game,\nCtrl+E save and exit, ", examples);
    return text.str();
}

}  // namespace clamshell::sim
