#pragma once

#include <optional>

#include "core/base/fixed_vector.hpp"
#include "core/base/text.hpp"
#include "core/shell/save/numbers.hpp"
#include "platform/date.hpp"

namespace clamshell::shell {

/// Such as 2026-12-25.
Text text_of_date(Date date);
void write_date(save::NumberWriter& out, Date date);
Date read_date(save::NumberReader& in);

/// How the first try went on each day. It takes days in any order, so that a wrong clock spoils no streak.
class DailyRecord {
public:
    /// Nothing if that day's game has not been finished.
    std::optional<bool> won_on(Date date) const;
    /// A bit for each of 32 days that was won, or that was lost.
    std::uint32_t days_from(Date first, bool won) const;
    /// The days won in a row, with any that were won ahead. Today breaks it only once it is lost.
    int streak(Date today) const;
    int best_streak(Date today) const { return std::max(longest_, streak(today)); }

    /// Does nothing if the day has been noted.
    void note(Date date, bool won);
    /// As far as there is room.
    void note_all_of(const DailyRecord& other);

    void write(save::NumberWriter& out) const;
    void read(save::NumberReader& in);

private:
    /// Days in a row that went the same way.
    struct Run {
        Date first;
        Date last;
        bool won = false;
    };

    const Run* run_with(Date date) const;
    int wins_around(Date date) const;
    void add(const Run& run);

    /// The one that grew last is last, and the first is the next to be forgotten unless it is the best
    /// streak.
    FixedVector<Run, 512> runs_;
    // Every picture of Home asks about today, and a search of years of runs would slow it.
    Date latest_{INT32_MIN};  ///< No run ends later.
    int longest_ = 0;
};

}  // namespace clamshell::shell
