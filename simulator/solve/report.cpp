#include "simulator/solve/report.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace clamshell::solve {
namespace {

constexpr int longest_bar = 40;

std::vector<int> first_guess(const Request& request, const Tree& tree) {
    std::vector<int> colours(request.space.pegs);
    for (int place = 0; place < request.space.pegs; ++place) {
        colours[place] = tree.front().guess[place];
    }
    return colours;
}

std::string joined(const std::vector<int>& numbers, std::string_view separator) {
    std::string text;
    for (const int number : numbers) {
        text += text.empty() ? "" : separator;
        text += std::to_string(number);
    }
    return text;
}

}  // namespace

std::string_view name_of(std::optional<master::Heuristic> heuristic) {
    return std::find_if(strategy_names.begin(), strategy_names.end(),
                        [&](const StrategyName& strategy) { return strategy.heuristic == heuristic; })
        ->name;
}

std::string describe(master::CodeSpace space) {
    return std::to_string(space.pegs) + " pegs and " + std::to_string(space.colours) + " colours" +
           (space.repeats ? "" : " without repeats");
}

std::string table_report(const Request& request, const Tree& tree) {
    const std::vector<int> histogram = histogram_of(tree);
    const int total = total_of(tree);
    std::ostringstream text;
    text << "Board        " << describe(request.space) << ", " << request.space.size() << " secrets\n";
    text << "Strategy     " << name_of(request.heuristic);
    if (request.max_turns) {
        text << ", at most " << *request.max_turns << " turns";
    }
    text << "\nFirst guess  " << joined(first_guess(request, tree), " ");
    text << "\nTotal        " << total;
    text << "\nMean         " << std::fixed << std::setprecision(4) << 1.0 * total / request.space.size();
    text << "\nWorst case   " << histogram.size();

    text << "\n\nGuesses  Secrets\n";
    const int most = std::ranges::max(histogram);
    int guesses = 0;
    for (const int secrets : histogram) {
        const int bar = (secrets * longest_bar + most / 2) / most;
        text << std::setw(7) << ++guesses << std::setw(9) << secrets << (bar > 0 ? "  " : "")
             << std::string(bar, '#') << '\n';
    }
    return text.str();
}

std::string json_report(const Request& request, const Tree& tree) {
    const std::vector<int> histogram = histogram_of(tree);
    return R"({"total":)" + std::to_string(total_of(tree)) + R"(,"worst":)" +
           std::to_string(histogram.size()) + R"(,"first":[)" + joined(first_guess(request, tree), ",") +
           R"(],"histogram":[)" + joined(histogram, ",") + "]}\n";
}

}  // namespace clamshell::solve
