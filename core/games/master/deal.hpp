#pragma once

#include "core/base/fixed_vector.hpp"
#include "core/base/status.hpp"
#include "core/games/master/facts.hpp"
#include "core/games/master/open_row.hpp"
#include "core/shell/deal.hpp"

namespace clamshell::master {

/// The seed that carries a person's secret, scrambled so that it cannot be read off an ID.
Seed seed_carrying(Code secret);
Code secret_carried_by(Seed seed);

/// A deal in which the player breaks the code: a setup, a seed and the guesses.
class Deal final : public shell::Deal {
public:
    Deal() : Deal({}, {}) {}
    Deal(const Setup& setup, Seed seed, Origin origin = Origin::chance);

    const Setup& setup() const { return setup_; }
    Origin origin() const { return origin_; }
    Code secret() const { return secret_; }
    Status status() const;
    int played() const { return played_; }
    std::span<const Turn> turns() const { return history_.first(played_); }
    /// The turns played, then those that `redo` would bring back.
    std::span<const Turn> history() const { return history_.all(); }
    bool gave_up() const { return gave_up_; }
    bool assisted() const { return help_ != Help::none; }
    bool can_undo() const { return played_ > 0 || gave_up_; }
    bool can_redo() const { return played_ < history_.size() && !gave_up_; }

    // Each of these returns false, and changes nothing, if the rules forbid it.
    bool guess(Code code);
    bool undo();
    bool redo();
    bool give_up() override;

    void note_help();
    /// The turns whose guess was the hint.
    TurnSet hinted() const { return hinted_; }
    /// The hint last given, if it is yet to be played.
    Code hint() const { return hint_; }
    void note_hint(Code hint) { hint_ = hint; }
    /// Plays the first `turns` of an earlier try at the same code.
    void repeat(const Deal& earlier, int turns);

    shell::GameId id() const override { return {&master_facts, number_of(setup_, origin_), seed_}; }
    shell::Result result() const override;
    Text summary() const override { return {"Turn {} of {}", {played_ + 1, setup_.turns}}; }

    // A finished deal, in the short form that the latest games keep.
    void write_finished(save::NumberWriter& out) const;
    void read_finished(save::NumberReader& in);

    bool operator==(const Deal&) const = default;

    /// Whether the coach was on for any of it. Earlier versions did not note that. It is saved by number.
    enum class Coach : std::uint8_t { unknown, off, on };

    OpenRow row;
    Coach coach = Coach::off;

private:
    /// When the first help came. It is saved by number.
    enum class Help : std::uint8_t { none, from_start, after_a_guess };

    void deal(const shell::GameId& id) override {
        *this = {setup_of(id.setup), id.seed, origin_of(id.setup)};
    }
    shell::Progress progress_of_moves() const override;
    void write_moves(save::SectionWriter& section) const override;
    void read_moves(save::SectionReader& section) override;
    void write_guesses(save::NumberWriter& out) const;
    void read_guesses(save::NumberReader& in, Origin origin);
    void write_hints(save::NumberWriter& out) const;
    void read_hints(save::NumberReader& in);

    Setup setup_;
    Seed seed_;
    Origin origin_;
    Code secret_;
    FixedVector<Turn, max_turns> history_;
    int played_ = 0;
    bool gave_up_ = false;
    Help help_ = Help::none;
    TurnSet hinted_ = 0;
    Code hint_;
};

}  // namespace clamshell::master
