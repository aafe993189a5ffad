#include "solver/report.hpp"

#include <algorithm>
#include <charconv>
#include <iomanip>
#include <sstream>

#include "solver/notation.hpp"
#include "terminal/text.hpp"

namespace clamshell::solve {
namespace {

using master::Code;
using Row = std::vector<std::string>;

constexpr int longest_bar = 40;

/// The codes that fit are listed if there are no more than this.
constexpr std::size_t few_codes = 50;
constexpr std::size_t codes_in_a_line = 10;

template <class Items, class Write>
std::string joined(const Items& items, std::string_view separator, const Write& write) {
    std::string text;
    std::string_view before;
    for (const auto& item : items) {
        text += before;
        text += write(item);
        before = separator;
    }
    return text;
}

template <class Items, class Write>
std::string json_array(const Items& items, const Write& write) {
    return '[' + joined(items, ",", write) + ']';
}

std::string json_code(Code code) {
    return '[' + numbers_of(code, ",") + ']';
}

/// A spreadsheet would take 042 for a number, and drop its first ball.
std::string code_cell(const Question& question, Code code) {
    return question.format == Format::csv ? numbers_of(code, " ") : digits_of(code);
}

bool lists_codes(const Question& question) {
    return !question.request.after.empty() && question.codes.size() <= few_codes;
}

/// To four places, or in JSON to as many as it takes.
std::string mean_of(const Question& question, int total) {
    const double mean = total / static_cast<double>(question.codes.size());
    std::array<char, 32> digits{};
    if (question.format == Format::json) {
        return {digits.begin(), std::to_chars(digits.begin(), digits.end(), mean).ptr};
    }
    return {digits.begin(),
            std::to_chars(digits.begin(), digits.end(), mean, std::chars_format::fixed, 4).ptr};
}

/// An object for each answer: the fields that `write` gives, and then the question's.
template <class Result, class Write>
std::string json_report(const Question& question, const std::vector<Answer<Result>>& answers,
                        const Write& write) {
    const master::CodeSpace space = question.request.space;
    const auto object = [&](const Answer<Result>& answer) {
        std::ostringstream text;
        text << '{' << write(answer.result) << R"(,"pegs":)" << space.pegs << R"(,"colours":)"
             << space.colours << R"(,"repeats":)" << std::boolalpha << space.repeats << R"(,"strategy":")"
             << name_of(answer.strategy) << R"(","secrets":)" << question.codes.size();
        if (lists_codes(question)) {
            text << R"(,"codes":)" << json_array(question.codes, json_code);
        }
        return text.str() + '}';
    };
    return (question.compares ? json_array(answers, object) : object(answers.front())) + '\n';
}

std::string heading(const Question& question) {
    const Request& request = question.request;
    std::ostringstream text;
    text << "Board        " << describe(request.space) << ", " << request.space.size() << " secrets\n";
    if (!request.after.empty()) {
        text << "After        "
             << joined(request.after, "  ", [](const master::Turn& turn) { return describe(turn); });
        text << "\nStill fit    " << counted(question.codes.size(), "code");
        for (std::size_t index = 0; lists_codes(question) && index < question.codes.size(); ++index) {
            text << (index % codes_in_a_line == 0 ? "\n             " : " ")
                 << digits_of(question.codes[index]);
        }
        text << '\n';
    }
    text << "Strategy     " << (question.compares ? "all" : name_of(request.strategy));
    if (request.max_turns) {
        text << ", at most " << *request.max_turns << (request.after.empty() ? " turns" : " more turns");
    }
    return text.str() + '\n';
}

/// The first row names the columns. Each is as wide as its widest cell, and all but names are set right.
std::string aligned(const std::vector<Row>& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const Row& row : rows) {
        std::ranges::transform(row, widths, widths.begin(), [](const std::string& cell, std::size_t width) {
            return std::max(cell.size(), width);
        });
    }
    std::ostringstream text;
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            text << (column == 0 ? "" : "  ") << (rows.front()[column] == "Strategy" ? std::left : std::right)
                 << std::setw(static_cast<int>(widths[column])) << row[column];
        }
        text << '\n';
    }
    return text.str();
}

/// No cell holds a comma or a quote.
std::string as_csv(std::vector<Row> rows) {
    std::ranges::transform(rows.front(), rows.front().begin(), lower_case);
    return joined(rows, "", [](const Row& row) { return joined(row, ",", std::identity{}) + '\n'; });
}

/// The rows that `write` gives for each answer, after the name of its strategy if they are compared.
template <class Result, class Write>
std::string row_report(const Question& question, const std::vector<Answer<Result>>& answers, Row columns,
                       const Write& write) {
    std::vector<Row> rows;
    const auto add = [&](std::string_view name, Row row) {
        if (question.compares) {
            row.emplace(row.begin(), name);
        }
        rows.push_back(std::move(row));
    };
    add("Strategy", std::move(columns));
    for (const Answer<Result>& answer : answers) {
        write(answer.result, [&](Row row) { add(name_of(answer.strategy), std::move(row)); });
    }
    return question.format == Format::csv ? as_csv(rows) : heading(question) + '\n' + aligned(rows);
}

std::string totals_in_full(const Question& question, const Tree& tree) {
    const std::vector<int> histogram = histogram_of(tree);
    std::ostringstream text;
    text << heading(question) << (question.request.after.empty() ? "First guess  " : "Next guess   ")
         << digits_of(tree.front().guess) << (tree.front().wins ? "" : ", which cannot be the secret");
    text << "\nTotal        " << total_of(tree);
    text << "\nMean         " << mean_of(question, total_of(tree));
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

std::string totals_side_by_side(const Question& question, const std::vector<Answer<Tree>>& answers) {
    std::size_t worst = 0;
    for (const Answer<Tree>& answer : answers) {
        worst = std::max(worst, histogram_of(answer.result).size());
    }
    Row columns{question.request.after.empty() || question.format == Format::csv ? "First" : "Next", "Total",
                "Mean", "Worst"};
    for (std::size_t guesses = 1; guesses <= worst; ++guesses) {
        columns.push_back("In " + std::to_string(guesses));
    }
    return row_report(question, answers, columns, [&](const Tree& tree, const auto& add) {
        std::vector<int> histogram = histogram_of(tree);
        Row row{code_cell(question, tree.front().guess), std::to_string(total_of(tree)),
                mean_of(question, total_of(tree)), std::to_string(histogram.size())};
        histogram.resize(worst);
        for (const int secrets : histogram) {
            row.push_back(std::to_string(secrets));
        }
        add(row);
    });
}

}  // namespace

std::string report_totals(const Question& question, const std::vector<Answer<Tree>>& answers) {
    if (question.format == Format::json) {
        return json_report(question, answers, [&](const Tree& tree) {
            const std::vector<int> histogram = histogram_of(tree);
            return R"("total":)" + std::to_string(total_of(tree)) + R"(,"worst":)" +
                   std::to_string(histogram.size()) + R"(,"first":)" + json_code(tree.front().guess) +
                   R"(,"histogram":)" +
                   json_array(histogram, [](int count) { return std::to_string(count); }) + R"(,"mean":)" +
                   mean_of(question, total_of(tree));
        });
    }
    if (question.compares) {
        return totals_side_by_side(question, answers);
    }
    if (question.format == Format::table) {
        return totals_in_full(question, answers.front().result);
    }
    return row_report(question, answers, {"Guesses", "Secrets"}, [](const Tree& tree, const auto& add) {
        int guesses = 0;
        for (const int secrets : histogram_of(tree)) {
            add({std::to_string(++guesses), std::to_string(secrets)});
        }
    });
}

std::string report_games(const Question& question,
                         const std::vector<Answer<std::vector<PlayedTurn>>>& answers) {
    using Game = std::vector<PlayedTurn>;
    if (question.format == Format::json) {
        const auto object = [](const PlayedTurn& played) {
            return R"({"left":)" + std::to_string(played.codes) + R"(,"guess":)" +
                   json_code(played.turn.guess) + R"(,"right":)" + std::to_string(played.turn.reply.right) +
                   R"(,"wrong":)" + std::to_string(played.turn.reply.wrong) + '}';
        };
        return json_report(question, answers, [&](const Game& game) {
            return R"("secret":)" + json_code(game.back().turn.guess) + R"(,"game":)" +
                   json_array(game, object);
        });
    }
    const Row columns{"Turn", "Codes", "Guess", "Right", "Wrong"};
    return row_report(question, answers, columns, [&](const Game& game, const auto& add) {
        std::size_t number = question.request.after.size();
        for (const auto& [turn, codes] : game) {
            add({std::to_string(++number), std::to_string(codes), code_cell(question, turn.guess),
                 std::to_string(turn.reply.right), std::to_string(turn.reply.wrong)});
        }
    });
}

std::string report_ranks(const Question& question,
                         const std::vector<Answer<std::vector<RankedGuess>>>& answers) {
    using Ranking = std::vector<RankedGuess>;
    if (question.format == Format::json) {
        const auto object = [&](const RankedGuess& ranked) {
            return R"({"guess":)" + json_code(ranked.guess) + R"(,"total":)" + std::to_string(ranked.total) +
                   R"(,"mean":)" + mean_of(question, ranked.total) + R"(,"fits":)" +
                   (ranked.probe ? "false}" : "true}");
        };
        return json_report(question, answers, [&](const Ranking& ranking) {
            return R"("rank":)" + json_array(ranking, object);
        });
    }
    const Row columns{"Rank", "Guess", "Total", "Mean", "Fits"};
    return row_report(question, answers, columns, [&](const Ranking& ranking, const auto& add) {
        int number = 0;
        for (const RankedGuess& ranked : ranking) {
            add({std::to_string(++number), code_cell(question, ranked.guess), std::to_string(ranked.total),
                 mean_of(question, ranked.total), ranked.probe ? "no" : "yes"});
        }
    });
}

}  // namespace clamshell::solve
