#include <gtest/gtest.h>

#include "simulator/tester/tester.hpp"

TEST(MiniMaster, RefusesAGuessThatIsNotFull) {
    clamshell::Tester game({.device = "revo"});
    game.type("123");
    game.press("Enter");
    EXPECT_TRUE(game.shows("Not all spaces filled..."));
    game.wait(10'000);
    EXPECT_FALSE(game.shows("Not all spaces filled..."));
}
