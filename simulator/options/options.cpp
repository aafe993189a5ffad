#include "simulator/options/options.hpp"

#include <iterator>
#include <sstream>

#include "simulator/options/launch_words.hpp"
#include "simulator/posix/system.hpp"
#include "simulator/script/command.hpp"
#include "simulator/script/value_parsing.hpp"
#include "terminal/given_options.hpp"
#include "terminal/usage_error.hpp"

namespace clamshell::sim {
namespace {

namespace po = boost::program_options;

constexpr unsigned help_width = 80;
constexpr int max_scale = 16;

constexpr std::string_view usage = R"( [options]
       clamshell solve [options]   (see clamshell solve --help)

Plays Master (code breaking), Pairs (Concentration) and Deduce (a puzzle) on a
simulated Communicator or Psion. Games save themselves, and the program opens
where it was left. A named game resumes, unless a setup option is given.
)";

constexpr std::string_view keys = R"(
Keys: F1-F4 command buttons, F5 help, F10 menu, Esc cancel, Ctrl+N new game,
Ctrl+E save and exit, F11 or Alt+Enter full screen, F12 screenshot.

Script commands, one a line:
)";

constexpr std::string_view closing_notes = R"(
Examples:
  clamshell master --pegs 5 --colours 8 --turns 12
  clamshell pairs --board 4x13 --device 9210
  printf 'type 1122\nkey Enter\nstate\n' | clamshell master --headless

Exit status: 0, or 2 for a wrong option or script line, or 1 for other failures.
)";

po::options_description all_options() {
    po::options_description simulator("The simulator", help_width);
    auto add = simulator.add_options();
    add("device", value_called("NAME"),
        "series80 (640x240, the default); Nokia's 9210, 9210i, 9290, 9300, 9300i or 9500 (640x200); Psion's "
        "5mx (640x240), revo (480x160) or series7 (640x480); "
        "or phone (234x450)");
    add("scale", value_called("N"), "window pixels to one of the device's, 1 to 16");
    add("fullscreen", "fill the display");
    add("bare", "show the screen alone, without the device around it");
    add("seed", value_called("N"), "make every deal repeatable");
    add("date", value_called("YYYY-MM-DD"),
        "today's date (default: the local date, or 2000-01-01 when headless)");
    add("state-dir", value_called("DIR"), "keep the save here (default $XDG_STATE_HOME/clamshell)");
    add("help,h", "show this help");
    add("version", "show the version");

    po::options_description driving("Scripts and the ARM build", help_width);
    auto add_more = driving.add_options();
    add_more("script", value_called("FILE"), "play this script; - is standard input");
    add_more("headless",
             "no window, a virtual clock, and no save unless --state-dir is given; without --script, read "
             "standard input");
    add_more("record", value_called("FILE"), "write what is played as a script");
    add_more("trace", "print each event on standard error, as OPL's GETEVENT32 would report it");
    add_more("run", value_called("FILE.sis"), "run this ARM package in place of the native core");
    add_more("fail-call", value_called("CALL"),
             "with --run, fail a system call: NAME[@N][=HOW], as in RFile::Write@2=-26");

    po::options_description all(help_width);
    all.add(game_options(help_width)).add(simulator).add(driving);
    return all;
}

GivenOptions read_options(const std::vector<std::string>& args, const po::options_description& known) {
    const auto is_game = [](std::string_view word) { return game_named(word) != nullptr; };
    return {"clamshell", with_values_joined(args, {"--id", "--secret"}, is_game), known,
            GivenOptions::BareWord::allowed};
}

std::optional<std::filesystem::path> path_in(const GivenOptions& given, const std::string& option) {
    const std::optional<std::string> text = given.text(option);
    return text ? std::optional(with_home(*text)) : std::nullopt;
}

}  // namespace

Options parse_options(const std::vector<std::string>& args) {
    const GivenOptions given = read_options(args, all_options());
    Options options;
    options.help = given.has("help");
    options.version = given.has("version");
    if (options.help || options.version) {
        return options;
    }

    options.launch = to_launch(given, options.launch_words);
    if (const auto device = given.text("device")) {
        options.device = parse_device(*device);
        options.device_given = true;
    }
    if (const auto seed = given.text("seed")) {
        options.seed = parse_seed("--seed", *seed);
    }
    if (const auto date = given.text("date")) {
        options.date = parse_date("--date", *date);
    }
    options.state_folder = path_in(given, "state-dir");

    options.window.scale = given.number("scale", 1, max_scale);
    options.window.fullscreen = given.has("fullscreen");
    options.window.bare = given.has("bare");

    options.headless = given.has("headless");
    options.launch.ask_first |= !options.headless;
    options.trace = given.has("trace");
    options.script = path_in(given, "script");
    if (options.headless && !options.script) {
        options.script = "-";
    }
    options.record = path_in(given, "record");
    options.package = path_in(given, "run");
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
    text << "Usage: clamshell [" << game_names("|") << "]" << usage << all_options() << keys
         << command_summary() << closing_notes;
    return text.str();
}

}  // namespace clamshell::sim
