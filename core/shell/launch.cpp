#include "core/shell/launch.hpp"

#include <algorithm>

#include "core/shell/word_reader.hpp"

namespace clamshell::shell {
namespace {

bool is_any(std::string_view text, std::initializer_list<std::string_view> words) {
    const Text first = WordReader(text).next().letters;
    return std::any_of(words.begin(), words.end(),
                       [&](auto word) { return WordReader(word).next().letters.view() == first.view(); });
}

std::optional<Date> date_in(std::string_view text) {
    WordReader words(text);
    const auto number = [&](int least_digits, int most_digits) {
        const Text digits = words.next().letters;
        int value = digits.size() >= least_digits && digits.size() <= most_digits ? 0 : -1;
        for (const char digit : digits.view()) {
            value = value < 0 || digit > '9' ? -1 : 10 * value + digit - '0';
        }
        return value;
    };
    return Date::of({number(4, 4), number(1, 2), number(1, 2)});
}

}  // namespace

ParsedLaunch make_launch(const LaunchValues& values, Catalogue catalogue) {
    const std::optional<Date> date = values.date ? date_in(*values.date) : std::nullopt;
    const auto refuse = [&](const char* problem, std::string_view culprit = {}) {
        return ParsedLaunch{{}, problem, culprit, date};
    };
    Launch launch{.daily = values.daily && is_any(*values.daily, {"", "1", "true", "yes"})};
    for (const GameInfo* game : catalogue) {
        launch.game = values.game && is_any(*values.game, {game->name}) ? game : launch.game;
    }
    if (values.game && launch.game == nullptr) {
        return refuse("There is no game of that name", *values.game);
    }
    if (values.date && !date) {
        return refuse("That is not a date; write one as YYYY-MM-DD", *values.date);
    }
    if (values.daily && !launch.daily && !is_any(*values.daily, {"0", "false", "no"})) {
        return refuse("Nothing need follow the word daily", *values.daily);
    }
    if (launch.daily && launch.game != nullptr && launch.game->play_daily == nullptr) {
        return refuse("There is no daily game of that kind", launch.game->name);
    }
    launch.day = launch.daily ? date : std::nullopt;
    if (!values.id) {
        return {.launch = launch, .date = date};
    }
    const auto [id, problem] = parse_game_id(*values.id, catalogue);
    if (launch.daily || !id) {
        return refuse(launch.daily ? "The daily game is the same for everyone, so it takes no ID" : problem,
                      *values.id);
    }
    return launch.game != nullptr && launch.game != id->game
               ? refuse("That ID is for another game than the one named", *values.id)
               : ParsedLaunch{.launch = Launch::of(*id), .date = date};
}

ParsedLaunch read_link(std::string_view fragment, Catalogue catalogue) {
    LaunchValues values;
    for (WordReader parts(fragment); !parts.rest().empty();) {
        WordReader part(parts.up_to('&'));
        WordReader names(part.up_to('='));
        const Text first = names.next().letters;
        const Text name = first.view() == "AMP" ? names.next().letters : first;
        const std::string_view given = part.rest();
        for (const auto& [known, value] : {std::pair{"GAME", &values.game},
                                           {"ID", &values.id},
                                           {"DAILY", &values.daily},
                                           {"DATE", &values.date}}) {
            if (name.view() == known && std::exchange(*value, given).value_or(given) != given) {
                return {.problem = "The link gives one name two values", .culprit = given};
            }
        }
    }
    ParsedLaunch parsed = make_launch(values, catalogue);
    parsed.launch.keep_result = true;
    return parsed;
}

// An ID comes before a link, which mail may have broken and a hashtag may look like.
ParsedLaunch read_paste(std::string_view text, Catalogue catalogue) {
    ParsedLaunch parsed = make_launch({.id = text}, catalogue);
    WordReader reader(parsed.problem != nullptr && text.size() <= longest_text_with_id ? text : "");
    for (reader.up_to('#'); !reader.rest().empty(); reader.up_to('#')) {
        const std::string_view rest = reader.rest();
        const ParsedLaunch link =
            read_link({rest.data(), std::min(rest.find_first_of(" \t\r\n"), rest.size())}, catalogue);
        if (link.launch.wants_game() || link.problem != nullptr) {
            return link;
        }
    }
    parsed.launch.keep_result = true;
    return parsed;
}

}  // namespace clamshell::shell
