#pragma once

#include "core/shell/daily_record.hpp"
#include "core/shell/deal_store.hpp"
#include "core/shell/journal.hpp"

namespace clamshell::shell {

/// Shows a game's deal. A game derives from `ScreenFor`, and adds a constant `facts`.
class GameScreen : public Screen {
public:
    static constexpr bool has_daily = false;

    GameScreen(Shell& shell, Game& game) : InShell(shell), game_(game) {}

    Game& game() const { return game_; }
    const char* title() const final;
    /// Fills in the form that starts another game.
    virtual View& setup_form() = 0;
    virtual Journal* journal() { return nullptr; }
    /// Does up to that many slices of any long work that `share` needs. Returns whether it is all done.
    virtual bool prepare_to_share(const Deal& /*finished*/, int /*slices*/) { return true; }
    /// Lines that tell how a deal ended, and give nothing away.
    virtual void share(const Deal& /*finished*/, Description& /*out*/) {}
    /// For the large tile that a game with a daily game has at home.
    virtual void draw_emblem(ui::Scene& /*scene*/, const Rect& /*area*/, Colour /*ground*/) const {}

protected:
    ~GameScreen() = default;

    /// Home or, from practice, back to the real game.
    Action way_out() const;
    // What follows the end of a daily game: the calendar, the streak and when the next one comes.
    Action after_daily_or(const Action& otherwise) const;
    Text daily_news_or(const Text& otherwise) const;

private:
    Game& game_;
};

/// One entry in the list of games, with all that is kept for it.
class Game {
public:
    Game(const Game&) = delete;

    const GameInfo& info() const { return info_; }
    const char* title() const { return info_.play.label; }
    virtual GameScreen& screen() = 0;
    /// Null if there is no daily game.
    virtual DailyRecord* days() = 0;
    /// The one that is open or, at home, the one that was last looked at.
    virtual Deal& deal() const = 0;

    const char* title_of(const DealLabel& deal) const {
        return deal.holder == Holder::day && info_.play_daily != nullptr ? info_.play_daily->label : title();
    }
    GameId id_of(const DealKey& key) const { return {&info_, key.setup, key.seed}; }
    /// That of the player's own game.
    SetupNumber own_setup() const;
    /// Makes a kept deal the game's, or none for null. Returns false if the rules refuse it.
    bool load(const DealStore::Entry* entry);

    void write(save::SaveWriter& out);
    void read(save::SaveReader& save);

    DealLabel label;  ///< Of `deal`.
    Settings settings{};
    Tallies tallies;

protected:
    Game(const GameInfo& info, const DealStore& deals) : info_(info), deals_(deals) {}
    ~Game() = default;

private:
    const GameInfo& info_;
    const DealStore& deals_;
};

using Games = std::span<Game* const>;

/// The games played and won, over every tally.
Tally total_of(Games games);
/// Null if there is none.
Game* game_numbered(Games games, int number);

template <class D>
class ScreenFor : public GameScreen {
public:
    using DealType = D;

    /// The third argument is the memory that the games share.
    ScreenFor(Shell& shell, Game& game, auto& /*shared*/) : GameScreen(shell, game) {}

    D& deal() const { return static_cast<D&>(game().deal()); }

protected:
    ~ScreenFor() = default;
};

}  // namespace clamshell::shell
