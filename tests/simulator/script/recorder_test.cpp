#include "simulator/script/recorder.hpp"

#include <gtest/gtest.h>

#include <array>
#include <random>
#include <sstream>

#include "tests/simulator/script/notetaker.hpp"

namespace clamshell::sim {
namespace {

using test::Notetaker;

/// A window with a restless player at it. Its timers are late, and its keys arrive at any moment.
class RestlessWindow final : public Console {
public:
    RestlessWindow(unsigned seed, int events) : random_(seed), events_left_(events) {}

    std::optional<Event> wait(std::optional<Milliseconds> timeout) override {
        const Milliseconds pause = below(3) == 0 ? 0 : below(150);
        now_ = now_ + std::min(pause, timeout.value_or(pause)) + below(4);
        if (timeout && pause > *timeout) {
            return std::nullopt;
        }
        constexpr std::array choices{
            Event::press(strike(key_for('w'))),
            Event::press(strike(key_for('t'))),
            Event::press(strike(Key::escape)),
            Event::press({key_for('Q'), ScanCode{'Q'}, Modifiers::caps_lock}),
            Event::press(strike(Key::left), 3),
            Event::up(strike(Key::left)),
            Event::pen(PointerAction::pen_down, {3, 4}),
            Event::pen(PointerAction::drag, {5, 6}),
            Event{.code = EventCode::focus_lost},
            Event{.code = EventCode::focus_gained},
        };
        return events_left_-- > 0 ? choices.at(random_() % choices.size())
                                  : Event::system(SystemCommand::close);
    }
    Instant now() const override { return now_; }
    void show(const Surface& /*screen*/, std::span<const Rect> /*changed*/) override {}

private:
    int below(unsigned limit) { return static_cast<int>(random_() % limit); }

    std::mt19937 random_;
    int events_left_;
    Instant now_;
};

TEST(Recorder, AReplaySeesTheSameEventsSlicesAndTimes) {
    int interruptions = 0;
    for (unsigned seed = 0; seed < 300; ++seed) {
        RestlessWindow window(seed, 40);
        std::ostringstream recording;
        Recorder recorder(window, recording);
        const std::string live = Notetaker::notes_from(recorder);

        TextSource source(recording.str());
        Script script(source, "recording");
        Player player(script, {});
        ASSERT_EQ(Notetaker::notes_from(player), live) << recording.str();
        player.throw_if_failed();
        interruptions += static_cast<int>(recording.str().find("slices") != std::string::npos);
    }
    EXPECT_GT(interruptions, 200);
}

TEST(Recorder, WritesAScriptThatAPersonCanRead) {
    TextSource source("type w1\nwait 20\nwait 30\nclick 1 2\nkey w\nslices 2\nkey Esc\nwait 7");
    Script script(source, "s");
    Player player(script, {});
    std::ostringstream recording;
    Recorder recorder(player, recording);
    MemoryStorage storage;
    storage.save = {1, 0xAB};
    storage.condition = StorageStatus::in_use;
    recorder.write_opening(device_profiles[1], 42, "pairs --board 2x2", storage);
    Notetaker::notes_from(recorder);
    EXPECT_EQ(recording.str().substr(recording.str().find('\n') + 1),
              "device 9210\nseed 42\nstart pairs --board 2x2\nsave 01ab\ndisk in-use\n"
              "key w\nkey 1\nwait 50\nclick 1 2\nkey w\nslices 2\nkey Esc\nwait 7\n");
}

TEST(Player, LeavesTheWindowToThePlayerWhenTheScriptEnds) {
    RestlessWindow window(1, 40);
    TextSource source("key 1\nkey 2");
    Script script(source, "s");
    Player player(script, {.window = &window});
    const std::string notes = Notetaker::notes_from(player);
    EXPECT_TRUE(notes.starts_with("1 2 ")) << notes;
    EXPECT_NE(notes.find("3,4"), std::string::npos) << notes;
}

}  // namespace
}  // namespace clamshell::sim
