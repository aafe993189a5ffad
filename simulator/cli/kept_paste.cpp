#include "simulator/cli/kept_paste.hpp"

#include "core/games/list.hpp"
#include "simulator/script/value_parsing.hpp"

namespace clamshell::sim {
namespace {

/// Even a mistyped ID is left out, since it may be a password that only looks like one.
std::string text_with_problem(std::string_view problem) {
    constexpr const char* no_id = "(a text without an ID was left out)";
    const std::string too_long(shell::longest_text_with_id + 1, '.');
    for (const char* text :
         {no_id, "(left out)", "UUUUU-UUUUU", "00000-00001", "00000-00000", "MCR9V-Q5945 P0TRZ-016YZ",
          too_long.c_str(), "#game=x", "#date=x", "#daily=x", "#game=helper&daily", "#daily&id=x",
          "#game=x&game=y", "#game=pairs&id=MCR9V-Q5945 P0TRZ-016YZ"}) {
        if (const char* its = shell::read_paste(text, games::catalogue).problem;
            its != nullptr && its == problem) {
            return text;
        }
    }
    return no_id;
}

}  // namespace

std::string kept_paste(std::string_view text) {
    const shell::ParsedLaunch parsed = shell::read_paste(text, games::catalogue);
    if (parsed.problem != nullptr) {
        return text.empty() ? "" : text_with_problem(parsed.problem);
    }
    const shell::Launch& launch = parsed.launch;
    if (launch.setup && launch.seed) {
        return shell::GameId{launch.game, *launch.setup, *launch.seed}.text().c_str();
    }
    return std::string("#game=") + (launch.game != nullptr ? launch.game : games::catalogue.front())->name +
           (launch.daily ? "&daily" : "") + (launch.day ? "&date=" + date_text(*launch.day) : "");
}

}  // namespace clamshell::sim
