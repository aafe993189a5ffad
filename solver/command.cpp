#include "solver/command.hpp"

#include <unistd.h>

#include <iostream>
#include <sstream>
#include <utility>

#include "solver/limits.hpp"
#include "solver/notation.hpp"
#include "solver/progress_line.hpp"
#include "solver/report.hpp"
#include "solver/tree_export.hpp"
#include "solver/tree_import.hpp"
#include "terminal/given_options.hpp"
#include "terminal/output.hpp"
#include "terminal/text.hpp"
#include "terminal/usage_error.hpp"

namespace clamshell::solve {
namespace {

namespace po = boost::program_options;

constexpr int most_turns = 99;
constexpr int most_threads = 256;
constexpr int most_width = 10'000;
constexpr int most_ranked = 1'000'000;
constexpr std::chrono::milliseconds progress_pause(500);

constexpr std::string_view usage = R"(Usage: clamshell solve --strategy NAME [options]
       clamshell solve --after TURN [options]
       clamshell solve --check FILE [options]

Plays a strategy for Master against every secret, and prints how many guesses
it takes. A code is its digits, with 0 for the tenth colour.

Strategies:
  first      the lowest code that fits the replies
  knuth      the guess whose worst reply leaves the fewest codes
  expected   the guess that leaves the fewest codes on average
  parts      the guess with the most different replies
  entropy    the guess whose reply tells the most
  optimal    the fewest guesses in all, proved by search; small positions only
  all        each of the above, side by side
  lookahead  plays out the most promising guesses; for large boards

Examples:
  clamshell solve --after 1122=1,0                       what to play next
  clamshell solve --strategy optimal --rank 5            the best openers
  clamshell solve --strategy knuth --secret 3632         one game
  clamshell solve --strategy optimal --tree text         the whole strategy

)";

po::options_description known_options() {
    po::options_description options("Options");
    auto add = options.add_options();
    add("strategy", value_called("NAME"),
        "one of the above; with --after, the best that is quick by default");
    add("check", value_called("FILE"),
        "score the strategy in this file, as --tree json writes it; - is standard input");
    add("width", value_called("N"), "how many guesses lookahead plays out at each turn (default 256)");
    add("pegs", value_called("N"), "balls in the code, 2 to 6 (default 4)");
    add("colours,colors", value_called("N"), "colours, 2 to 10 (default 6); also --colors");
    add("no-repeats", "no colour comes twice in a secret or a guess");
    add("after", po::value<std::vector<std::string>>()->value_name("TURN"),
        "a turn already played, as GUESS=RIGHT,WRONG; repeat it for each turn. Every figure is then about "
        "what is left");
    add("first", value_called("CODE"), "make this the next guess");
    add("max-turns", value_called("N"),
        "always win within N more guesses: optimal plans for it, and the others are checked");
    add("rank", value_called("N"), "list the N best next guesses, one of each class of symmetry");
    add("secret", value_called("CODE"), "show the game that is played against this code");
    add("tree", value_called("FORMAT"), "print the whole strategy, as json, text or dot");
    add("json", "print one line of JSON in place of the table");
    add("csv", "print the histogram or the table for a spreadsheet");
    add("any-size", "take on a position that would be refused as too slow");
    add("threads", value_called("N"), "how many to use (default: one for each core)");
    add("help,h", "show this help");
    return options;
}

void require_one_kind_of_answer(const GivenOptions& given) {
    constexpr std::pair<const char*, const char*> clashes[] = {
        {"json", "csv"}, {"rank", "first"},     {"rank", "secret"}, {"tree", "rank"},  {"tree", "secret"},
        {"tree", "csv"}, {"check", "strategy"}, {"check", "first"}, {"check", "rank"}, {"check", "secret"}};
    for (const auto& [one, other] : clashes) {
        if (given.has(one) && given.has(other)) {
            throw UsageError(std::string("--") + one + " and --" + other + " cannot be used together");
        }
    }
}

/// Empty for all of them.
std::optional<Strategy> strategy_in(const GivenOptions& given, const Question& question) {
    const std::string choices = names_of(strategies) + ", or all to compare them";
    const std::optional<std::string> name = given.text("strategy");
    if (given.has("check")) {
        return Strategy::file;
    }
    if (!name && given.has("after")) {
        const Strategy quick =
            best_quick_strategy(question.request.space, static_cast<int>(question.codes.size()));
        // To rank, lookahead would have to search once for every guess.
        return quick == Strategy::lookahead && given.has("rank") ? Strategy::entropy : quick;
    }
    if (!name) {
        throw UsageError("solve needs a --strategy: " + choices + "; with --after it can choose one itself");
    }
    const std::optional<Strategy> strategy = value_named(strategies, *name);
    if (!strategy && lower_case(*name) != "all") {
        throw UsageError("unknown strategy " + cited(*name) + "; use " + choices);
    }
    return strategy;
}

master::CodeSpace space_in(const GivenOptions& given) {
    master::CodeSpace space;
    space.pegs = given.number("pegs", master::min_pegs, master::max_pegs).value_or(space.pegs);
    space.colours = given.number("colours", master::min_colours, master::max_colours).value_or(space.colours);
    space.repeats = !given.has("no-repeats");
    if (!space.valid()) {
        throw UsageError("--no-repeats needs at least as many colours as pegs, so there is no board of " +
                         describe(space));
    }
    return space;
}

Question question_in(const GivenOptions& given) {
    Question question;
    Request& request = question.request;
    request.space = space_in(given);
    for (const std::string& turn : given.texts("after")) {
        const std::string subject = "turn " + std::to_string(request.after.size() + 1) + ", --after";
        request.after.push_back(read_turn(subject, turn, request.space));
    }
    question.codes = codes_left(request);
    const std::optional<Strategy> strategy = strategy_in(given, question);
    request.strategy = strategy.value_or(request.strategy);
    if (const std::optional<std::string> first = given.text("first")) {
        request.first = read_code("--first", *first, request.space);
    }
    request.max_turns = given.number("max-turns", 1, most_turns);
    request.width = given.number("width", 1, most_width).value_or(request.width);
    if (given.has("width") && (strategy != Strategy::lookahead || !given.has("strategy"))) {
        throw UsageError("--width is only for --strategy lookahead");
    }
    request.any_size = given.has("any-size");
    const int cores = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, most_threads);
    request.threads = given.number("threads", 1, most_threads).value_or(cores);

    using enum Format;
    question.format = given.has("json") ? json : given.has("csv") ? csv : table;
    question.compares = !strategy;
    return question;
}

auto tree_writer_in(const GivenOptions& given, const Question& question) {
    const std::string name = given.text("tree").value_or("");
    const auto writer = value_named(tree_formats, name);
    if (!writer) {
        throw UsageError("--tree takes " + names_of(tree_formats) + ", not " + cited(name));
    }
    if (question.compares) {
        throw UsageError("--tree prints one strategy, so it cannot be used with --strategy all");
    }
    if (given.has("json") && writer != tree_as_json) {
        throw UsageError("--tree " + name + " and --json cannot be used together");
    }
    return *writer;
}

template <class Work>
auto with_progress(const Request& request, const Work& work) {
    if (isatty(STDERR_FILENO) == 0) {
        return work(request, ignore_progress);
    }
    decltype(work(request, ignore_progress)) result;
    with_progress_line(std::cerr, progress_pause,
                       [&](const Progress& progress) { result = work(request, progress); });
    return result;
}

/// In a comparison, a strategy that is refused is left out with a word, unless they all are.
template <class Work>
auto answers_to(const Question& question, const Work& work) {
    Request request = question.request;
    std::vector<Answer<decltype(with_progress(request, work))>> answers;
    std::vector<std::string> refusals;
    for (const auto& [name, strategy] : strategies) {
        if (question.compares ? strategy != Strategy::lookahead : strategy == question.request.strategy) {
            request.strategy = strategy;
            try {
                answers.push_back({strategy, with_progress(request, work)});
            } catch (const UsageError& refusal) {
                if (answers.empty() && strategy == question.request.strategy) {
                    throw;
                }
                refusals.push_back(std::string(name) + " is left out: " + refusal.what());
            }
        }
    }
    for (const std::string& refusal : refusals) {
        complain(std::cerr, refusal);
    }
    return answers;
}

std::string answer(const GivenOptions& given) {
    require_one_kind_of_answer(given);
    const Question question = question_in(given);
    if (const std::optional<std::string> name = given.text("check")) {
        const Tree tree = checked_tree(*name, question);
        return given.has("tree") ? tree_writer_in(given, question)(tree)
                                 : report_totals(question, {{Strategy::file, tree}});
    }
    if (given.has("tree")) {
        return tree_writer_in(given, question)(with_progress(question.request, solve));
    }
    if (const std::optional<int> count = given.number("rank", 1, most_ranked)) {
        const auto list = [count = *count](const Request& request, const Progress& progress) {
            return rank(request, count, progress);
        };
        return report_ranks(question, answers_to(question, list));
    }
    if (const std::optional<std::string> text = given.text("secret")) {
        const master::Code secret = read_code("--secret", *text, question.request.space);
        const auto game = [secret](const Request& request, const Progress& progress) {
            return play(request, secret, progress);
        };
        return report_games(question, answers_to(question, game));
    }
    return report_totals(question, answers_to(question, solve));
}

}  // namespace

void run_solve_command(const std::vector<std::string>& args, std::ostream& out) {
    const GivenOptions given("clamshell solve", with_values_joined(args, {"--after", "--first", "--secret"}),
                             known_options(), GivenOptions::BareWord::refused);
    if (given.has("help")) {
        print(out, (std::ostringstream() << usage << known_options()).str());
        return;
    }
    print(out, answer(given));
}

}  // namespace clamshell::solve
