#pragma once

#include "core/games/board/board.hpp"
#include "core/games/master/views/helper_controls.hpp"

namespace clamshell::master {

/// For a player at a real board, who enters each guess and its reply.
class HelperScreen : public HelperControls {
public:
    static constexpr const shell::GameInfo& facts = helper_facts;

    HelperScreen(shell::Shell& shell, shell::Game& game, Solver& solver, bool automatic = false)
        : HelperControls(shell, game, solver, automatic) {}

    void indicate(ui::Indicators& indicators) const override;
    void draw(ui::Scene& scene, const ui::Layout& layout) const override;
    void describe(shell::Description& out) const override;
    void speak(shell::Speech& speech) const override;
    Text spot_name(int spot) const override;

private:
    std::optional<int> remaining_after(int turns) const;
    Text advice() const;
    Board::Outcome outcome() const;
    void draw_rows(ui::Scene& scene, const Board& board) const;
    /// The keys fill `area`, or else make a line across it.
    void draw_field(ui::Scene& scene, Rect area, Field field, bool fills) const;
    void draw_advice(ui::Scene& scene, const Board& board) const;
};

/// "You set the code": the helper, with the computer making each guess.
class CodemakerScreen final : public HelperScreen {
public:
    static constexpr const shell::GameInfo& facts = codemaker_facts;

    CodemakerScreen(shell::Shell& shell, shell::Game& game, Solver& solver)
        : HelperScreen(shell, game, solver, true) {}
};

}  // namespace clamshell::master
