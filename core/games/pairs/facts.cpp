#include "core/games/pairs/facts.hpp"

#include "core/games/pairs/help.hpp"
#include "core/games/pairs/views/faces.hpp"

namespace clamshell::pairs {

using namespace shell;

namespace {

constexpr std::array pace_names{"Slow", "Normal", "Fast"};
constexpr std::array pace_note{"In Pairs: how long each of the computer's cards is shown."};
constexpr std::array<Setting, 2> pairs_settings{{
    {"Card faces", face_names, static_cast<int>(Faces::automatic), face_limits},
    {"Computer's pace", pace_names, 1, pace_note},
}};

constexpr Command first_pairs{"For a child", ui::Shortcut::plain('F'), ui::Symbol::smile};
constexpr Command daily_pairs{"Daily Pairs", ui::Shortcut::plain('T')};

constexpr Measure by_moves{.heading = "Pairs, ",
                           .best = "Fewest moves",
                           .axis = "Games won, by per cent over par",
                           .label_step = percent_over_par_per_bin,
                           .last_bin_takes_the_rest = true};
constexpr Measure by_lead{.heading = "Pairs against: ",
                          .best = "Largest lead",
                          .axis = "Games, by your per cent of the pairs",
                          .bins = 11,
                          .label_step = 10,
                          .more_is_better = true};

/// Each board played alone, and then each computer.
constexpr std::array<Category, 12> pairs_categories{{
    {preset_names[0], &by_moves, 9},
    {preset_names[1], &by_moves, 10},
    {preset_names[2], &by_moves, 11},
    {preset_names[3], &by_moves, 0},
    {preset_names[4], &by_moves, 1},
    {preset_names[5], &by_moves, 2},
    {preset_names[6], &by_moves, 3},
    {preset_names[7], &by_moves, 4},
    {opponent_names[2], &by_lead, 8},
    {opponent_names[3], &by_lead, 5},
    {opponent_names[4], &by_lead, 6},
    {opponent_names[5], &by_lead, 7},
}};

constexpr std::array<Option, 1> pairs_options{{
    {"board", Option::Kind::rows_and_columns, "an even board, 2x2 to 12x13 (default 4x5)", min_side, max_rows,
     max_cols, "RxC"},
}};

Choice choose_pairs(std::span<const OptionValue> values) {
    const Board board{values[0].number, values[0].columns};
    if (!board.valid()) {
        return {.problem = {"--board needs an even number of cards, and '{}x{}' has {}",
                            {board.rows, board.cols, board.cards()}}};
    }
    return {number_of({board})};
}

}  // namespace

constinit const GameInfo pairs_facts{
    .name = "pairs",
    .number = 1,
    .id_tag = 11,  // Its IDs start with P or Q.
    .play = Command{"Pairs", ui::Shortcut::plain('P')},
    .tagline = "Find matching cards",
    .play_daily = &daily_pairs,
    .tool = &first_pairs,
    .first_setup = number_of({}),
    .can_deal = [](SetupNumber setup, Seed /*seed*/) { return setup_of(setup).valid(); },
    .has_series = [](SetupNumber setup) { return setup_of(setup).opponent == Opponent::person; },
    .help = pairs_help,
    .settings = pairs_settings,
    .categories = pairs_categories,
    .options = pairs_options,
    .choose = choose_pairs,
};

}  // namespace clamshell::pairs
