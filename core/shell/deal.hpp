#pragma once

#include "core/app/description.hpp"
#include "core/shell/game_id.hpp"
#include "core/shell/save/sections.hpp"

namespace clamshell::shell {

/// Saved by number.
enum class Progress : std::uint8_t { not_dealt, no_moves, under_way, over };

/// One playing of a game, as a value: its setup, its seed and its moves. It knows nothing of drawing, nor of
/// where it is kept.
class Deal {
public:
    /// Before the first deal, it holds the first setup.
    virtual GameId id() const = 0;
    Progress progress() const { return dealt_ ? progress_of_moves() : Progress::not_dealt; }
    bool in_progress() const { return dealt_ && progress() != Progress::over; }
    /// Whether it is practice.
    bool replay() const { return replay_; }

    /// What it would add to the statistics if it ended now.
    virtual Result result() const { return {.counts = false}; }
    /// How it stands, in a few words.
    virtual Text summary() const = 0;
    /// Returns false if the rules have no such ending. A deal that is given up is then dropped.
    virtual bool give_up() { return false; }

    /// One that `follows` may carry something over from the deal that it replaces, such as a series.
    void start(const GameId& id, bool replay, bool follows = false);
    void clear(const GameInfo& game);
    /// Gives the part of `room` that it filled.
    save::Bytes write(std::span<std::uint8_t> room) const;
    /// Returns false if the rules refuse what is saved.
    bool read(save::SectionReader in, bool replay);

    bool operator==(const Deal&) const = default;

protected:
    ~Deal() = default;

private:
    /// It may carry a series over from what it holds, unless that has the first setup.
    virtual void deal(const GameId& id) = 0;
    virtual Progress progress_of_moves() const = 0;
    virtual void write_moves(save::SectionWriter& out) const = 0;
    /// Plays the saved moves through the rules. `in` notes anything impossible.
    virtual void read_moves(save::SectionReader& in) = 0;

    bool dealt_ = false;
    bool replay_ = false;
};

}  // namespace clamshell::shell
