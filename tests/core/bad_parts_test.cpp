// Saves whose checksums hold, but in which one part is wrong, missing or unknown.

#include <gmock/gmock.h>

#include "tests/support/app/rig.hpp"
#include "tests/support/app/save_parts.hpp"

namespace clamshell::save::bad_parts {
namespace {

using testing::HasSubstr;

constexpr int shell_part = 0, master = 1, pairs = 2, daily_master = 128;
constexpr int deals = 6, bookmark = 7;

class BadPart : public testing::Test {
protected:
    BadPart() {
        rig.date = Date::of({2026, 3, 4}).value();
        rig.start({.daily = true});
        rig.type("3136\n");
        rig.restart(test::helper_game);
        rig.type("112210\n33");
        rig.restart(test::pairs_game);
        rig.type("1,1 1,2\n");
        rig.restart(test::master_game);
        rig.type("1122\n");
        parts = test::parts_of(*rig.disk.save);
    }

    void open() {
        rig.disk = {};
        rig.disk.save = test::save_of(parts);
        rig.start();
    }

    /// The first number of a deal's moves, in the save.
    std::uint8_t& first_number_of(const shell::GameInfo& game, shell::Holder holder) {
        const save::Bytes moves = rig.deals().moves_of(*rig.deals().find(game, holder));
        auto& all = parts[shell_part][deals];
        return std::search(all.begin(), all.end(), moves.begin(), moves.end())[3];
    }

    test::Rig rig{sim::device_profiles[8]};
    test::Parts parts;
};

TEST_F(BadPart, ADealThatTheRulesRefuseCostsOnlyItself) {
    first_number_of(*test::pairs_game.game, shell::Holder::own) = 3;  // Three rows of five.
    open();
    EXPECT_EQ(rig.notice(), "Lost the damaged game of Pairs. The old save is now a .bad file");
    EXPECT_EQ(rig.disk.saves_set_aside, 1);
    parts[shell_part][deals] = test::parts_of(*rig.disk.save)[shell_part][deals];
    EXPECT_EQ(test::parts_of(*rig.disk.save), parts);
    rig.restart();
    EXPECT_EQ(rig.deals().entries().size(), 3U);
    EXPECT_EQ(rig.notice(), "");
}

TEST_F(BadPart, TheProgramOpensAtHomeIfThatDealWasOpen) {
    first_number_of(*test::master_game.game, shell::Holder::own) = 9;
    open();
    EXPECT_THAT(std::string(rig.notice()), HasSubstr("game of Master."));
    EXPECT_THAT(rig.state_line(), HasSubstr(R"("master":{"done":true,"streak":1)"));
}

TEST_F(BadPart, ADayThatTheRulesRefuseIsReportedWhenItIsOpened) {
    first_number_of(*test::master_game.game, shell::Holder::day) = 9;  // Nine balls.
    open();
    rig.ctrl('w');
    rig.type("d");
    EXPECT_EQ(rig.notice(), "Lost the damaged game of Daily Master. The old save is now a .bad file");
    EXPECT_EQ(rig.disk.saves_set_aside, 1);
}

TEST_F(BadPart, EachPartCanBeLostWithoutAnyOther) {
    const test::Parts whole = parts;
    for (const auto& [section, its_parts] : whole) {
        for (const auto& [tag, bytes] : its_parts) {
            SCOPED_TRACE(testing::Message() << section << " " << tag);
            parts = whole;
            parts[section][tag] = {0xFF};
            open();
            rig.restart();
            test::Parts after = test::parts_of(*rig.disk.save);
            for (const auto& [other_section, other_parts] : whole) {
                for (const auto& [other_tag, other_bytes] : other_parts) {
                    const bool lost = other_section == section && other_tag == tag;
                    const bool says_what_is_open = other_section == shell_part && other_tag == bookmark;
                    EXPECT_TRUE(lost || says_what_is_open || after[other_section][other_tag] == other_bytes)
                        << other_section << " " << other_tag;
                }
            }
        }
    }
}

TEST_F(BadPart, AnyMissingPartTakesItsFirstRunValueWithNoNotice) {
    const test::Parts whole = parts;
    for (const auto& [section, its_parts] : whole) {
        for (const auto& [tag, bytes] : its_parts) {
            parts = whole;
            parts[section].erase(tag);
            open();
            EXPECT_EQ(rig.notice(), "") << section << " " << tag;
        }
    }
}

TEST_F(BadPart, AStoreThatIsCutShortKeepsTheDealsBeforeTheCut) {
    parts[shell_part][deals].pop_back();
    open();
    EXPECT_EQ(rig.notice(), "Lost the damaged latest deals. The old save is now a .bad file");
    EXPECT_EQ(rig.deals().entries().size(), 3U);
}

TEST_F(BadPart, ASettingWhoseChoiceIsUnknownTakesItsFirstRunValue) {
    const sim::Bytes before = *rig.disk.save;
    parts[master][48] = parts[pairs][49] = parts[shell_part][3] = {9};
    open();
    EXPECT_EQ(rig.notice(), "");
    EXPECT_EQ(rig.save_bytes(), before);
}

TEST_F(BadPart, TheNoticeOfSeveralFitsTheSmallestScreen) {
    parts[daily_master][35] = parts[daily_master + 1][35] = {0xFF};
    open();
    EXPECT_THAT(std::string(rig.notice()),
                testing::EndsWith("of Daily Master, and more. The old save is now a .bad file"));
}

}  // namespace
}  // namespace clamshell::save::bad_parts
