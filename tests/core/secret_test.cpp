#include <gtest/gtest.h>

#include "tests/support/app/rig.hpp"

namespace clamshell::master {
namespace {

TEST(SetSecret, EveryCodeComesBackFromItsSeed) {
    Random random(Seed{1});
    for (int trial = 0; trial < 10'000; ++trial) {
        const Code code(random.next() >> 8);
        ASSERT_LE(static_cast<std::uint32_t>(seed_carrying(code)), max_seed);
        ASSERT_EQ(secret_carried_by(seed_carrying(code)), code);
    }
}

TEST(SetSecret, ItsIdIsFrozenAndOneWhoseSecretIsOffTheBoardIsRefused) {
    EXPECT_EQ(id_carrying(Code(0x123400), {}).text().view(), "NCRXG-H6FET");
    EXPECT_FALSE(shell::parse_game_id(id_carrying(Code(0x123700), {}).text(), games::catalogue).id);
}

TEST(SetSecret, IsCopiedAsAnIdWithoutDisturbingTheGameInProgress) {
    test::Rig rig;
    rig.start(test::master_game);
    rig.type("1122\ns123");
    rig.ctrl('c');
    EXPECT_EQ(rig.message(), "Not all spaces filled...");
    rig.type("4");
    rig.tap("Share");
    EXPECT_EQ(rig.clipboard, "Can you win this game of Clamshell Master? Its ID is\nNCRXG-H6FET");
    EXPECT_EQ(rig.master().played(), 1);

    test::Rig other;
    other.start();
    other.clipboard = rig.clipboard;
    other.ctrl('v');
    EXPECT_EQ(other.master().secret(), Code(0x123400));
}

TEST(SetSecret, IsPlayedHereOutsideTheStatisticsAndTheNextGameIsDealtAsUsual) {
    test::Rig rig;
    rig.start(test::master_game);
    rig.type("s3141\n1122\n");
    rig.restart();
    rig.type("3141\n");
    EXPECT_EQ(rig.master().status(), Status::won);
    EXPECT_EQ(rig.game("master").tallies, shell::Tallies{});
    rig.ctrl('n');
    EXPECT_EQ(rig.master().origin(), Origin::chance);
}

}  // namespace
}  // namespace clamshell::master
