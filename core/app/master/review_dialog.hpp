#pragma once

#include "core/app/view.hpp"

namespace clamshell::app {

/// Each turn of a finished game of Master, beside the guess that the solver would have made.
class ReviewDialog final : public View {
public:
    using View::View;

    void open();

    Buttons buttons() const override;
    Refusal refusal(Command command) const override;
    void run(Command command) override;
    void handle_key(Key key) override;
    bool busy() const override { return rows_.size() < game().played(); }
    void work() override;

    const char* title() const override { return "Review"; }
    void draw(ui::Scene& scene, const ui::FrameLayout& layout) const override;

private:
    static constexpr int visible_rows = 6;

    struct Row {
        int before = 0;
        int after = 0;
        master::Hint advice;
    };

    const master::Game& game() const { return shell().state().master.game; }
    int last_top() const { return std::max(game().played() - visible_rows, 0); }
    void scroll(int rows) { top_ = std::clamp(top_ + rows, 0, last_top()); }
    void start_search();
    void draw_row(ui::Scene& scene, Rect area, int turn) const;

    FixedVector<Row, master::max_turns> rows_;  ///< Those that have been worked out.
    int top_ = 0;
};

}  // namespace clamshell::app
