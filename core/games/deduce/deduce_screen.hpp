#pragma once

#include "core/games/board/board.hpp"
#include "core/games/board/row_input.hpp"
#include "core/games/deduce/clue_search.hpp"
#include "core/games/deduce/deal.hpp"
#include "core/games/deduce/level_dialog.hpp"

namespace clamshell::deduce {

/// The clues on Master's board, with one open row beneath them.
class DeduceScreen final : public shell::ScreenFor<Deal> {
public:
    static constexpr const shell::GameInfo& facts = deduce_facts;
    static constexpr bool has_daily = true;

    using ScreenFor::ScreenFor;

    View& setup_form() override { return setup_.filled(game().own_setup()); }
    void enter() override { search_.start(deal().level(), deal().id().seed, deal().secret()); }
    bool busy() const override { return !search_.done(); }
    void work() override { search_.step(); }

    shell::Actions actions() const override;
    shell::Commands commands() const override;
    shell::Refusal refusal(const shell::Command& command) const override;
    void run(const shell::Command& command) override;
    void before_input() override { input_.before_input(); }
    void handle_key(Key key) override;
    void handle_tap(int spot) override { input_.handle_tap(row(), spot); }
    bool handle_gesture(const ui::Gesture& gesture) override;

    void indicate(ui::Indicators& indicators) const override;
    void draw(ui::Scene& scene, const ui::Layout& layout) const override;
    void draw_emblem(ui::Scene& scene, const Rect& area, Colour ground) const override;
    void share(const shell::Deal& finished, shell::Description& out) override;
    void describe(shell::Description& out) const override;
    void speak(shell::Speech& speech) const override;
    Text spot_name(int spot) const override { return master::name_of_spot(row(), spot); }

private:
    master::OpenRow& row() const { return deal().row; }
    bool playing() const { return deal().status() == Status::playing; }
    /// There are none until they have all been found.
    std::span<const master::Turn> clues() const {
        return search_.clues().first(busy() ? 0 : search_.clues().size());
    }
    /// The first clue that a wrong answer breaks, from 0.
    std::optional<int> broken_clue() const;
    Text verdict() const;
    void draw_rows(ui::Scene& scene, const master::Board& board) const;

    ClueSearch search_;
    master::RowInput input_{shell()};
    LevelDialog setup_{shell(), game()};
};

}  // namespace clamshell::deduce
