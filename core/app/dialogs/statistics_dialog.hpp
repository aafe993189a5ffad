#pragma once

#include "core/app/view.hpp"

namespace clamshell::app {

/// One tally at a time, with its histogram.
class StatisticsDialog final : public View {
public:
    using View::View;

    void open(stats::Category category, bool assisted);

    Buttons buttons() const override;
    void run(Command command) override;
    void handle_key(Key key) override;

    const char* title() const override { return "Statistics"; }
    void draw(ui::Scene& scene, const ui::FrameLayout& layout) const override;

private:
    const stats::Tally& tally() const { return shell().state().statistics.tally(category_, assisted_); }
    void draw_counts(ui::Scene& scene, Rect area) const;
    void draw_histogram(ui::Scene& scene, Rect area) const;

    stats::Category category_;
    bool assisted_ = false;
};

}  // namespace clamshell::app
