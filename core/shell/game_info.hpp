#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "core/base/random.hpp"
#include "core/shell/command.hpp"
#include "core/shell/statistics.hpp"
#include "core/ui/scene.hpp"
#include "platform/date.hpp"
#include "platform/device.hpp"

// All that can be known of a game without playing it.
namespace clamshell::shell {

/// A game's board and rules, in a numbering of its own. An ID has room for `setup_bits` of it.
enum class SetupNumber : std::uint16_t {};
inline constexpr int setup_bits = 11;

/// Each paragraph ends with a line end. A tab parts a key from what it does. In a key, ^ stands for Ctrl.
struct HelpPage {
    const char* title;
    const char* lines;
    Audience audience = Audience::all;
    void (*draw_picture)(ui::Scene& scene, Rect area) = nullptr;  ///< Above the words.
};

inline constexpr std::array<const char*, 2> off_on{"Off", "On"};

/// A line of the settings dialog.
struct Setting {
    const char* label;
    std::span<const char* const> choices;
    int initial;
    std::span<const char* const> notes;  ///< One for each choice, or one for all.
};

/// The choice for each of a game's settings.
using Settings = std::array<int, 4>;

/// A command-line option. The host reads its value and checks the range.
struct Option {
    enum class Kind : std::uint8_t { flag, number, rows_and_columns, text };

    const char* names;  ///< With a comma before any other spelling.
    Kind kind;
    const char* help;
    int least = 0;
    int most = 0;
    int most_columns = 0;
    const char* value_name = "N";
};

struct OptionValue {
    bool given = false;
    int number = 0;  ///< Or the rows.
    int columns = 0;
    std::string_view text{};

    constexpr int number_or(int otherwise) const { return given ? number : otherwise; }
};

/// What a game makes of its options.
struct Choice {
    SetupNumber setup{};
    std::optional<Seed> seed{};
    Text problem{};
};

struct GameInfo {
    const char* name;  ///< On the command line and in the state line.
    /// Picks the game's save section and its stream of seeds, so it never changes and is never reused.
    std::uint8_t number;
    std::optional<std::uint8_t> id_tag{};  ///< Below 16. A game that is not dealt has none.

    Command play;  ///< Its label is the game's title.
    const char* tagline;
    /// For a game whose screen sets `has_daily`.
    const Command* play_daily = nullptr;
    SetupNumber (*daily_setup)(Date date) = nullptr;  ///< Without it, each day's game has the first setup.

    const Command* tool = nullptr;  ///< A small tile at home. The game's screen runs it.
    const Command* look_back =
        nullptr;  ///< Runs when the calendar opens a day, unless the screen refuses it.
    SetupNumber first_setup{};
    bool (*can_deal)(SetupNumber setup, Seed seed) = nullptr;  ///< Needed with an `id_tag`.
    /// Whether "New game" is the next of a series, whoever began it.
    bool (*has_series)(SetupNumber setup) = nullptr;

    std::span<const HelpPage> help{};
    std::span<const Setting> settings{};  ///< Saved by position.
    std::span<const Category> categories{};

    std::span<const Option> options{};
    Choice (*choose)(std::span<const OptionValue> values) = nullptr;  ///< Takes a value for each option.
};

using Catalogue = std::span<const GameInfo* const>;

}  // namespace clamshell::shell
