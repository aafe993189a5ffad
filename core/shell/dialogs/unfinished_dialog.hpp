#pragma once

#include "core/shell/game.hpp"

namespace clamshell::shell {

/// The unfinished deals that have no tile at home, the latest first. Choosing one opens it.
class UnfinishedDialog final : public View {
public:
    using View::View;

    /// Null past the end of the list.
    const DealLabel* deal_at(int index) const;
    /// Opens the deal if there is only one, and else the list.
    void open();

    Actions actions() const override;
    void run(const Command& /*accept*/) override { handle_tap(selected()); }
    void handle_key(Key key) override { move_by(direction_of(key).y + direction_of(key).x * leap); }
    void handle_tap(int spot) override;
    const char* title() const override { return "Unfinished games"; }
    void draw(ui::Scene& scene, const ui::Layout& layout) const override;
    void speak(Speech& speech) const override { speech.say(spot_name(selected())); }
    Text spot_name(int spot) const override;

private:
    static constexpr int leap = 6;

    int count() const;
    Text name_of(const DealLabel& label) const;
    bool is_listed(const DealLabel& label, Date today) const;
    int selected() const { return std::max(std::min(selected_, count() - 1), 0); }
    void move_by(int step) { selected_ = std::max(selected() + step, 0); }

    int selected_ = 0;
};

}  // namespace clamshell::shell
