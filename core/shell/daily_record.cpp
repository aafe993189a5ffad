#include "core/shell/daily_record.hpp"

namespace clamshell::shell {
namespace {

constexpr Date first_date = *Date::of({1, 1, 1});
constexpr Date last_date = *Date::of({9999, 12, 31});

}  // namespace

Text text_of_date(Date date) {
    const auto [year, month, day] = date.calendar();
    return {"{}{}{}{}-{}{}-{}{}",
            {year / 1000, year / 100 % 10, year / 10 % 10, year % 10, month / 10, month % 10, day / 10,
             day % 10}};
}

void write_date(save::NumberWriter& out, Date date) {
    out.put(date.days - first_date.days);
}

Date read_date(save::NumberReader& in) {
    return {first_date.days + in.take(0, last_date.days - first_date.days)};
}

const DailyRecord::Run* DailyRecord::run_with(Date date) const {
    if (date > latest_) {
        return nullptr;
    }
    for (const Run* run = runs_.end(); run != runs_.begin();) {
        if (--run; run->first.days <= date.days && date.days <= run->last.days) {
            return run;
        }
    }
    return nullptr;
}

std::optional<bool> DailyRecord::won_on(Date date) const {
    const Run* run = run_with(date);
    return run != nullptr ? std::optional(run->won) : std::nullopt;
}

std::uint32_t DailyRecord::days_from(Date first, bool won) const {
    std::uint32_t days = 0;
    for (const Run& run : runs_) {
        for (int day = std::max<int>(run.first.days - first.days, 0);
             day <= run.last.days - first.days && day < 32 && run.won == won; ++day) {
            days |= 1U << day;
        }
    }
    return days;
}

int DailyRecord::wins_around(Date date) const {
    const Run* run = run_with(date);
    return run != nullptr && run->won ? run->last.days - run->first.days + 1 : 0;
}

int DailyRecord::streak(Date today) const {
    const std::optional<bool> won = won_on(today);
    return won == true ? wins_around(today)
                       : (won ? 0 : wins_around({today.days - 1})) + wins_around({today.days + 1});
}

void DailyRecord::add(const Run& run) {
    runs_.push_back(run);
    latest_ = std::max(latest_, run.last);
    longest_ = std::max<int>(longest_, run.won ? run.last.days - run.first.days + 1 : 0);
}

void DailyRecord::note(Date date, bool won) {
    if (won_on(date)) {
        return;
    }
    Run joined{date, date, won};
    for (const int step : {-1, 1}) {
        if (const Run* run = run_with({date.days + step}); run != nullptr && run->won == won) {
            joined = {std::min(joined.first, run->first), std::max(joined.last, run->last), won};
            runs_.erase(static_cast<int>(run - runs_.begin()));
        }
    }
    if (runs_.full()) {
        const bool is_best = runs_[0].won && runs_[0].last.days - runs_[0].first.days + 1 == longest_;
        runs_.erase(is_best ? 1 : 0);
    }
    add(joined);
}

void DailyRecord::note_all_of(const DailyRecord& other) {
    for (const Run& run : other.runs_) {
        for (Date date = run.first; date <= run.last && !runs_.full(); ++date.days) {
            note(date, run.won);
        }
    }
}

void DailyRecord::write(save::NumberWriter& out) const {
    for (const Run& run : runs_) {
        write_date(out, run.first);
        write_date(out, run.last);
        out.put(run.won);
    }
}

void DailyRecord::read(save::NumberReader& in) {
    runs_.clear();
    latest_ = {INT32_MIN};
    longest_ = 0;
    while (in.more() && in.require(!runs_.full())) {
        add({read_date(in), read_date(in), in.take_flag()});
    }
}

}  // namespace clamshell::shell
