#include <gmock/gmock.h>

#include <algorithm>

#include "core/shell/sounds.hpp"
#include "simulator/screen/image.hpp"
#include "tests/device/budget.hpp"
#include "tests/simulator/headless.hpp"

namespace clamshell::test {

// Without this GoogleTest would print the raw bytes.
void PrintTo(const Scenario& scenario, std::ostream* out) {
    *out << scenario.name;
}

namespace {

class Play : public testing::TestWithParam<std::tuple<Scenario, Model>> {};

TEST_P(Play, IsTheSameAsArmCodeAndWithinBudget) {
    const auto& [scenario, model] = GetParam();
    const Trial trial(scenario, model);
    EXPECT_EQ(trial.difference(), "");
    EXPECT_TRUE(trial.arm.storage.save.has_value());
    EXPECT_EQ(trial.arm.play.report.requests_not_marked_pending, 0);

    Budgets budgets(model);
    trial.measure(budgets);
    for (const auto& [name, limit, worst] : budgets.rows()) {
        EXPECT_LE(worst.amount, limit) << name << ": " << worst.place;
    }
}

std::string name_of_play(const testing::TestParamInfo<Play::ParamType>& play) {
    const auto& [scenario, model] = play.param;
    std::string name = scenario.name + "_on_" + std::string(model.device.name);
    std::ranges::replace(name, '-', '_');
    return name;
}

using testing::Combine;
using testing::Values;
using testing::ValuesIn;

INSTANTIATE_TEST_SUITE_P(Scripts, Play,
                         Combine(ValuesIn(scripts_in(game_scripts)),
                                 Values(model_9210, model_9300, model_5mx, model_revo, model_series7)),
                         name_of_play);
INSTANTIATE_TEST_SUITE_P(LongWork, Play, Combine(ValuesIn(scripts_in(budget_scripts)), Values(model_9210)),
                         name_of_play);
INSTANTIATE_TEST_SUITE_P(Heaviest, Play,
                         Combine(ValuesIn(heaviest_scenarios()),
                                 Values(model_9210, model_tall, model_5mx, model_revo, model_series7)),
                         name_of_play);

TEST(Trial, NoticesAFrameOrASaveThatDiffers) {
    const Scenario scenario{"probe", "key m\nkey 1\n"};
    Trial trial(scenario, model_9210);
    trial.arm.storage.save.reset();
    EXPECT_EQ(trial.difference(), "the saves");

    sim::MemoryStorage storage;
    trial.arm.play = play_on_arm({"probe", "key m\nkey 2\n"}, model_9210, storage);
    EXPECT_EQ(trial.difference(), "the pixels at probe, line 2");
}

TEST(Budgets, HoldForAStepInTheCalendarAfterTenYears) {
    for (const Model& model : {model_9210, model_tall, model_5mx, model_revo, model_series7}) {
        std::uint64_t dearest = 0;
        const Trial trial(ten_years(), model);
        for (const PlacedStep& each : trial.arm.play.steps) {
            if (each.place == "ten-years, line 6") {  // Left, within a month.
                dearest = std::max<std::uint64_t>(dearest, each.step.instructions);
            }
        }
        EXPECT_GT(dearest, 0U) << model.device.name;
        EXPECT_LE(dearest, Budgets(model).rows()[1].limit) << model.device.name;
    }
}

TEST(Budgets, TellEachKindOfStepApart) {
    Budgets budgets;
    const Scenario scenario{"probe", "key m\nkey 1\nkey h\nwait 7200000\n"};
    Trial(scenario, model_9210).measure(budgets);
    std::vector<std::string> places;
    for (const Budget& row : budgets.rows()) {
        places.push_back(row.worst.place);
    }
    using testing::_;
    EXPECT_THAT(places, testing::ElementsAre(_, "probe, line 2", "probe, line 1", "probe, line 3", "", "", "",
                                             "", "", _, _));
}

TEST(Budgets, NoticeAProgramThatWakesWhenIdle) {
    using Cause = eka1::Step::Cause;
    const auto step = [](Cause cause, std::uint32_t minute) {
        return PlacedStep{{.cause = cause, .time = {minute * 60'000}, .instructions = 7}, "somewhere"};
    };
    Budgets budgets;
    budgets.measure({.frames{}, .gestures{Gesture::other}, .steps{}, .report{}},
                    {.frames{},
                     .gestures{},
                     .steps{step(Cause::start, 0), step(Cause::timer, 30), step(Cause::timer, 90),
                            step(Cause::event, 120)},
                     .report{}});
    EXPECT_EQ(budgets.rows()[8].worst.amount, 7);
}

TEST(Sound, ReachesACommunicatorsSpeakerAndPlayGoesOnIfThatFails) {
    const Scenario scenario{"sound", "key Ctrl+K\nkey Up\nkey Right\nkey Enter\ntype m1122\nkey Enter\n"};
    const Trial trial(scenario, model_9210);
    EXPECT_EQ(trial.arm.play.tones, std::vector{shell::sounds::reply.front()});
    EXPECT_EQ(Trial(scenario, model_9210, {.fail_call = eka1::parse_call_failure("User::Beep")}).difference(),
              "the tones");
}

class EachSystem : public testing::TestWithParam<Model> {};

INSTANTIATE_TEST_SUITE_P(Device, EachSystem, Values(model_9300, model_revo),
                         testing::PrintToStringParamName());

TEST_P(EachSystem, ASecondPressOfTheIconRaisesTheRunningCopy) {
    const Scenario scenario{"icon", "key m\ntype 12\nfocus lost\nfocus gained\ntype 34\n"};
    const Trial trial(scenario, GetParam(), {.return_by_icon = true});
    EXPECT_EQ(trial.difference(), "");
    EXPECT_EQ(trial.arm.play.report.calls.at("CEikAppUi::Application"), 2);
    EXPECT_EQ(trial.arm.play.report.calls.at("RProcess::Resume"), 2);
    EXPECT_EQ(trial.arm.play.report.calls.at("RWindowGroup::Construct"), 1);
}

TEST_P(EachSystem, ShowsTheNewDayWhenSwitchedOnWithNoKeyPressed) {
    const Trial trial(
        {"overnight", "date 2026-03-01\nkey d\nkey Ctrl+G\nkey y\nkey Ctrl+W\ndate 2026-03-02\n"},
        GetParam());
    EXPECT_EQ(trial.difference(), "");
    EXPECT_EQ(trial.arm.play.frames.back().place, "overnight, line 6");
}

TEST_P(EachSystem, SavesOnDriveCAndMakesTheFolderOnlyIfItIsMissing) {
    for (const char drive : {'C', 'D'}) {
        const Trial trial({"card", "key p\nkey Enter\nfocus lost\nkey Right\nkey Enter\n"}, GetParam(),
                          {.install_drive = drive});
        ASSERT_TRUE(trial.arm.storage.save.has_value());
        EXPECT_EQ(trial.native.storage.save, trial.arm.storage.save);
        std::map<std::string, int> calls = trial.arm.play.report.calls;
        EXPECT_EQ(calls["RFs::Replace"], 2);
        EXPECT_EQ(calls["RFs::MkDirAll"], drive == 'D' ? 1 : 0);
    }
}

/// Drives the whole simulator, as a player would.
class CommandLine : public testing::Test {
protected:
    static std::string play(const Words& args, const std::string& script) {
        const Outcome outcome = play_headless(args, script);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return outcome.out;
    }

    std::string path(const char* name) const { return (folder_ / name).string(); }

private:
    ScratchFolder folder_;
};

TEST_F(CommandLine, ASaveMovesFromDesktopToCommunicatorToPsionAndBack) {
    const std::string guess = "type 1234\nkey Enter\n";
    const std::string second_guess = "type 5566\nkey Enter\ntype 2\n";
    play({"master", "--seed", "5", "--state-dir", path("moved")}, guess);
    play({"--run", model_9300.package, "--device", "9300", "--state-dir", path("moved")}, "type 55\n");
    play({"--run", model_5mx.package, "--state-dir", path("moved")}, "type 66\nkey Enter\n");
    play({"--run", model_5mx.package, "--device", "series7", "--state-dir", path("moved")}, "type 2\n");
    play({"master", "--seed", "5", "--state-dir", path("stayed")}, guess + second_guess);

    EXPECT_EQ(read_file(path("moved/Clamshell.sav")), read_file(path("stayed/Clamshell.sav")));
    EXPECT_THAT(play({"--state-dir", path("moved")}, "state\n"),
                testing::AllOf(testing::HasSubstr("[1,2,3,4]"), testing::HasSubstr("[5,5,6,6]"),
                               testing::HasSubstr("[2,0,0,0]")));
}

TEST_F(CommandLine, ARecordingReplaysToTheSamePixelsAsArmCode) {
    play({"pairs", "--board", "4x13", "--record", path("played.script")},
         "type 1,1 4,1\nkey Enter\nkey Down\nwait 500\nscreenshot " + path("native.png") + "\n");
    play({"--run", model_9210.package},
         read_file(path("played.script")) + "screenshot " + path("arm.png") + "\n");
    EXPECT_TRUE(read_file(path("native.png")) == read_file(path("arm.png")));
}

}  // namespace
}  // namespace clamshell::test
