#include "simulator/solve/command.hpp"

#include <unistd.h>

#include <boost/program_options.hpp>
#include <iostream>
#include <sstream>

#include "simulator/output.hpp"
#include "simulator/solve/progress_line.hpp"
#include "simulator/solve/report.hpp"
#include "simulator/text.hpp"
#include "simulator/usage_error.hpp"
#include "simulator/values.hpp"

namespace clamshell::sim {
namespace {

namespace po = boost::program_options;

constexpr int most_turns = 99;
constexpr int most_threads = 256;
constexpr std::chrono::milliseconds progress_pause(500);

constexpr std::string_view usage = R"(Usage: clamshell solve --strategy NAME [options]

Plays a strategy for Master against every secret, and prints how many guesses
it takes.

Strategies:
  first      the lowest code that fits the replies
  knuth      the guess whose worst reply leaves the fewest codes
  expected   the guess that leaves the fewest codes on average
  parts      the guess with the most different replies
  optimal    the fewest guesses in all, proved by search; small boards only

)";

po::options_description known_options() {
    const auto value = [](const char* name) { return po::value<std::string>()->value_name(name); };
    po::options_description options("Options");
    auto add = options.add_options();
    add("strategy", value("NAME"), "one of the above");
    add("pegs", value("N"), "balls in the code, 2 to 6 (default 4)");
    add("colours,colors", value("N"), "colours, 2 to 10 (default 6); also --colors");
    add("no-repeats", "no colour comes twice in a secret or a guess");
    add("max-turns", value("N"),
        "always win within N guesses: optimal plans for it, and the others are checked");
    add("any-size", "take on a board that would be refused as too slow");
    add("threads", value("N"), "how many to use (default: one for each core)");
    add("json", "print one line of JSON in place of the table");
    add("help,h", "show this help");
    return options;
}

po::variables_map parse(int argc, const char* const* argv) {
    constexpr int exact_names = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
    const std::string advice = "; see clamshell solve --help";
    try {
        const po::options_description known = known_options();
        const po::parsed_options parsed = po::parse_command_line(argc, argv, known, exact_names);
        for (const std::string& word : po::collect_unrecognized(parsed.options, po::include_positional)) {
            throw UsageError("unexpected " + cited(word) + advice);
        }
        po::variables_map given;
        po::store(parsed, given);
        return given;
    } catch (const po::error& error) {
        throw UsageError(error.what() + advice);
    }
}

std::optional<master::Heuristic> strategy_in(const po::variables_map& given) {
    const std::string choices = names_of(solve::strategy_names);
    if (!given.contains("strategy")) {
        throw UsageError("solve needs a --strategy: " + choices);
    }
    const auto& name = given["strategy"].as<std::string>();
    for (const solve::StrategyName& strategy : solve::strategy_names) {
        if (lower_case(name) == strategy.name) {
            return strategy.heuristic;
        }
    }
    throw UsageError("unknown strategy " + cited(name) + "; use " + choices);
}

solve::Request request_in(const po::variables_map& given) {
    const auto number = [&given](const std::string& option, int least, int most) -> std::optional<int> {
        if (!given.contains(option)) {
            return std::nullopt;
        }
        return parse_int("--" + option, given[option].as<std::string>(), least, most);
    };
    master::CodeSpace space;
    space.pegs = number("pegs", master::min_pegs, master::max_pegs).value_or(space.pegs);
    space.colours = number("colours", master::min_colours, master::max_colours).value_or(space.colours);
    space.repeats = !given.contains("no-repeats");
    if (!space.valid()) {
        throw UsageError("--no-repeats needs at least as many colours as pegs, so there is no board of " +
                         solve::describe(space));
    }
    const int cores = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, most_threads);
    return {.space = space,
            .heuristic = strategy_in(given),
            .max_turns = number("max-turns", 1, most_turns),
            .any_size = given.contains("any-size"),
            .threads = number("threads", 1, most_threads).value_or(cores)};
}

solve::Tree solve_with_progress(const solve::Request& request) {
    if (isatty(STDERR_FILENO) == 0) {
        return solve::solve(request);
    }
    solve::ProgressLine line(std::cerr, progress_pause);
    return solve::solve(request, [&line](double fraction) { line.advance_to(fraction); });
}

}  // namespace

int run_solve_command(int argc, const char* const* argv) {
    const po::variables_map given = parse(argc, argv);
    if (given.contains("help")) {
        std::ostringstream help;
        help << usage << known_options();
        print(std::cout, help.str());
        return 0;
    }
    const solve::Request request = request_in(given);
    const solve::Tree tree = solve_with_progress(request);
    print(std::cout, given.contains("json") ? json_report(request, tree) : table_report(request, tree));
    return 0;
}

}  // namespace clamshell::sim
