#pragma once

#include "core/shell/dialogs/unfinished_dialog.hpp"

namespace clamshell::shell {

/// Each game that has a daily game is a large tile, beside one for today's. All else is a small tile.
class HomeScreen final : public Screen {
public:
    using InShell::InShell;

    /// Moves to the tile of the game's open deal.
    void select(const Game& game);

    Actions actions() const override;
    Commands commands() const override;
    void run(const Command& command) override;
    void handle_key(Key key) override;
    void handle_tap(int spot) override;
    const char* title() const override { return "Home"; }
    void indicate(ui::Indicators& indicators) const override;
    void draw(ui::Scene& scene, const ui::Layout& layout) const override;
    void describe(Description& out) const override;
    void speak(Speech& speech) const override;
    Text spot_name(int spot) const override;
    const Deal* deal_in_view() const override;

private:
    static constexpr int max_tiles = 16;

    struct Tile {
        Game* game = nullptr;
        const Command* command = nullptr;
        std::optional<Date> day{};

        bool is_tool() const { return !day && command != &game->info().play; }
    };

    /// They follow the date, so they are found afresh each time.
    FixedVector<Tile, max_tiles> tiles() const;
    int selected() const { return std::min(selected_, tiles().size() - 1); }
    /// Null if the tile has yet to be dealt.
    const DealStore::Entry* deal_of(const Tile& tile) const;
    bool resumes(const Tile& tile) const;
    /// How the game stands, or else what it is.
    Text status_of(const Tile& tile, bool briefly = false) const;
    void draw_tile(ui::Scene& scene, Rect area, const Tile& tile, int index) const;

    mutable FixedVector<const Command*, max_tiles> commands_;
    int selected_ = 0;
    UnfinishedDialog unfinished_{shell()};
};

}  // namespace clamshell::shell
