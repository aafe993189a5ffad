// The rules that keep play, run over every game in the list and one that is added to it.

#include <gmock/gmock.h>

#include <map>

#include "tests/core/toy/coin_game.hpp"
#include "tests/support/app/deck.hpp"
#include "tests/support/app/rig.hpp"

namespace clamshell::shell::contract {
namespace {

using Application = games::ClamshellWith<toy::CoinScreen>;
using testing::HasSubstr;

class EveryGame : public testing::TestWithParam<const GameInfo*> {
protected:
    EveryGame() {
        rig.use<Application>();
        rig.wants_less_motion = true;
        rig.date = Date::of({2026, 3, 4}).value();
        rig.start({&info});
    }

    Game& game() const { return rig.game(info.name); }
    DealKey open_key() const { return game().label.key; }
    int counted() const { return total_of(rig.app().games()).played; }
    SetupNumber other_setup() const {
        auto setup = static_cast<int>(info.first_setup) + 2;
        while (!info.can_deal(static_cast<SetupNumber>(setup), {})) {
            ++setup;
        }
        return static_cast<SetupNumber>(setup);
    }

    /// A game that is added to the list must be added here and to `finish`.
    void move() {
        static const std::map<std::string_view, std::string_view> keys{
            {"master", "1234\n"},   {"pairs", "1,1 1,2\n"}, {"codemaker", "00\n"},
            {"helper", "112200\n"}, {"deduce", "1"},        {"coin", "h"}};
        rig.type(keys.at(info.name));
        ASSERT_EQ(game().deal().progress(), Progress::under_way);
    }

    void finish() {
        const std::string_view name = info.name;
        if (name == "master") {
            rig.type(test::typed(rig.master().secret()));
        } else if (name == "deduce") {
            rig.deduce().row.fill(rig.deduce().secret());
            rig.type("\n");
        } else if (name == "pairs") {
            const auto deck = test::deck_of(rig.pairs().setup().board, rig.pairs().seed());
            for (int card = 0; card < std::ssize(deck); ++card) {
                rig.pairs().flip(test::cell_of(deck, card / 2, card % 2));
            }
            rig.press(Key::right);
        } else {
            rig.type(name == "coin" ? "hh" : name == "helper" ? "345640\n" : "40\n");
        }
        ASSERT_EQ(game().deal().progress(), Progress::over);
    }

    /// Those with moves, as they would be saved.
    std::vector<std::pair<DealLabel, sim::Bytes>> played() const {
        rig.app().dealer().keep();
        std::vector<std::pair<DealLabel, sim::Bytes>> deals;
        for (const DealStore::Entry& entry : rig.deals().entries()) {
            if (const save::Bytes moves = rig.deals().moves_of(entry); entry.progress != Progress::no_moves) {
                deals.emplace_back(entry, sim::Bytes(moves.begin(), moves.end()));
            }
        }
        return deals;
    }

    /// By the way that suits the game: an ID or, if it has none, a setup option.
    void open_another(std::uint32_t seed) {
        if (info.id_tag) {
            rig.clipboard = GameId{&info, info.first_setup, Seed{seed}}.text();
            rig.ctrl('v');
        } else {
            rig.restart(Launch{&info, info.first_setup}, seed);
        }
        ASSERT_EQ(rig.dialog(), "");
    }

    const GameInfo& info = *GetParam();
    test::Rig rig{sim::device_profiles[8]};
};

using GameWithIds = EveryGame;
using GameWithDays = EveryGame;

TEST_P(GameWithIds, ALinkOpensBesideTheOwnGameAndHomeLeadsBackToBoth) {
    move();
    const auto before = played();
    Launch link = Launch::of({&info, other_setup(), Seed{77}});
    link.ask_first = true;
    rig.restart(link);
    EXPECT_EQ(rig.dialog(), "");
    EXPECT_EQ(game().deal().id().setup, other_setup());
    EXPECT_EQ(played(), before);
    EXPECT_EQ(game().own_setup(), info.first_setup);

    open_another(78);
    move();
    const DealKey friends = open_key();
    rig.ctrl('w');
    rig.restart();
    rig.type(info.play.shortcut.text({}));
    EXPECT_EQ(open_key(), before[0].first.key);
    rig.ctrl('w');
    rig.tap("Unfinished");
    EXPECT_EQ(open_key(), friends);
    EXPECT_EQ(counted(), 0);
}

TEST_P(EveryGame, ASetupOptionSetsTheGameAside) {
    move();
    const DealKey first = open_key();
    rig.restart(Launch{&info, other_setup()});
    EXPECT_EQ(game().own_setup(), other_setup());
    rig.ctrl('w');
    rig.type("u");
    EXPECT_EQ(open_key(), first);
    EXPECT_EQ(game().deal().progress(), Progress::under_way);
    EXPECT_EQ(counted(), 0);
}

TEST_P(EveryGame, EndsEarlyOnlyByYesToAQuestionThatSaysItWillBeLost) {
    for (int round = 1; const char shortcut : {'n', 'g'}) {
        move();
        rig.press(Key::escape);  // Any key turns a miss back.
        const DealKey key = open_key();
        const bool counts = game().deal().result().counts;
        const auto before = played();
        rig.ctrl(shortcut);
        EXPECT_THAT(rig.speech(), HasSubstr(counts ? "will count as" : "will be"));
        EXPECT_THAT(rig.speech(), HasSubstr("lost."));
        rig.type("n");
        EXPECT_EQ(played(), before);
        rig.ctrl(shortcut);
        rig.type("y");
        const DealLabel* after = rig.deals().find(key);
        EXPECT_TRUE(after == nullptr || after->progress == Progress::over);
        EXPECT_EQ(total_of(rig.app().games()), (Tally{.played = counts ? round++ : 0}));
    }
}

TEST_P(EveryGame, CancelChangesNothing) {
    for (const bool finished : {false, true}) {
        finished ? finish() : move();
        rig.press(Key::escape);
        for (const bool at_home : {false, true}) {
            if (at_home) {
                rig.ctrl('w');
            }
            const auto state = [this] {
                return std::tuple(played(), rig.screen(), rig.deals().entries().size(), counted());
            };
            const auto before = state();
            for (const char shortcut : std::string_view("bdslkg")) {
                rig.ctrl(shortcut);
                rig.press(Key::escape);
            }
            for (const char key : std::string_view(at_home ? "sc?" : "?")) {
                rig.type({&key, 1});
                EXPECT_NE(rig.dialog(), "");
                rig.press(Key::escape);
            }
            EXPECT_EQ(state(), before);
        }
        rig.type(info.play.shortcut.text({}));
    }
}

TEST_P(EveryGame, SixtyFourUnfinishedDealsOutlastAnyNumberOfFinishedOnes) {
    for (std::uint32_t seed = 100; seed < 164; ++seed) {
        open_another(seed);
        move();
    }
    rig.ctrl('w');
    const auto unfinished = played();
    ASSERT_EQ(unfinished.size(), 64U);
    for (std::uint32_t seed = 1000; seed < 1300; ++seed) {
        rig.app().dealer().open({test::master_game.game, master::master_facts.first_setup, Seed{seed}}, true);
        rig.master().give_up();
    }
    rig.ctrl('w');
    rig.restart();
    EXPECT_THAT(played(), testing::IsSupersetOf(unfinished));
}

TEST_P(GameWithDays, LookingTakesNoRoom) {
    for (int seed = 0; seed < DealStore::room_for_played.deals - 1; ++seed) {
        rig.app().dealer().open(
            {test::master_game.game, master::master_facts.first_setup, static_cast<Seed>(seed)}, true);
        rig.master().give_up();
    }
    rig.restart({.game = &info, .daily = true});
    move();
    const auto before = played();
    for (int back = 1; back <= 100; ++back) {
        rig.app().dealer().play_day(game(), {rig.date.days - back});
    }
    EXPECT_EQ(played(), before);
}

TEST_P(GameWithIds, PracticeStartsOnlyFromAFinishedDealAndIsNotCounted) {
    move();
    rig.ctrl('d');
    rig.tap("Replay");
    EXPECT_EQ(rig.message(), "Finish the game, or give up, before you practise it");
    rig.press(Key::escape);
    finish();
    const auto result = played()[0];
    const Tallies tallies = game().tallies;
    rig.ctrl('d');
    rig.tap("Replay");
    EXPECT_TRUE(rig.shows("Practice"));
    finish();
    EXPECT_EQ(played()[0], result);
    EXPECT_EQ(game().tallies, tallies);
    EXPECT_EQ(counted(), 1);
}

TEST_P(GameWithDays, PracticeNeverSetsADaysResult) {
    rig.app().state().scorekeeper.remember(daily_id(info, rig.date));
    rig.ctrl('w');
    rig.type(info.play_daily->shortcut.text({}));
    EXPECT_TRUE(rig.shows("Practice"));
    finish();
    EXPECT_EQ(game().days()->won_on(rig.date), std::nullopt);

    rig.date.days += 1;
    rig.restart({.game = &info, .daily = true});
    rig.ctrl('g');
    rig.type("y");
    rig.restart({.game = &info, .daily = true});
    rig.app().dealer().practise(daily_id(info, rig.date));
    rig.press(Key::escape);
    finish();
    EXPECT_EQ(game().days()->won_on(rig.date), false);
}

TEST_P(EveryGame, AChildsGameLeavesItAlone) {
    move();
    rig.ctrl('w');
    const auto before = played()[0];
    rig.type("f1,1 1,2\n");
    rig.ctrl('n');
    rig.type("y");
    EXPECT_EQ(played()[0], before);
}

TEST(DealStore, SaysSoWhenAnUnfinishedDealHasToGo) {
    test::Rig rig;
    rig.start();
    for (int seed = 0; seed <= DealStore::room_for_played.deals; ++seed) {
        rig.app().dealer().open({test::deduce_game.game, {}, static_cast<Seed>(seed)}, true);
        rig.deduce().row.place(1);
    }
    rig.ctrl('w');
    EXPECT_THAT(std::string(rig.message()), HasSubstr("oldest unfinished game"));
    EXPECT_EQ(rig.kept({test::deduce_game.game, {}, Seed{0}}), nullptr);
    EXPECT_EQ(total_of(rig.app().games()).played, 0);
}

auto games_where(bool (*wanted)(const GameInfo* game)) {
    std::vector<const GameInfo*> games;
    std::ranges::copy_if(Application::infos, std::back_inserter(games), wanted);
    return testing::ValuesIn(games);
}

std::string name_of_game(const testing::TestParamInfo<const GameInfo*>& game) {
    return game.param->name;
}

INSTANTIATE_TEST_SUITE_P(Contract, EveryGame, testing::ValuesIn(Application::infos), name_of_game);
INSTANTIATE_TEST_SUITE_P(Contract, GameWithIds,
                         games_where([](const GameInfo* game) { return game->id_tag.has_value(); }),
                         name_of_game);
INSTANTIATE_TEST_SUITE_P(Contract, GameWithDays,
                         games_where([](const GameInfo* game) { return game->play_daily != nullptr; }),
                         name_of_game);

}  // namespace
}  // namespace clamshell::shell::contract
