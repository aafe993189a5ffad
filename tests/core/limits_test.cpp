#include <gtest/gtest.h>

#include "core/base/fixed_vector.hpp"
#include "core/base/text.hpp"
#include "simulator/storage/memory_storage.hpp"

namespace clamshell {
namespace {

constexpr FixedVector<int, 2> full_vector() {
    FixedVector<int, 2> vector;
    vector.assign(std::array{1});
    vector.push_back(2);
    return vector;
}
static_assert(full_vector().full());

TEST(LimitDeathTest, AVectorStopsPastItsCapacity) {
    EXPECT_DEATH(full_vector().push_back(3), "the limit of 2 items in a list");
    EXPECT_DEATH(full_vector().grow(), "the limit of 2 items in a list");
    FixedVector<int, 2, "menu panes"> panes;
    EXPECT_DEATH(panes.assign(std::array{1, 2, 3}), "the limit of 2 menu panes");
}

TEST(LimitDeathTest, ATextStopsPastItsCapacity) {
    const std::string longest(Text::capacity, 'x');
    EXPECT_EQ(Text(longest.c_str()).view(), longest);
    EXPECT_DEATH(Text("{}{}", {longest.c_str(), 1}), "the limit of 160 bytes in a Text");
}

TEST(LimitDeathTest, ASaveStopsPast64KiB) {
    sim::MemoryStorage storage;
    EXPECT_EQ(storage.write(sim::Bytes(65536)), StorageStatus::ok);
    EXPECT_DEATH(storage.write(sim::Bytes(65537)), "the limit of 65536 bytes in a save");
}

TEST(Text, IsShortenedBetweenCharacters) {
    EXPECT_EQ(Text::shortened("{é}€", 7).view(), "{é}€");
    EXPECT_EQ(Text::shortened("{é}€", 6).view(), "{é}");
    EXPECT_EQ(Text::shortened("é", 1).view(), "");
    EXPECT_EQ(Text::shortened("a", -1).view(), "");
    EXPECT_EQ(Text::shortened(std::string(1000, 'x'), 999).size(), Text::capacity);
}

}  // namespace
}  // namespace clamshell
