#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/shell/save/numbers.hpp"

namespace clamshell::shell {

inline constexpr int histogram_bins = 12;
/// A tally that reaches this many games stands still.
inline constexpr int max_games = 999'999;
inline constexpr int max_score = 9'999'999;
inline constexpr int max_categories = 12;

/// How games of one sort are scored and binned.
struct Measure {
    const char* heading;  ///< Goes before the category's name.
    const char* best;
    const char* axis;
    int bins = histogram_bins;
    int first_label = 0;
    int label_step = 1;
    bool last_bin_takes_the_rest = false;
    bool more_is_better = false;
    const char* mean = nullptr;  ///< Names the mean of the games won, where each bin is one score.
};

/// Games that share a tally.
struct Category {
    const char* name;
    const Measure* measure;
    int number;  ///< Its tallies are saved under it, so it never changes.
};

/// A game that is not over counts as lost.
struct Result {
    int category = 0;
    bool counts = true;
    bool assisted = false;
    /// Help that came only once play had begun. It neither saves a streak nor hides a loss.
    bool began_unaided = false;
    bool won = false;
    int score = 0;
    std::optional<int> bin{};

    bool in_assisted_tally() const { return assisted && (won || !began_unaided); }
};

struct Tally {
    int played = 0;
    int won = 0;
    int streak = 0;
    int best_streak = 0;
    int best = 0;  ///< The best score of a game that was won, or 0.
    std::array<int, histogram_bins> histogram{};

    void add(const Result& result, const Measure& measure);
    /// Takes other games, which came before these.
    void add_all(const Tally& earlier, const Measure& measure);

    /// Writes nothing if no game has been played.
    void write(save::NumberWriter& out) const;
    static Tally read(save::NumberReader& in);

    friend bool operator==(const Tally&, const Tally&) = default;
};

/// One game's statistics.
struct Tallies {
    std::array<Tally, 2 * max_categories> all{};  ///< For each category, unaided and then assisted.

    Tally& of(int category, bool assisted) { return all[2 * category + (assisted ? 1 : 0)]; }
    const Tally& of(int category, bool assisted) const { return all[2 * category + (assisted ? 1 : 0)]; }

    void add(const Result& result, const Measure& measure);
    void add_all(const Tallies& earlier, std::span<const Category> categories);

    friend bool operator==(const Tallies&, const Tallies&) = default;
};

}  // namespace clamshell::shell
