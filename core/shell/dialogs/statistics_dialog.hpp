#pragma once

#include "core/shell/game.hpp"

namespace clamshell::shell {

/// One tally at a time, with its histogram.
class StatisticsDialog final : public View {
public:
    using View::View;

    /// Opens at that tally or, if it is empty, at its twin. If `any_will_do`, it passes over an empty pair.
    View& showing(const Game& game, int category, bool assisted, bool any_will_do);

    Actions actions() const override;
    Commands commands() const override;
    void run(const Command& command) override;
    void handle_key(Key key) override;
    bool busy() const override { return journal() != nullptr && journal()->busy(); }
    void work() override { journal()->work(); }

    const char* title() const override { return "Statistics"; }
    void draw(ui::Scene& scene, const ui::Layout& layout) const override;
    void speak(Speech& speech) const override;
    void describe(Description& out) const override;

private:
    struct Page {
        Game* game = nullptr;
        int category = 0;
    };

    struct Line {
        const char* label = "";
        Text value;
    };

    const Category& category() const { return pages_[page_].game->info().categories[pages_[page_].category]; }
    const Tally& tally(bool assisted) const {
        return pages_[page_].game->tallies.of(pages_[page_].category, assisted);
    }
    const Tally& tally() const { return tally(assisted_); }
    Journal* journal() const { return pages_[page_].game->screen().journal(); }
    /// An empty tally beside a full one would look wiped.
    void prefer(bool assisted);
    Text heading() const;
    FixedVector<Line, 7> lines() const;

    void draw_counts(ui::Scene& scene, Rect area) const;
    void draw_histogram(ui::Scene& scene, Rect area) const;

    FixedVector<Page, 4 * max_categories> pages_;
    int page_ = 0;
    bool assisted_ = false;
};

}  // namespace clamshell::shell
