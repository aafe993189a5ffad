#pragma once

#include "core/shell/launch.hpp"
#include "core/shell/navigator.hpp"
#include "core/shell/saved_state.hpp"
#include "core/shell/seed_streams.hpp"

namespace clamshell::shell {

/// Opens, starts and ends deals. Nothing else does, and opening one never ends another.
class Dealer {
public:
    /// A new deal, with the settings that go with it.
    struct Proposal {
        GameId id;
        Holder holder = Holder::own;
        std::optional<Settings> settings{};
    };

    Dealer(Shell& shell, Navigator& navigator, SavedState& state)
        : shell_(shell), navigator_(navigator), deals_(state.deals), scorekeeper_(state.scorekeeper) {}

    void seed_with(std::uint32_t source) { seeds_ = SeedStreams(source); }
    const DealStore& deals() const { return deals_; }

    void launch(const Launch& launch);
    /// Resumes the holder's game, or deals one on `setup` if none is in progress.
    void play(Game& game, Holder holder, SetupNumber setup);
    void play_day(Game& game, Date date);
    /// Opens it beside all others. For `keep_result`, see `Launch`.
    void open(const GameId& id, bool keep_result);
    /// Goes home if there is no such deal.
    void resume(DealKey key);
    void go_home();
    /// At home, makes it the game's deal without showing it.
    const Deal& look_at(Game& game, const DealStore::Entry* entry);

    // These ask first if the game in view is unfinished.
    /// A child's game or a series goes on. Any other is followed by the player's own.
    void new_game(Game& game);
    void new_game(Game& game, SetupNumber setup, Holder holder = Holder::own,
                  std::optional<Settings> settings = {});
    void propose(const Proposal& proposal);

    const GameId& proposed() const { return proposal_.id; }
    /// The answer is Yes.
    void deal_proposal();
    /// Sets aside whatever its holder had.
    void deal(const Proposal& proposal);
    void ask_to_give_up();
    void give_up();

    /// Deals a finished deal again, and leaves the caller to make its first moves.
    template <class Prepare>
    void practise(GameId id, Prepare prepare) {
        Game& game = start(id, {DealKey::of(id, true)});
        prepare(game.deal());
        show(game);
    }
    void practise(const GameId& id) {
        practise(id, [](Deal& /*deal*/) {});
    }

    /// Counts the open deal if it has just ended, and returns whether it has.
    bool count_if_ended();
    /// Brings the store up to date with the open deal.
    void keep();
    /// The save has been read again. Stays on the deal, and under the dialog, that were showing.
    void follow_save(const DealLabel& shown);

private:
    bool is_finished(const GameId& id) const;
    Seed next_seed(Game& game);
    Game& start(const GameId& id, const DealLabel& label, bool follows = false);
    void show(Game& game);
    void ask_to_end(const Game& game, const char* title, const Command& on_yes);
    /// Counts the game's deal as lost, and drops it.
    void abandon(Game& game);

    Shell& shell_;
    Navigator& navigator_;
    DealStore& deals_;
    Scorekeeper& scorekeeper_;
    SeedStreams seeds_;
    Proposal proposal_;
    DealKey at_stake_;              ///< What the question is about.
    std::uint32_t moves_kept_ = 0;  ///< The checksum of the open deal in the store.
};

}  // namespace clamshell::shell
