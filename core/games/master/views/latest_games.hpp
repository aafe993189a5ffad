#pragma once

#include "core/games/master/views/review_dialog.hpp"
#include "core/shell/journal.hpp"

namespace clamshell::master {

/// The last games that were counted, as a chart of what each one's choices cost. Each opens its review.
class LatestGames final : public shell::Journal {
public:
    struct Entry {
        Deal deal;
        /// Worked out when it is first wanted, as that takes seconds on a device. A board without marks has
        /// none.
        std::optional<Milliguesses> cost;
    };

    LatestGames(shell::Shell& shell, Solver& solver, ReviewDialog& review)
        : Journal(shell), solver_(solver), review_(review) {}

    std::span<const Entry> entries() const { return entries_.all(); }

    void add(const shell::Deal& deal) override;
    Text summary(int category, bool assisted) const override;
    void write(save::NumberWriter& out) const override;
    void read(save::NumberReader& in) override;

    shell::Actions actions() const override;
    shell::Refusal refusal(const shell::Command& command) const override;
    void run(const shell::Command& command) override;
    void handle_key(Key key) override;
    void handle_tap(int spot) override;
    bool busy() const override { return unjudged() >= 0; }
    void work() override;

    const char* title() const override { return "Latest games of Master"; }
    void draw(ui::Scene& scene, const ui::Layout& layout) const override;
    const shell::Deal* deal_in_view() const override {
        return entries_.empty() ? nullptr : &entries_[selected_].deal;
    }
    void speak(shell::Speech& speech) const override { speech.say(spot_name(selected_)); }
    Text spot_name(int spot) const override;

private:
    /// The latest entry whose cost is yet to be worked out, or -1.
    int unjudged() const;
    /// If the bars would be too narrow to tap, each game is a line of words.
    bool is_chart() const;
    void draw_bar(ui::Scene& scene, Rect column, int index, Milliguesses dearest) const;

    Solver& solver_;
    ReviewDialog& review_;
    FixedVector<Entry, 20> entries_;  ///< The oldest first.
    int selected_ = 0;
};

}  // namespace clamshell::master
