#include <gtest/gtest.h>

#include "tests/device/playback.hpp"

namespace clamshell::test {
namespace {

using Cause = eka1::Step::Cause;

class ConsoleOnArm : public testing::TestWithParam<Model> {
protected:
    static Playback play(const std::string& script) {
        std::string package = std::filesystem::path(GetParam().package).filename().string();
        package.replace(0, package.find('-'), CLAMSHELL_PRINTER);
        sim::MemoryStorage storage;
        return play_on_arm({"printer", script}, {GetParam().device, package.c_str()}, storage);
    }

    /// The instructions of the first step that has this cause and key.
    static std::uint64_t cost(const std::string& name, const std::string& script, Cause cause,
                              Key key = Key::none) {
        for (const PlacedStep& placed : play(script).steps) {
            if (placed.step.cause == cause &&
                (cause == Cause::timer || placed.step.event.stroke.key == key)) {
                RecordProperty(name, std::to_string(placed.step.instructions));
                return placed.step.instructions;
            }
        }
        throw std::runtime_error("no such step");
    }

    static std::uint64_t page_budget() { return GetParam().device.name == "series7" ? 1'500'000 : 500'000; }
};

TEST_P(ConsoleOnArm, AFullScreenKeepsToItsBudget) {
    const auto page = [](const std::string& name) {
        return cost(name, "type " + name + "\nkey Enter\nwait 1\n", Cause::timer);
    };
    EXPECT_GT(page("plain"), 100'000U);
    EXPECT_LT(page("plain"), page_budget());
    EXPECT_LT(page("rows"), page_budget());
    EXPECT_LT(page("coloured"), page_budget());
}

TEST_P(ConsoleOnArm, AKeysEchoIsCheap) {
    EXPECT_LT(cost("echo", "type x\n", Cause::event, key_for('x')), 20'000U);
}

TEST_P(ConsoleOnArm, AThousandLinesCostAFewScreens) {
    EXPECT_LT(cost("lines", "type l\nkey Enter\n", Cause::event, Key::enter), 10 * page_budget());
    EXPECT_LT(cost("flushed", "type f\nkey Enter\n", Cause::event, Key::enter), 10 * page_budget());
}

TEST_P(ConsoleOnArm, TheTextComesBackFromUnderTheMenuAndNothingWakesIt) {
    const Playback playback =
        play("type s\nkey Enter\nkey Menu\nkey Esc\nfocus lost\nfocus gained\nwait 600000\n");
    ASSERT_EQ(playback.frames.size(), 5U);
    EXPECT_EQ(playback.frames[4].pixels_hash, playback.frames[2].pixels_hash);
    for (const PlacedStep& placed : playback.steps) {
        EXPECT_NE(placed.step.cause, Cause::timer);
    }
}

INSTANTIATE_TEST_SUITE_P(Every, ConsoleOnArm, testing::ValuesIn(models), testing::PrintToStringParamName());

}  // namespace
}  // namespace clamshell::test
