#include <gtest/gtest.h>

#include <algorithm>
#include <boost/crc.hpp>

#include "core/shell/save/numbers.hpp"
#include "core/shell/save/save_file.hpp"
#include "tests/support/app/fullest_state.hpp"
#include "tests/support/app/rig.hpp"
#include "tests/support/app/wrapping.hpp"
#include "tests/support/host/scratch_folder.hpp"

namespace clamshell::save::tested {
namespace {

using sim::Bytes;
using test::wrap;

Bytes fixture(int version, const std::string& kind = "") {
    const std::string bytes = test::read_file(CLAMSHELL_SOURCE_DIR "/tests/fixtures/version-" +
                                              std::to_string(version) + kind + ".sav");
    return {bytes.begin(), bytes.end()};
}

Verdict verdict_on(const Bytes& bytes) {
    static test::Rig rig;
    if (!rig.running()) {
        rig.start();
    }
    Buffer spare;
    return decode(bytes, rig.app().state(), spare).verdict;
}

/// A version 1 save at home with these games, and no statistics.
Bytes save_with(std::initializer_list<int> games) {
    Buffer buffer;
    NumberWriter out(buffer);
    for (const int number : {0, 1, 0, 1}) {
        out.put(number);
    }
    for (const int number : games) {
        out.put(number);
    }
    for (int zero = 0; zero <= 24; ++zero) {
        out.put(0);
    }
    return wrap(std::span(buffer).first(out.size()), 1);
}

TEST(SaveFile, UsesTheStandardCrc32) {
    const Bytes bytes = fixture(1);
    boost::crc_32_type standard;
    standard.process_bytes(bytes.data(), 100);
    EXPECT_EQ(crc32(std::span(bytes).first(100)), standard.checksum());
}

class SaveOfVersion : public testing::TestWithParam<int> {};

TEST_P(SaveOfVersion, OpensWhole) {
    test::Rig rig;
    rig.disk.save = fixture(GetParam());
    rig.start();
    EXPECT_EQ(rig.notice(), "");
    EXPECT_EQ(rig.screen(), "master");
    EXPECT_EQ(rig.game("master").settings[master::coach_setting], 0);
    EXPECT_EQ(rig.game("pairs").settings[pairs::faces_setting], 2);
    EXPECT_EQ(rig.game("pairs").settings[pairs::pace_setting], 2);

    const master::Deal& game = rig.master();
    EXPECT_EQ(game.setup(), master::presets[1]);
    EXPECT_EQ(game.secret(), master::Code(0x337130));
    EXPECT_EQ(game.played(), 1);
    EXPECT_EQ(game.history().back().guess, master::Code(0x456780));
    EXPECT_TRUE(game.assisted());
    EXPECT_EQ(rig.master().row.balls(), master::Code(0x870000));
    EXPECT_TRUE(rig.master().row.held(1));

    EXPECT_EQ(rig.pairs().moves(), 5);
    EXPECT_EQ(rig.pairs().pairs_left(), 9);
    EXPECT_EQ(rig.pairs().showing(8), pairs::Face{0});
    EXPECT_EQ(rig.pairs().open_card(), 6);
    EXPECT_EQ(rig.codemaker().turns().back(), (master::Turn{master::Code(0x112300), {1, 2}}));
    EXPECT_EQ(rig.game("master").tallies.of(0, false), (shell::Tally{2, 1, 0, 1, 2, {0, 1}}));
}

INSTANTIATE_TEST_SUITE_P(Released, SaveOfVersion, testing::Range(1, int{format_version} + 1));

TEST(SaveFile, OfVersion3KeepsWhatThatVersionAdded) {
    test::Rig rig;
    rig.disk.save = fixture(3);
    rig.date = Date::of({2026, 12, 30}).value();
    rig.start();
    EXPECT_TRUE(rig.master().row.crossed_out(5));
    EXPECT_EQ(rig.deduce().row.balls(), master::Code(0x100000));
    EXPECT_TRUE(rig.deduce().row.crossed_out(2));
    EXPECT_TRUE(rig.app().state().sound);
    for (int day = 25; day <= 29; ++day) {
        const auto* kept = rig.kept(daily_id(master::master_facts, *Date::of({2026, 12, day})));
        EXPECT_TRUE(kept != nullptr && kept->progress == shell::Progress::under_way) << day;
    }
    rig.ctrl('w');
    rig.type("u");
    rig.tap("Master, MCRM6-7D1M8, practice");
    EXPECT_TRUE(rig.shows("Practice") && rig.shows("2/10"));
}

TEST(SaveFile, OfVersion4KeepsWhatThatVersionAdded) {
    test::Rig rig;
    rig.disk.save = fixture(4);
    rig.start(shell::Launch::of(*shell::parse_game_id("NCRRV-WXSX6", games::catalogue).id));
    EXPECT_EQ(rig.master().played(), 1);
    rig.ctrl('w');
    rig.type("f");
    EXPECT_EQ(rig.pairs().moves(), 1);
}

TEST(SaveFile, OfVersion2KeepsWhatThatVersionAdded) {
    test::Rig rig;
    rig.disk.save = fixture(2);
    rig.date = Date::of({2026, 12, 24}).value();
    rig.start();
    EXPECT_EQ(rig.helper().turns().back(), (master::Turn{master::Code(0x112200), {1, 0}}));
    EXPECT_EQ(rig.helper().next_row.balls(), master::Code(0x330000));
    rig.ctrl('s');
    rig.type("l");
    EXPECT_TRUE(rig.shows("Classic: won in 4, assisted, cost 0.00"));
    rig.press(Key::escape);
    rig.ctrl('w');
    EXPECT_TRUE(rig.shows("Won · 1 day in a row") && rig.shows("Begun"));
    rig.holds_motion = true;
    rig.type("t\n");
    EXPECT_FALSE(rig.next_frame());
}

TEST(SaveFile, OfVersion2WithAStaleSeriesOpensWhole) {
    test::Rig rig;
    rig.disk.save = fixture(2, "-stale-series");
    rig.start();
    EXPECT_EQ(rig.notice(), "");
    EXPECT_EQ(rig.screen(), "pairs");
    EXPECT_EQ(rig.pairs().setup(), pairs::Setup{});
    EXPECT_EQ(rig.pairs().series(), pairs::Series{});
}

TEST(SaveFile, CarriesOverTheSectionsAndPartsThatItDoesNotKnow) {
    const Bytes unknown_section{200, 4, 0, 'n', 'e', 'w', '!'};
    const Bytes unknown_part{31, 2, 0, 0xFF, 0xFE};
    Bytes payload = unknown_section;
    payload.insert(payload.end(), {1, 5, 0});
    payload.insert(payload.end(), unknown_part.begin(), unknown_part.end());
    test::Rig rig;
    rig.disk.save = wrap(payload);
    rig.start();
    for (int run = 0; run < 2; ++run) {
        rig.type("m1122\n");
        rig.wait(3000);
        rig.restart();
    }
    EXPECT_EQ(rig.master().played(), 2);
    const Bytes& saved = *rig.disk.save;
    for (const Bytes& unknown : {unknown_section, unknown_part}) {
        EXPECT_NE(std::search(saved.begin(), saved.end(), unknown.begin(), unknown.end()), saved.end());
    }
}

TEST(SaveFile, IsNeverWrittenPastItsLimit) {
    constexpr int length = max_save_size - 30;
    Bytes payload{200, length & 255, length >> 8};
    payload.resize(3 + length);
    test::Rig rig;
    rig.disk.save = wrap(payload);
    rig.start(test::master_game);
    rig.wait(2000);
    EXPECT_EQ(rig.notice(), "Cannot save: the save would be too large");
    EXPECT_EQ(rig.disk.save, wrap(payload));
}

TEST(SaveFile, IsDamagedWhereASectionOrPartIsCutShortOrHasTooMuch) {
    EXPECT_EQ(verdict_on(wrap(Bytes{1, 4, 0, 48, 1, 0, 1})), Verdict::sound);
    EXPECT_EQ(verdict_on(wrap(Bytes{1, 5, 0, 48, 1, 0, 1})), Verdict::damaged);
    EXPECT_EQ(verdict_on(wrap(Bytes{1, 4, 0, 48, 2, 0, 1})), Verdict::partly_damaged);
    EXPECT_EQ(verdict_on(wrap(Bytes{1, 5, 0, 64, 2, 0, 1, 1})), Verdict::partly_damaged);
}

TEST(SaveFile, IsDamagedByAnyTruncationFlippedBitOrAddition) {
    const Bytes sound = fixture(1);
    for (std::size_t at = 0; at < sound.size(); ++at) {
        ASSERT_EQ(verdict_on(Bytes(sound.begin(), sound.begin() + at)), Verdict::damaged) << at;
        for (int bit = 0; bit < 8; ++bit) {
            Bytes flipped = sound;
            flipped[at] ^= static_cast<std::uint8_t>(1 << bit);
            ASSERT_EQ(verdict_on(flipped), Verdict::damaged) << at << " bit " << bit;
        }
    }
    Bytes longer = sound;
    longer.push_back(0);
    EXPECT_EQ(verdict_on(longer), Verdict::damaged);
}

TEST(SaveFile, IsPartlyDamagedIfItsMovesBreakTheRules) {
    // Master, 2×2 in 4 turns from seed 0, whose secret is 22; then no other game.
    EXPECT_EQ(verdict_on(save_with({1, 2, 2, 1, 4, 0, 1, 2, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0})),
              Verdict::sound);
    // A guess after the win, a guess with a gap, and an undo that left no mark.
    EXPECT_EQ(verdict_on(save_with({1, 2, 2, 1, 4, 0, 2, 2, 2, 1, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0})),
              Verdict::partly_damaged);
    EXPECT_EQ(verdict_on(save_with({1, 2, 2, 1, 4, 0, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0})),
              Verdict::partly_damaged);
    EXPECT_EQ(verdict_on(save_with({1, 2, 2, 1, 4, 0, 1, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0})),
              Verdict::partly_damaged);

    // Pairs, 2×2 with one move: sound, then a card against itself, a first move made twice, an odd board.
    EXPECT_EQ(verdict_on(save_with({0, 1, 2, 2, 0, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 0})), Verdict::sound);
    EXPECT_EQ(verdict_on(save_with({0, 1, 2, 2, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0})),
              Verdict::partly_damaged);
    EXPECT_EQ(verdict_on(save_with({0, 1, 2, 2, 0, 0, 0, 0, 1, 0, 1, 2, 0, 0, 0, 0})),
              Verdict::partly_damaged);
    EXPECT_EQ(verdict_on(save_with({0, 1, 3, 3, 0, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 0})),
              Verdict::partly_damaged);
}

TEST(SaveFile, HoldsTheLongestGameAndTheFullestStatistics) {
    test::Rig rig;
    test::fill_to_the_brim(rig);
    rig.restart();
    EXPECT_GT(rig.pairs().moves(), 9'000'000);
    EXPECT_GT(rig.pairs().record().size(), 400U);
    EXPECT_LT(rig.disk.save->size(), max_save_size * 2 / 3);
}

class Saving : public testing::Test {
protected:
    void start_master() { rig.start(test::master_game); }
    int guesses_after_a_kill() const {
        test::Rig after;
        after.disk = rig.disk;
        after.start();
        return after.master().played();
    }

    test::Rig rig;
};

TEST_F(Saving, ComesWithEveryChange) {
    start_master();
    rig.holds_motion = true;
    rig.type("1111\n");
    EXPECT_EQ(guesses_after_a_kill(), 1);
}

TEST_F(Saving, WaitsForAPauseWhereTheHostAsks) {
    rig.delay_of_saves = 2000;
    start_master();
    rig.wait(5000);
    rig.type("1111\n");
    rig.wait(1999);
    EXPECT_EQ(guesses_after_a_kill(), 0);
    rig.wait(1);
    EXPECT_EQ(guesses_after_a_kill(), 1);
}

TEST_F(Saving, ComesAtOnceOnLosingFocusAtAGamesEndAndOnExit) {
    rig.delay_of_saves = 2000;
    start_master();
    rig.type("1111\n");
    rig.send({EventCode::focus_lost});
    EXPECT_EQ(guesses_after_a_kill(), 1);
    rig.type("6565\n");
    EXPECT_EQ(guesses_after_a_kill(), 2);
    rig.ctrl('z');
    rig.ctrl('e');
    EXPECT_FALSE(rig.running());
    EXPECT_EQ(guesses_after_a_kill(), 1);
}

TEST_F(Saving, LeavesNothingDueOnceIdle) {
    start_master();
    rig.type("1111\n");
    rig.wait(2500);
    EXPECT_EQ(rig.message(), "");
    EXPECT_EQ(rig.time_until_due(), std::nullopt);
}

TEST_F(Saving, SetsADamagedSaveAsideAndPlays) {
    for (const Bytes& rubbish : {Bytes{}, Bytes{'h', 'i'}, Bytes(1 << 20, 0xAA)}) {
        rig.disk = {};
        rig.disk.save = rubbish;
        start_master();
        EXPECT_EQ(rig.disk.saves_set_aside, 1);
        rig.type("11");
        EXPECT_EQ(rig.notice(), "The save was damaged, and has been set aside as a .bad file");
        rig.type("11\n");
        rig.wait(2000);
        EXPECT_EQ(guesses_after_a_kill(), 1);
    }
}

TEST_F(Saving, KeepsBadNewsUpUntilItIsAcknowledged) {
    const std::string news = "The save was damaged, and has been set aside as a .bad file";
    for (const bool by_pen : {false, true}) {
        rig.disk.save = Bytes{'j', 'u', 'n', 'k'};
        rig.start();
        rig.type("\n\n");
        EXPECT_TRUE(rig.shows("Not all spaces filled..."));
        rig.press(Key::help);
        rig.press(Key::escape);
        rig.wait(3'600'000);
        ASSERT_TRUE(rig.shows(news + " (Esc)"));
        EXPECT_EQ(rig.time_until_due(), std::nullopt);
        by_pen ? rig.tap(news + " (Esc)") : rig.press(Key::escape);
        EXPECT_EQ(rig.notice(), "");
    }
}

TEST_F(Saving, NeverWritesOverADamagedSaveThatCouldNotBeMoved) {
    rig.disk.save = Bytes{1, 2, 3};
    rig.disk.condition = StorageStatus::read_only;
    start_master();
    EXPECT_EQ(rig.notice(), "The save is damaged and cannot be set aside, so play is not saved");
    rig.disk.condition = StorageStatus::ok;
    rig.type("1");
    EXPECT_EQ(rig.disk.saves_set_aside, 1);
    EXPECT_TRUE(rig.app().saving());
}

TEST_F(Saving, LeavesAloneASaveThatIsNewerOrUnreadable) {
    const struct {
        Bytes save;
        StorageStatus condition;
        std::string_view message;
    } cases[]{
        {wrap(Bytes(100'000, 7), format_version + 1), StorageStatus::ok,
         "The save is from a newer version, so play is not being saved"},
        {fixture(1), StorageStatus::failed, "The save cannot be read, so play is not being saved"},
    };
    for (const auto& [save, condition, message] : cases) {
        rig.disk.save = save;
        rig.disk.condition = condition;
        rig.start();
        EXPECT_EQ(rig.notice(), message);
        EXPECT_TRUE(rig.shows("Not saving"));
        rig.type("p\n");
        rig.ctrl('e');
        EXPECT_FALSE(rig.running());
        EXPECT_EQ(rig.disk.save, save);
    }
}

TEST_F(Saving, TellsOnceOfAFullDiskAndCatchesUpWhenThereIsRoom) {
    start_master();
    rig.disk.condition = StorageStatus::disk_full;
    rig.press(Key::right);
    rig.press(Key::left);
    EXPECT_EQ(rig.notice(), "Cannot save: the disk is full");
    rig.press(Key::escape);
    rig.type("1111\n");
    rig.wait(2500);
    EXPECT_EQ(rig.notice(), "");
    EXPECT_TRUE(rig.shows("Not saving"));

    rig.disk.condition = StorageStatus::ok;
    rig.send({EventCode::focus_lost});
    EXPECT_FALSE(rig.shows("Not saving"));
    EXPECT_EQ(guesses_after_a_kill(), 1);
}

TEST_F(Saving, DoesNotExitBeforeThePlayerHasHeardOfAFailure) {
    rig.delay_of_saves = 2000;
    start_master();
    rig.disk.condition = StorageStatus::read_only;
    rig.ctrl('e');
    EXPECT_EQ(rig.notice(), "Cannot save: the disk or folder is read-only");
    ASSERT_TRUE(rig.running());
    rig.ctrl('e');
    EXPECT_FALSE(rig.running());
}

}  // namespace
}  // namespace clamshell::save::tested
