#include <gmock/gmock.h>

#include "tests/simulator/eka1/bench.hpp"

namespace clamshell::eka1::test {
namespace {

TEST(ArmHeap, HoldsSmallCellsUpToItsLimitAndMayBeLeftFull) {
    constexpr int cells = 300'000;
    Bench bench;
    bench.adjust = [](epoc::E32Image& program) { program.heap_max = cells * (8 + 4); };
    bench.run("fill_heap_with_links");
    EXPECT_THAT(bench.reported(),
                testing::ElementsAre(cells, cells, cells,
                                     testing::AllOf(testing::Gt(cells * 0.45), testing::Lt(cells * 0.55))));
}

TEST(ArmHeap, OneCellCanGrowToFillTheLargestHeap) {
    Bench bench;
    bench.adjust = [](epoc::E32Image& program) { program.heap_max = 64 << 20; };
    bench.run("grow_one_cell");
    EXPECT_THAT(bench.reported(), testing::ElementsAre(1234, 64 << 20));
}

TEST(ArmHeap, HeapAndFileCallsAreNoEndlessLoop) {
    EXPECT_EQ(Bench().run("allocate_and_free_often").calls.at("User::Alloc"), 1'000'000);
    EXPECT_EQ(Bench().run("flush_file_often").calls.at("RFile::Flush"), 110'000);
}

}  // namespace
}  // namespace clamshell::eka1::test
