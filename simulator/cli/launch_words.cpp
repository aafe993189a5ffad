#include "simulator/cli/launch_words.hpp"

#include <deque>
#include <set>

#include "core/games/list.hpp"
#include "solver/notation.hpp"
#include "terminal/text.hpp"
#include "terminal/usage_error.hpp"

namespace clamshell::sim {
namespace {

using shell::GameInfo;
using shell::Option;

std::string name_of(const Option& option) {
    const std::string names = option.names;
    return names.substr(0, names.find(','));
}

bool has_option(const GameInfo& game, const Option& option) {
    return std::ranges::count(game.options, name_of(option), name_of) > 0;
}

const GameInfo* parse_game(std::string_view text) {
    if (const GameInfo* game = game_named(text)) {
        return game;
    }
    throw UsageError("unknown game " + cited(text) + "; use " + game_names(", ") + ", or put solve first");
}

void parse_rows_and_columns(const Option& option, shell::OptionValue& value) {
    const std::string subject = "--" + name_of(option);
    const std::string lower = lower_case(value.text);
    const std::string_view text = lower;
    for (const std::string_view times : {"x", "×"}) {
        if (const std::size_t middle = text.find(times); middle != std::string_view::npos) {
            value.number = parse_int(subject + ", for its rows,", trimmed(text.substr(0, middle)),
                                     option.least, option.most);
            value.columns =
                parse_int(subject + ", for its columns,", trimmed(text.substr(middle + times.size())),
                          option.least, option.most_columns);
            return;
        }
    }
    throw UsageError(subject + " takes rows and columns, as in 4x13, not " + cited(value.text));
}

void choose_setup(const GivenOptions& given, shell::Launch& launch, std::string& words) {
    std::deque<std::string> texts;
    std::vector<shell::OptionValue> values;
    for (const Option& option : launch.game->options) {
        const std::string name = name_of(option);
        shell::OptionValue& value = values.emplace_back(shell::OptionValue{given.has(name)});
        if (!value.given) {
            continue;
        }
        words += " --" + name;
        if (option.kind == Option::Kind::flag) {
            continue;
        }
        std::string& text = texts.emplace_back(given.text(name).value());
        if (name == "secret") {
            text = solve::read_balls("--secret " + cited(text) + ": ", text,
                                     given.number("pegs", master::min_pegs, master::max_pegs));
        }
        value.text = text;
        if (option.kind == Option::Kind::number) {
            value.number = given.number(name, option.least, option.most).value();
        } else if (option.kind == Option::Kind::rows_and_columns) {
            parse_rows_and_columns(option, value);
        }
        words += " ";
        std::ranges::copy_if(value.text, std::back_inserter(words),
                             [](unsigned char byte) { return byte > ' '; });
    }
    const shell::Choice choice = launch.game->choose(values);
    if (!choice.problem.empty()) {
        throw UsageError(choice.problem.c_str());
    }
    launch.setup = choice.setup;
    launch.seed = choice.seed;
}

/// Returns whether any game's option is given.
bool imply_game(const GivenOptions& given, const GameInfo*& chosen) {
    bool any = false;
    for (const GameInfo* game : games::catalogue) {
        for (const Option& option : game->options) {
            if (!given.has(name_of(option))) {
                continue;
            }
            any = true;
            chosen = chosen != nullptr ? chosen : game;
            if (!has_option(*chosen, option)) {
                throw UsageError("--" + name_of(option) + " is for " + game->name + ", not " + chosen->name);
            }
        }
    }
    return any;
}

}  // namespace

boost::program_options::options_description game_options(unsigned help_width) {
    boost::program_options::options_description group("Choosing a game", help_width);
    std::set<std::string> declared;
    for (const GameInfo* game : games::catalogue) {
        for (const Option& option : game->options) {
            const std::string help = std::string(game->play.label) + ": " + option.help;
            if (!declared.insert(option.names).second) {
                continue;
            }
            if (option.kind == Option::Kind::flag) {
                group.add_options()(option.names, help.c_str());
            } else {
                group.add_options()(option.names, value_called(option.value_name), help.c_str());
            }
        }
    }
    group.add_options()("id", value_called("TEXT"), "start or resume the game with this ID");
    group.add_options()("daily", "today's game of the kind named, or of the first; it resumes if begun");
    group.add_options()("ask", "ask whether to end an unfinished game, as a window does");
    return group;
}

std::string game_names(const std::string& separator) {
    std::string names;
    for (const GameInfo* game : games::catalogue) {
        names += (names.empty() ? "" : separator) + game->name;
    }
    return names;
}

const GameInfo* game_named(std::string_view word) {
    const auto found = std::ranges::find(games::catalogue, lower_case(word), &GameInfo::name);
    return found != games::catalogue.end() ? *found : nullptr;
}

shell::Launch to_launch(const GivenOptions& given, std::string& words) {
    const GameInfo* game = given.bare_word() ? parse_game(*given.bare_word()) : nullptr;
    const bool has_setup = imply_game(given, game);
    const std::optional<std::string> id = given.text("id");
    const bool daily = given.has("daily");
    const std::string option = id ? "--id " + cited(*id) : "--daily";
    if (has_setup && (id || daily)) {
        throw UsageError(option + " decides the game's setup, so it goes without setup options");
    }
    shell::LaunchValues values{.id = id};
    if (game != nullptr) {
        values.game = game->name;
    }
    if (daily) {
        values.daily = "";
    }
    const shell::ParsedLaunch parsed = shell::make_launch(values, games::catalogue);
    if (parsed.problem != nullptr) {
        throw UsageError(option + ": " + parsed.problem);
    }
    shell::Launch launch = parsed.launch;
    words = launch.game != nullptr ? launch.game->name : "";
    if (id) {
        words +=
            std::string(" --id ") + shell::GameId{launch.game, *launch.setup, *launch.seed}.text().c_str();
    } else if (daily) {
        words += " --daily";
    } else if (has_setup) {
        choose_setup(given, launch, words);
    }
    launch.ask_first = given.has("ask");
    return launch;
}

}  // namespace clamshell::sim
