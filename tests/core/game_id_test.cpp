#include "core/shell/game_id.hpp"

#include <gtest/gtest.h>

#include <set>
#include <string>
#include <vector>

#include "core/games/list.hpp"

namespace clamshell::shell {
namespace {

constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const std::string sample = "MCR9VQ5945";

struct ReadId {
    std::optional<GameId> id;
    std::string_view problem;
};

ReadId read_id(std::string_view text) {
    const auto [id, problem] = parse_game_id(text, games::catalogue);
    return {id, problem};
}

std::vector<GameId> every_setup(Seed seed) {
    std::vector<GameId> ids;
    for (int first = 2; first <= 12; ++first) {
        for (int second = 2; second <= 13; ++second) {
            for (int third = 0; third <= 12; ++third) {
                for (const bool flag : {false, true}) {
                    if (const master::Setup setup{{first, second, flag}, third}; setup.valid()) {
                        ids.push_back({&master::MasterScreen::facts, master::number_of(setup), seed});
                    }
                    if (const pairs::Setup setup{{first, second}, static_cast<pairs::Opponent>(third), flag};
                        setup.valid()) {
                        ids.push_back({&pairs::PairsScreen::facts, pairs::number_of(setup), seed});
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

// The first three deals of each game under `--seed 1`, as first released.
bool none_is_taken(Seed /*seed*/) {
    return false;
}

TEST(SeedStreams, AreFrozenWhateverGamesAreAdded) {
    SeedStreams streams(1);
    streams.next(3, none_is_taken);
    for (const char* id : {"MCR9V-Q5945", "MCRN6-0580V", "MCR4C-M4W4T"}) {
        EXPECT_EQ(streams.next(0, none_is_taken), read_id(id).id.value().seed);
    }
    for (const char* id : {"P8EFB-FHYMD", "P8EPM-XXD28", "P8E6D-T2CPY"}) {
        EXPECT_EQ(streams.next(1, none_is_taken), read_id(id).id.value().seed);
    }
    EXPECT_NE(SeedStreams(1).peek(3), read_id("MCRN6-0580V").id.value().seed);
}

TEST(GameId, ComesBackFromItsTextForEverySetup) {
    for (const Seed seed : {Seed{0}, Seed{123456789}, Seed{max_seed}}) {
        for (const GameId& id : every_setup(seed)) {
            ASSERT_EQ(read_id(id.text()).id, id) << id.text().view();
        }
    }
}

TEST(GameId, IgnoresCaseSpacesAndDashesAndReadsLookAlikes) {
    const std::optional<GameId> id = read_id(sample).id;
    ASSERT_TRUE(id);
    for (const char* text :
         {"mcr9v-q5945", " M C R 9 V\tQ-5-9-4-5\r\n", "MCR9V\u2013Q5945", "MCR9V\u00A0Q5945"}) {
        EXPECT_EQ(read_id(text).id, id) << text;
    }
    ASSERT_TRUE(read_id("P0TRZ-016YZ").id);
    EXPECT_EQ(read_id("PoTRZ-Ol6YZ").id, read_id("P0TRZ-016YZ").id);
}

TEST(GameId, IsFoundWhateverAChatOrAWordProcessorPutsAroundOrInsideIt) {
    for (const char* text :
         {"MCR9V-Q5945.", "'MCR9V-Q5945'", "\u201CMCR9V\u2011Q5945\u201D", "**MCR9V-Q5945**",
          "`mcr9v`-`q5945`", "\uFEFFMC\u200BR9V\u2212Q59\u00AD45", "\uFF2D\uFF23R9V\uFF0DQ594\uFF15",
          "ID: MCR9V - Q5945!", "MCR-9VQ-5945", "Try this, it's a hard-fought one: MCR9V Q5945 \U0001F600",
          "Clamshell, first-class\n\u26AB\u26AA\nMCR9V-Q5945\n",
          "https://example.org/clam-shell/index.html#id=MCR9V-Q5945&device=9210",
          "MCR9V-Q5945 (again: mcr9v-q5945)"}) {
        EXPECT_EQ(read_id(text).id, read_id(sample).id) << text;
    }
    EXPECT_EQ(read_id("Try MCR9V-Q5946 now").problem,
              "That ID is mistyped: its check character does not fit");
    EXPECT_EQ(read_id("MCR9V-Q5945 or P0TRZ-016YZ").problem, "There is more than one game ID in that text");
    EXPECT_EQ(read_id("Shall we play a game of Master today?").problem, "There is no game ID in that text");
    EXPECT_EQ(read_id(sample + std::string(4096, ' ')).problem,
              "That text is too long to search for a game ID");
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
            ASSERT_EQ(read_id(slip).problem, "That ID is mistyped: its check character does not fit") << slip;
        }
    }
}

TEST(GameId, NamesOtherFaults) {
    EXPECT_EQ(read_id("").problem, "A game ID has ten characters");
    EXPECT_EQ(read_id(sample + "0").problem, "A game ID has ten characters");
    EXPECT_EQ(read_id("MCR9V-Q594U").problem, "A game ID has only digits and letters, and no U");
    EXPECT_EQ(read_id("00000-00000").problem, "That ID names no game that this version can deal");
}

TEST(PastedId, IsFoundBesideHyphenatedProseAndInAnEncodedLink) {
    for (const char* text :
         {"a brain-twist: MCR9VQ5945", "https://example.org/%23id%3DMCR9V-Q5945",
          "https://example.org/?u=x%2523id%253DMCR9V%252DQ5945", "id=MCR9V%E2%80%93Q5945"}) {
        const shell::ParsedId parsed = shell::parse_game_id(text, games::catalogue);
        ASSERT_TRUE(parsed.id) << text;
        EXPECT_EQ(parsed.id->text().view(), "MCR9V-Q5945");
    }
}

TEST(PastedLink, NamesTheSameDayAsAFollowedOne) {
    const std::optional<Date> day = Date::of({2026, 1, 5});
    ASSERT_EQ(read_link("game=pairs&daily&date=2026-01-05", games::catalogue).launch.day, day);
    for (const char* text :
         {"#game=pairs&daily&date=2026-01-05",
          "#1 today (https://example.org/#Daily=1&amp;date=2026-1-5&amp;game=PAIRS).",
          "x%23date%3D2026-01-05%26game%3Dpairs%26device%3D9210%26daily and game=master"}) {
        const Launch launch = read_paste(text, games::catalogue).launch;
        EXPECT_TRUE(launch.daily) << text;
        EXPECT_EQ(launch.day, day) << text;
        EXPECT_EQ(launch.game, &pairs::PairsScreen::facts) << text;
    }
}

TEST(PastedLink, GivesWayToAnIdAndNamesItsFault) {
    for (const char* text : {"MCR9V-Q5945 #daily", "https://example.org/#id=MCR9V-\nQ5945"}) {
        EXPECT_EQ(read_paste(text, games::catalogue).launch.seed, read_id(sample).id.value().seed) << text;
    }
    for (const char* date : {"2026-02-29", "26-01-05", "2026-01", "2026-1-99999999999", "2026-0A-05", ""}) {
        EXPECT_STREQ(read_paste(std::string("#daily&date=") + date, games::catalogue).problem,
                     "That is not a date; write one as YYYY-MM-DD");
    }
    EXPECT_STREQ(read_paste("https://example.org/#daily=no&device=9210", games::catalogue).problem,
                 "There is no game ID in that text");
}

}  // namespace
}  // namespace clamshell::shell
