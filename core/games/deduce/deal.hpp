#pragma once

#include "core/base/status.hpp"
#include "core/games/deduce/levels.hpp"
#include "core/games/master/open_row.hpp"
#include "core/shell/deal.hpp"

namespace clamshell::deduce {

extern const shell::GameInfo deduce_facts;

/// A level, a seed and the one answer. The clues follow from the first two, but take time to find.
class Deal final : public shell::Deal {
public:
    Deal() : Deal({}, {}) {}
    Deal(shell::SetupNumber setup, Seed seed);

    /// From 1.
    int level_number() const { return static_cast<int>(setup_) + 1; }
    const Level& level() const { return levels[level_number() - 1]; }
    master::Code secret() const { return secret_; }
    Status status() const;
    /// Makes the row the answer. Returns false if the rules forbid it.
    bool answer();

    shell::GameId id() const override { return {&deduce_facts, setup_, seed_}; }
    shell::Result result() const override;
    Text summary() const override { return {"Level {}", {level_number()}}; }

    bool operator==(const Deal&) const = default;

    master::OpenRow row;

private:
    void deal(const shell::GameId& id) override { *this = {id.setup, id.seed}; }
    shell::Progress progress_of_moves() const override;
    void write_moves(save::SectionWriter& section) const override;
    void read_moves(save::SectionReader& section) override;

    shell::SetupNumber setup_;
    Seed seed_;
    master::Code secret_;
    bool answered_ = false;
    bool helped_ = false;  ///< Version 1.2 let an unfinished deal be practised.
};

}  // namespace clamshell::deduce
