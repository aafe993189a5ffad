#include "core/games/master/facts.hpp"

#include "core/games/master/deal.hpp"
#include "core/games/master/help.hpp"

namespace clamshell::master {

using namespace shell;

namespace {

constexpr std::array coach_note{"In Master: counts the codes left and warns of contradictions."};
constexpr std::array<Setting, 1> master_settings{{{"Coach", off_on, 1, coach_note}}};

constexpr Command daily_master{"Daily Master", ui::Shortcut::plain('D')};

constexpr Measure by_turns{.heading = "Master, ",
                           .best = "Fewest turns",
                           .axis = "Games won, by turns taken",
                           .first_label = 1,
                           .mean = "Mean turns"};
constexpr std::array<Category, preset_names.size()> master_categories{{{preset_names[0], &by_turns, 0},
                                                                       {preset_names[1], &by_turns, 1},
                                                                       {preset_names[2], &by_turns, 2},
                                                                       {preset_names[3], &by_turns, 3}}};

constexpr std::array<Option, 5> master_options{{
    {"pegs", Option::Kind::number, "balls in the code, 2 to 6 (default 4)", min_pegs, max_pegs},
    {"colours,colors", Option::Kind::number, "colours, 2 to 10 (default 6); also --colors", min_colours,
     max_colours},
    {"turns", Option::Kind::number, "guesses allowed, 4 to 12 (default 10)", min_turns, max_turns},
    {"no-repeats", Option::Kind::flag, "no colour comes twice"},
    {.names = "secret",
     .kind = Option::Kind::text,
     .help = "deal a game with this code, for a friend",
     .value_name = "CODE"},
}};
constexpr std::span<const Option> board_options = std::span(master_options).first(4);

Choice choose_board(std::span<const OptionValue> values) {
    const Setup classic;
    const Setup setup{{values[0].number_or(classic.space.pegs), values[1].number_or(classic.space.colours),
                       !values[3].given},
                      values[2].number_or(classic.turns)};
    if (!setup.valid()) {
        return {.problem = {
                    "--no-repeats needs at least as many colours as pegs, and {} colours cannot fill {} pegs",
                    {setup.space.colours, setup.space.pegs}}};
    }
    return {number_of(setup)};
}

/// The host gives the secret as a digit for each ball. Without --pegs, its length gives the number.
Choice choose_master(std::span<const OptionValue> values) {
    if (!values[4].given) {
        return choose_board(values);
    }
    const int pegs = static_cast<int>(values[4].text.size());
    Code secret;
    int highest = 0;
    for (int place = 0; place < std::min(pegs, max_pegs); ++place) {
        secret.set(place, colour_of_digit(values[4].text[place] - '0'));
        highest = std::max(highest, secret[place]);
    }
    if (pegs < min_pegs || pegs > max_pegs) {
        return {.problem = {"--secret has {} ball{s}, and a code has {} to {}", {pegs, min_pegs, max_pegs}}};
    }
    if (pegs != values[0].number_or(pegs)) {
        return {.problem = {"--secret has {} balls, but --pegs is {}", {pegs, values[0].number}}};
    }
    const Choice board = choose_board(std::array{OptionValue{true, pegs}, values[1], values[2], values[3]});
    const Setup setup = setup_of(board.setup);
    if (!board.problem.empty()) {
        return board;
    }
    if (highest > setup.space.colours) {
        return {.problem = {"--secret has colour {}, but the board has {} colours; add --colours {}",
                            {highest, setup.space.colours, highest}}};
    }
    if (flaw_in(secret, setup.space) != Flaw::none) {
        return {.problem = "--secret has a colour twice, which --no-repeats forbids"};
    }
    return {number_of(setup, Origin::person), seed_carrying(secret)};
}

bool is_board(SetupNumber setup, Seed seed) {
    return setup_of(setup).valid() && (origin_of(setup) == Origin::chance ||
                                       flaw_in(secret_carried_by(seed), setup_of(setup).space) == Flaw::none);
}

}  // namespace

GameId id_carrying(Code secret, const Setup& setup) {
    return {&master_facts, number_of(setup, Origin::person), seed_carrying(secret)};
}

constinit const GameInfo master_facts{
    .name = "master",
    .number = 0,
    .id_tag = 10,  // Its IDs start with M or N.
    .play = Command{"Master", ui::Shortcut::plain('M')},
    .tagline = "Break the code",
    .play_daily = &daily_master,
    .tool = &set_secret,
    .look_back = &open_review,
    .first_setup = number_of({}),
    .can_deal = is_board,
    .help = master_help,
    .settings = master_settings,
    .categories = master_categories,
    .options = master_options,
    .choose = choose_master,
};

constinit const GameInfo codemaker_facts{
    .name = "codemaker",
    .number = 2,
    .play = Command{"You set the code", ui::Shortcut::plain('Y')},
    .tagline = "The computer guesses",
    .first_setup = number_of({}),
    .can_deal = is_board,
    .help = codemaker_help,
    .options = board_options,
    .choose = choose_board,
};

constinit const GameInfo helper_facts{
    .name = "helper",
    .number = 3,
    .play = Command{"Board helper", ui::Shortcut::plain('B')},
    .tagline = "For a real board",
    .first_setup = number_of({}),
    .can_deal = is_board,
    .help = helper_help,
    .options = board_options,
    .choose = choose_board,
};

}  // namespace clamshell::master
