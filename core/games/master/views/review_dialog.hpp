#pragma once

#include "core/games/master/deal.hpp"
#include "core/games/master/views/solver.hpp"
#include "core/shell/view.hpp"

namespace clamshell::master {

/// Marks each turn of a finished game of Master, and explains one of them.
class ReviewDialog final : public shell::View {
public:
    ReviewDialog(shell::Shell& shell, Solver& solver) : View(shell), solver_(solver) {}

    View& showing(const Deal& deal);

    shell::Actions actions() const override;
    shell::Commands commands() const override;
    void run(const shell::Command& command) override;
    void handle_key(Key key) override;
    void handle_tap(int spot) override { chosen_ = spot; }
    bool busy() const override { return !solver_.has_reviewed(deal_); }
    void work() override { solver_.review_of(deal_).step(); }

    const char* title() const override { return "Review"; }
    Text spot_name(int spot) const override;
    void speak(shell::Speech& speech) const override;
    const shell::Deal* deal_in_view() const override { return &deal_; }
    void describe(shell::Description& out) const override;

    void draw(ui::Scene& scene, const ui::Layout& layout) const override;

private:
    struct Columns;

    const Review& review() const { return solver_.review(); }
    /// Null until the turn has been judged.
    const Verdict* verdict_of(int turn) const;
    /// The turn that the player has chosen or, until then, the one that cost most. Without marks it is the
    /// first that told nothing, if any did.
    int selected() const;
    /// No turn is lit while the costliest is still unknown.
    bool is_lit(int turn) const { return turn == selected() && (chosen_ || !busy()); }
    const char* waiting_text() const {
        return review().marks() ? "Judging your guesses..." : "Counting the codes...";
    }
    Text lesson() const;
    /// The chosen turn is higher by `details`.
    void draw_turns(ui::Scene& scene, const ui::Layout& layout, Rect area, const Columns& columns,
                    int details) const;
    static void draw_captions(ui::Scene& scene, Rect line, const Columns& columns);
    void draw_row(ui::Scene& scene, Rect area, const Columns& columns, int turn, Colour ground) const;
    /// What a table would say of the chosen turn.
    void draw_details(ui::Scene& scene, Rect area, int button_height, Colour ground) const;

    Solver& solver_;
    Deal deal_;
    std::optional<int> chosen_;
};

}  // namespace clamshell::master
