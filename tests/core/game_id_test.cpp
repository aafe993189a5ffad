#include "core/app/game_id.hpp"

#include <gtest/gtest.h>

#include <set>
#include <string>
#include <vector>

namespace clamshell::app {
namespace {

constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const std::string sample = "MCR9VQ5945";

std::vector<GameId> every_setup(Seed seed) {
    std::vector<GameId> ids;
    for (int first = 2; first <= 12; ++first) {
        for (int second = 2; second <= 13; ++second) {
            for (int third = 0; third <= 12; ++third) {
                for (const bool flag : {false, true}) {
                    if (const master::Setup setup{{first, second, flag}, third}; setup.valid()) {
                        ids.push_back({.game = GameKind::master, .seed = seed, .master = setup});
                    }
                    if (const pairs::Setup setup{{first, second}, static_cast<pairs::Opponent>(third), flag};
                        setup.valid()) {
                        ids.push_back({.game = GameKind::pairs, .seed = seed, .pairs = setup});
                    }
                }
            }
        }
    }
    return ids;
}

// Every save and game ID that has been given out depends on these.
TEST(Random, IsFrozen) {
    Random random(Seed{1});
    EXPECT_EQ(random.next(), 0x53BB9524U);
    EXPECT_EQ(random.next(), 0x3F9BE796U);
    EXPECT_EQ(Random(Seed{max_seed}, 9).below(1000), 33);
}

TEST(GameId, ComesBackFromItsTextForEverySetup) {
    for (const Seed seed : {Seed{0}, Seed{123456789}, Seed{max_seed}}) {
        for (const GameId& id : every_setup(seed)) {
            ASSERT_EQ(parse_game_id(id.text()).id, id) << id.text().view();
        }
    }
}

TEST(GameId, IgnoresCaseSpacesAndDashesAndReadsLookAlikes) {
    const std::optional<GameId> id = parse_game_id(sample).id;
    ASSERT_TRUE(id);
    for (const char* text :
         {"mcr9v-q5945", " M C R 9 V\tQ-5-9-4-5\r\n", "MCR9V\u2013Q5945", "MCR9V\u00A0Q5945"}) {
        EXPECT_EQ(parse_game_id(text).id, id) << text;
    }
    ASSERT_TRUE(parse_game_id("P0TRZ-016YZ").id);
    EXPECT_EQ(parse_game_id("PoTRZ-Ol6YZ").id, parse_game_id("P0TRZ-016YZ").id);
}

TEST(GameId, CatchesEveryWrongCharacterAndEverySwap) {
    for (std::size_t place = 0; place < sample.size(); ++place) {
        std::set<std::string> slips;
        for (const char character : alphabet) {
            slips.insert(std::string(sample).replace(place, 1, 1, character));
        }
        for (std::size_t other = 0; other < place; ++other) {
            std::string swapped = sample;
            std::swap(swapped[place], swapped[other]);
            slips.insert(swapped);
        }
        slips.erase(sample);
        for (const std::string& slip : slips) {
            ASSERT_EQ(parse_game_id(slip).problem, "That ID is mistyped: its check character does not fit")
                << slip;
        }
    }
}

TEST(GameId, NamesOtherFaults) {
    EXPECT_EQ(parse_game_id("").problem, "A game ID has ten characters");
    EXPECT_EQ(parse_game_id(sample + "0").problem, "A game ID has ten characters");
    EXPECT_EQ(parse_game_id("MCR9V-Q594!").problem, "A game ID has only digits and letters, and no U");
    EXPECT_EQ(parse_game_id("00000-00000").problem, "That ID names no game that this version can deal");
}

}  // namespace
}  // namespace clamshell::app
