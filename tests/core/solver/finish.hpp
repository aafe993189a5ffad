#pragma once

#include <gtest/gtest.h>

namespace clamshell::master {

/// Steps a search to its end, checking that its progress only rises. Returns how many steps that took.
template <class Search>
int finish(Search& search) {
    int steps = 1;
    for (int percent = 0; !search.step(); ++steps) {
        EXPECT_GE(search.percent(), percent);
        percent = search.percent();
        EXPECT_LT(percent, 100);
    }
    EXPECT_EQ(search.percent(), 100);
    return steps;
}

}  // namespace clamshell::master
