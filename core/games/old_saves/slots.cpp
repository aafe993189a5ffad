#include "core/games/old_saves/slots.hpp"

#include "core/games/master/facts.hpp"
#include "core/games/pairs/facts.hpp"
#include "core/shell/save/tags.hpp"

namespace clamshell::games {
namespace {

using namespace save;
using namespace shell;

constexpr Tag proposal_part = 2;
constexpr Tag open_day_part = 4;
constexpr Tag version_2_day_part = 34;
constexpr Tag days_part = 36;
constexpr Tag first_practice_section = 64;

/// Moves one game's deals into the store.
class SlotReader {
public:
    SlotReader(SaveReader& in, SavedState& state, Game& game) : in_(in), state_(state), game_(game) {}

    void read() {
        SectionReader shell = in_.section(shell_section);
        shell.read_choice(open_section_part, open_section_, last_tag, 0);
        shell.read_part(open_day_part, [this](NumberReader& in) {
            open_day_ = in.more() ? std::optional(read_date(in)) : std::nullopt;
            opened_on_ = in.more() ? std::optional(read_date(in)) : std::nullopt;
        });
        if (game_.days() != nullptr) {
            read_days();
        }
        read_own();
        read_practice();
        if (open_section_ == section_of(game_.info().number) && state_.bookmark.deal) {
            shell.read_part(proposal_part, [this](NumberReader& in) {
                const auto id = in.more() ? std::optional(GameId{&game_.info(), in.take_up_to(last_setup),
                                                                 in.take_up_to(Seed{max_seed})})
                                          : std::nullopt;
                state_.bookmark.proposal = id ? std::optional(DealKey::of(*id)) : std::nullopt;
            });
        }
    }

private:
    static constexpr SetupNumber last_setup{(1 << setup_bits) - 1};

    /// Makes the section's deal the game's, if it has one.
    bool load(Tag tag, const char* title) {
        SectionReader section = in_.section(tag);
        const bool dealt = section.has(dealt_part) && section.has(0);
        const bool practice = section.flag(dealt_part);
        game_.load(nullptr);
        if (dealt && !game_.deal().read(section, practice)) {
            in_.lose("game", title);
            return false;
        }
        return dealt;
    }

    void keep_loaded(Tag section, Holder holder, Date day = {}) {
        const Deal& deal = game_.deal();
        keep(section, {DealKey::of(deal.id(), deal.replay()), holder, deal.progress(), day},
             deal.write(room_));
    }

    void keep(Tag section, DealLabel label, Bytes moves) {
        // Two slots could hold one ID, and then the later was a second try.
        label.key.practice =
            label.key.practice || (label.holder != Holder::day && state_.deals.find(label.key));
        if (label.holder == Holder::day && label.key.practice) {
            label = {label.key, Holder::other, label.progress};
        }
        if (section == open_section_ &&
            (label.holder != Holder::day || label.day == open_day_.value_or(label.day))) {
            state_.bookmark = {label.key, opened_on_.value_or(label.day)};
        }
        if (label.holder == Holder::day || state_.deals.find(label.key) == nullptr) {
            state_.deals.take_up(label, moves);
        }
    }

    // A friend's secret took the place of the player's own game, and its board became theirs.
    void read_own() {
        const Tag section = section_of(game_.info().number);
        if (!load(section, game_.title())) {
            return;
        }
        GameId id = game_.deal().id();
        const bool is_secret =
            id.game == &master::master_facts && master::origin_of(id.setup) == master::Origin::person;
        keep_loaded(section, is_secret ? Holder::other : Holder::own);
        if (is_secret) {
            id.setup = master::number_of(master::setup_of(id.setup));
            game_.deal().start(id, false);
            keep_loaded(-1, Holder::own);
        }
    }

    // A child's game was dealt as practice.
    void read_practice() {
        const Tag section = first_practice_section + game_.info().number;
        if (load(section, game_.title())) {
            const GameId id = game_.deal().id();
            const pairs::Setup setup = pairs::setup_of(id.setup);
            const bool is_childs = id.game == &pairs::pairs_facts && setup == pairs::Setup{setup.board} &&
                                   is_for_children(setup.board) && !state_.scorekeeper.remembers(id);
            keep_loaded(section, is_childs ? Holder::child : Holder::other);
        }
    }

    void read_days() {
        const Tag tag = daily_section_of(game_.info().number);
        const char* title = game_.info().play_daily->label;
        SectionReader section = in_.section(tag);
        if (load(tag, title) && section.has(version_2_day_part)) {
            if (const Date day = read_date(section.part(version_2_day_part));
                game_.deal().id() == daily_id(game_.info(), day)) {
                keep_loaded(tag, Holder::day, day);
            }
        }
        // A day's moves are checked when it is opened.
        for (NumberReader& in = section.part(days_part); in.more();) {
            constexpr std::array standings{Progress::under_way, Progress::over, Progress::under_way,
                                           Progress::under_way, Progress::no_moves};
            const Date day = read_date(in);
            const Progress progress = standings[in.take(0, standings.size() - 1)];
            const auto moves = std::span(room_).first(in.take(0, 384));
            for (std::uint8_t& byte : moves) {
                byte = in.take_up_to(std::uint8_t{255});
            }
            const bool practice = SectionReader(moves).flag(dealt_part);
            if (in.require(true)) {
                keep(tag, {DealKey::of(daily_id(game_.info(), day), practice), Holder::day, progress, day},
                     moves);
            }
        }
        if (!section.finish()) {
            in_.lose("days", title);
        }
    }

    SaveReader& in_;
    SavedState& state_;
    Game& game_;
    Tag open_section_ = 0;
    std::optional<Date> open_day_;
    std::optional<Date> opened_on_;
    std::array<std::uint8_t, DealStore::largest_deal> room_;
};

}  // namespace

void read_slots(SaveReader& in, SavedState& state) {
    for (Game* game : state.collection.games) {
        SlotReader(in, state, *game).read();
    }
}

}  // namespace clamshell::games
