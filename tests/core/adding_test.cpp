#include "core/shell/adding.hpp"

#include <gmock/gmock.h>

#include <random>
#include <set>

#include "tests/support/app/rig.hpp"
#include "tests/support/host/scratch_folder.hpp"

namespace clamshell::test {
namespace {

constexpr Date first_day{9500};

sim::Bytes sum_of(const sim::Bytes& ours, const sim::Bytes& theirs) {
    std::array<Rig, 2> rigs;
    for (std::size_t side = 0; side < 2; ++side) {
        rigs[side].disk.save = side == 0 ? ours : theirs;
        rigs[side].start();
        rigs[side].ctrl('w');
    }
    shell::add_play(rigs[0].app().state(), rigs[1].app().state(), first_day);
    return rigs[0].save_bytes();
}

/// A device, which plays and passes its save on.
struct Player {
    explicit Player(const std::optional<sim::Bytes>& save = {}) {
        rig->disk.save = save;
        rig->date = first_day;
        rig->start();
    }

    void win() const { rig->type(typed(rig->master().secret())); }
    void win_day(int day) const {
        rig->change_date({first_day.days + day});
        rig->ctrl('w');
        rig->app().dealer().play_day(rig->game("master"), rig->date);
        win();
    }
    void begin(int seed) const {
        rig->restart(master_on({}, static_cast<Seed>(seed)));
        rig->type(rig->master().secret()[0] == 1 ? "2222\n" : "1111\n");
    }
    void win_seeds(int first, int last) const {
        for (int seed = first; seed <= last; ++seed) {
            rig->restart(master_on({}, static_cast<Seed>(seed)));
            win();
        }
    }
    /// It counts as lost, and its deal is not kept.
    void abandon(int seed) const {
        begin(seed);
        rig->ctrl('n');
        rig->type("y");
    }

    sim::Bytes save() const {
        rig->ctrl('w');
        return rig->save_bytes();
    }
    /// Also checks that a second time changes nothing.
    Player with(const sim::Bytes& other) const {
        const sim::Bytes sum = sum_of(save(), other);
        EXPECT_EQ(sum_of(sum, other), sum);
        Player player(sum);
        EXPECT_EQ(player.rig->notice(), "");
        return player;
    }
    std::pair<int, int> played_and_won() const {
        const shell::Tally total = shell::total_of(rig->app().games());
        return {total.played, total.won};
    }

    std::unique_ptr<Rig> rig = std::make_unique<Rig>();
};

TEST(Adding, JoinsDaysIntoOneStreakAndCountsADayPlayedOnBothOnce) {
    const Player phone;
    const Player tablet;
    for (const int day : {0, 1, 2}) {
        phone.win_day(day);
    }
    tablet.win_day(2);
    tablet.win_day(3);
    for (const Player& sum : {phone.with(tablet.save()), tablet.with(phone.save())}) {
        EXPECT_EQ(sum.played_and_won(), std::pair(4, 4));
        EXPECT_EQ(sum.rig->game("master").days()->streak({first_day.days + 3}), 4);
    }
}

TEST(Adding, KeepsBothUnfinishedGamesAndOurOwnStaysOurs) {
    const Player ours;
    const Player theirs;
    ours.begin(1);
    theirs.begin(2);
    const Player sum = ours.with(theirs.save());
    EXPECT_EQ(sum.rig->deals().find(*master_game.game, shell::Holder::own)->key.seed, Seed{1});
    EXPECT_EQ(sum.rig->kept(theirs.rig->master().id())->progress, shell::Progress::under_way);
    EXPECT_EQ(Player().with(theirs.save()).rig->deals().find(*master_game.game, shell::Holder::own)->key.seed,
              Seed{2});
}

TEST(Adding, KeepsASecondChildsGameAsPractice) {
    const Player ours;
    const Player theirs;

    for (const Player* player : {&ours, &theirs}) {
        player->rig->restart({}, player == &ours ? 1 : 2);
        player->rig->ctrl('w');
        player->rig->type("f");
        player->rig->type("1,1 1,2 ");
    }
    const auto childs = [](const Player& player) {
        return *player.rig->deals().find(player.rig->game("pairs").info(), shell::Holder::child);
    };
    const Player sum = ours.with(theirs.save());
    EXPECT_EQ(childs(sum).key, childs(ours).key);

    shell::DealKey second = childs(theirs).key;
    second.practice = true;
    sum.rig->app().dealer().resume(second);
    EXPECT_EQ(sum.rig->game("pairs").label.key, second);
    EXPECT_EQ(sum.rig->game("pairs").deal().progress(), shell::Progress::under_way);
    EXPECT_EQ(sum.rig->deals().find(second)->size, childs(theirs).size);
}

TEST(Adding, TakesTheEndOfAGameButNeverReopensOne) {
    const Player ours;
    ours.begin(1);
    const sim::Bytes begun = ours.save();
    const Player theirs(begun);
    theirs.rig->type("m");
    theirs.win();
    const Player sum = ours.with(theirs.save());
    EXPECT_EQ(sum.played_and_won(), std::pair(1, 1));
    EXPECT_EQ(sum.rig->kept(theirs.rig->master().id())->progress, shell::Progress::over);
    EXPECT_EQ(sum.with(begun).save(), sum.save());
}

TEST(Adding, CountsResultsWhoseDealsAreNotKept) {
    const Player one;
    const Player other;
    one.abandon(1);
    one.win_seeds(2, 3);
    other.win_seeds(4, 4);
    EXPECT_EQ(other.with(one.save()).played_and_won(), std::pair(4, 3));
    other.abandon(5);
    EXPECT_EQ(other.with(one.save()).played_and_won(), std::pair(5, 3));
    EXPECT_EQ(one.with(other.save()).played_and_won(), std::pair(5, 3));
}

TEST(Adding, KeepsALongHistoryWholeEitherWayRound) {
    const Player veteran;
    veteran.win_seeds(1, 520);
    const Player newcomer;
    newcomer.win_seeds(1001, 1003);
    EXPECT_EQ(newcomer.with(veteran.save()).played_and_won(), std::pair(523, 523));
    EXPECT_EQ(veteran.with(newcomer.save()).played_and_won(), std::pair(523, 523));
}

TEST(Adding, TakesASaveOfEveryRelease) {
    for (const char* version : {"1", "2", "3", "4"}) {
        const std::string file =
            read_file(std::string(CLAMSHELL_SOURCE_DIR "/tests/fixtures/version-") + version + ".sav");
        const sim::Bytes save(file.begin(), file.end());
        const auto [played, won] = Player(save).played_and_won();
        const Player ours;
        ours.win_seeds(123'456, 123'456);
        EXPECT_EQ(ours.with(save).played_and_won(), std::pair(played + 1, won + 1)) << version;
        EXPECT_EQ(Player(save).with(save).played_and_won(), std::pair(played, won)) << version;
    }
}

TEST(Adding, BackAndForthBetweenTwoDevicesCountsEveryDealOnce) {
    std::mt19937 random(28);
    std::array<Player, 2> players;
    std::array<std::set<int>, 2> wins;
    for (int step = 0; step < 80; ++step) {
        const std::size_t side = random() % 2;
        if (const auto seed = static_cast<int>(random() % 60); random() % 4 != 0) {
            players[side].win_seeds(seed, seed);
            wins[side].insert(seed);
        } else {
            players[side] = players[side].with(players[1 - side].save());
            wins[side].insert(wins[1 - side].begin(), wins[1 - side].end());
        }
        ASSERT_EQ(players[side].played_and_won().first, std::ssize(wins[side])) << step;
    }
}

}  // namespace
}  // namespace clamshell::test
