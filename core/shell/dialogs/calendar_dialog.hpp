#pragma once

#include "core/shell/game.hpp"

namespace clamshell::shell {

/// A month of one game's daily games. Choosing a day opens it.
class CalendarDialog final : public View {
public:
    using View::View;

    /// A game that has no daily game stands for the first that has.
    View& showing(Game& game);

    Actions actions() const override;
    Commands commands() const override;
    void run(const Command& command) override;
    void handle_key(Key key) override;
    void handle_tap(int spot) override;
    const char* title() const override { return "Calendar"; }
    void draw(ui::Scene& scene, const ui::Layout& layout) const override;
    void speak(Speech& speech) const override;
    Text spot_name(int spot) const override;

private:
    enum class Standing : std::uint8_t { out_of_reach, not_played, begun, lost, won };

    Standing standing_on(Date date) const;
    Game& next_game() const;
    /// Goes as near to it as there are games.
    void choose(Date date);
    Text heading() const;
    Text streaks() const;
    void draw_month(ui::Scene& scene, Rect area) const;
    void draw_day(ui::Scene& scene, const Rect& cell, Date date, int number) const;

    Game* game_ = nullptr;
    mutable Date today_;  ///< As of the last drawing, since a device is slow to tell the date.
    mutable std::uint32_t won_ = 0, lost_ = 0, begun_ = 0;  ///< A bit for each day, as of that drawing.
    Date chosen_;
    Date first_;  ///< Of its month.
    int month_length_ = 0;
};

}  // namespace clamshell::shell
