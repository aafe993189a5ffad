#pragma once

#include "core/games/board/board.hpp"
#include "core/games/master/deal.hpp"
#include "core/games/master/views/code_list_dialog.hpp"
#include "core/games/master/views/latest_games.hpp"
#include "core/games/master/views/secret_dialog.hpp"
#include "core/games/master/views/setup_dialog.hpp"
#include "core/shell/game.hpp"

namespace clamshell::master {

/// The player breaks the code.
class MasterScreen final : public shell::ScreenFor<Deal> {
public:
    static constexpr const shell::GameInfo& facts = master_facts;
    static constexpr bool has_daily = true;

    MasterScreen(shell::Shell& shell, shell::Game& game, Solver& solver)
        : ScreenFor(shell, game, solver), solver_(solver) {}

    View& setup_form() override { return setup_.filled(setup_of(game().own_setup())); }
    shell::Journal* journal() override { return &latest_; }
    bool prepare_to_share(const shell::Deal& finished, int slices) override;
    void share(const shell::Deal& finished, shell::Description& out) override;
    void enter() override;
    shell::Actions actions() const override;
    shell::Commands commands() const override;
    shell::Refusal refusal(const shell::Command& command) const override;
    void run(const shell::Command& command) override;
    void handle_key(Key key) override;
    void handle_tap(int spot) override { input_.handle_tap(row(), spot); }
    bool handle_gesture(const ui::Gesture& gesture) override;
    void before_input() override;
    bool busy() const override { return counting_ || hinting_; }
    void work() override;

    /// The codes that fit every reply, once they have been counted.
    std::optional<int> remaining() const { return remaining_after(deal().played()); }
    /// The turn that the coach says the open row contradicts, from 0.
    std::optional<int> contradicted_turn() const;
    void indicate(ui::Indicators& indicators) const override;
    void draw(ui::Scene& scene, const ui::Layout& layout) const override;
    void draw_emblem(ui::Scene& scene, const Rect& area, Colour ground) const override;
    void describe(shell::Description& out) const override;
    void speak(shell::Speech& speech) const override;
    Text spot_name(int spot) const override { return name_of_spot(row(), spot); }

private:
    /// A change to the whole row, which holds for as long as the row and the turn stay as it left them.
    struct RowChange {
        OpenRow from;
        Code to;
        int turn = 0;
    };

    OpenRow& row() const { return deal().row; }
    bool playing() const { return deal().status() == Status::playing; }
    bool can_redo_row() const;
    void fill_row(Code code);
    void guess();
    void undo();
    void redo();
    /// Returns whether the player is being asked first.
    bool asks_before(const shell::Command& help);
    void take_hint();
    void after_move();

    bool coached() const { return game().settings[coach_setting] == 1; }
    std::optional<int> remaining_after(int turns) const;
    /// What the coach has against the open row.
    Text warning(int turn) const;
    /// The board is empty, and no game of Master has been finished.
    bool is_newcomer() const;
    void draw_rows(ui::Scene& scene, const Board& board, int rows) const;
    void draw_advice(ui::Scene& scene, const Board& board) const;
    void draw_outcome(ui::Scene& scene, const Board& board) const;

    RowInput input_{shell()};
    std::optional<RowChange> filled_;
    FixedVector<RowChange, 2> undone_;

    Solver& solver_;
    bool counting_ = false;
    bool hinting_ = false;
    const shell::Command* wanted_help_ = nullptr;
    int counted_turns_ = 0;  ///< While counting, the counts up to here still hold.

    SetupDialog setup_{shell(), game(), "Set up Master"};
    SecretDialog secret_dialog_{shell(), *this};
    CodeListDialog list_{shell(), solver_.counter};
    ReviewDialog review_{shell(), solver_};
    LatestGames latest_{shell(), solver_, review_};
};

}  // namespace clamshell::master
