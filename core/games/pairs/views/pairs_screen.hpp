#pragma once

#include "core/games/pairs/views/cards.hpp"
#include "core/games/pairs/views/setup_dialog.hpp"
#include "core/shell/game.hpp"

namespace clamshell::pairs {

class PairsScreen final : public shell::ScreenFor<Deal> {
public:
    static constexpr const shell::GameInfo& facts = pairs_facts;
    static constexpr bool has_daily = true;

    using ScreenFor::ScreenFor;

    View& setup_form() override { return setup_.filled(setup_of(game().own_setup())); }
    void enter() override;
    void before_input() override { deal().hide_miss(); }
    shell::Actions actions() const override;
    shell::Refusal refusal(const shell::Command& command) const override;
    void run(const shell::Command& command) override;
    void handle_key(Key key) override;
    void handle_tap(int spot) override;
    std::optional<Milliseconds> delay() const override;
    void tick() override;

    void indicate(ui::Indicators& indicators) const override;
    void draw(ui::Scene& scene, const ui::Layout& layout) const override;
    void draw_emblem(ui::Scene& scene, const Rect& area, Colour ground) const override;
    void share(const shell::Deal& finished, shell::Description& out) override;
    void describe(shell::Description& out) const override;
    void speak(shell::Speech& speech) const override;
    Text spot_name(int spot) const override;

private:
    /// What is being typed.
    void draw_inset(ui::Scene& scene, const Rect& room) const;
    /// Every other hotspot is a cell.
    static constexpr int outcome_spot = -1;
    static constexpr int again_spot = -2;
    static constexpr int larger_spot = -3;

    bool playing() const { return deal().status() == Status::playing; }
    Faces wanted_faces() const;
    FaceSet faces() const { return {deal().setup().board, wanted_faces(), deal().seed()}; }
    /// Whether the screen must do without words and numbers.
    bool for_child() const {
        return is_childs() || (is_for_children(deal().setup().board) && faces().picture_of({}) != nullptr);
    }
    bool is_childs() const { return game().label.holder == shell::Holder::child; }
    bool celebrating() const {
        return deal().status() == Status::won && deal().setup().solo() && for_child();
    }
    Text name_of_cell(Cell cell) const;
    Text card_in_words(const char* before, Cell cell) const;
    void deal_for_child(const Board& board);
    void move_cursor(Point step);
    void flip_typed_cells();
    /// Says why not, if not.
    bool may_flip(Cell cell);
    /// One card, or both of a move.
    void turn_over(std::span<const Cell> cells);
    void flip(Cell cell);
    void report(const Text& news);
    void add_duel_readouts(ui::Indicators& indicators) const;
    /// Gives the room that is left for the cards.
    Rect draw_celebration(ui::Scene& scene, Rect view) const;
    void draw_outcome(ui::Scene& scene, const Rect& view) const;

    FixedVector<Cell, 2> turning_;
    Text typed_;
    bool outcome_hidden_ = false;
    bool has_had_keys_ = false;  ///< A finger needs no cursor.
    SetupDialog setup_{shell(), game()};
};

}  // namespace clamshell::pairs
