#include "simulator/script/recorder.hpp"

#include <gtest/gtest.h>

#include <array>
#include <random>
#include <sstream>

#include "core/games/list.hpp"
#include "simulator/cli/kept_paste.hpp"
#include "tests/simulator/script/notetaker.hpp"

namespace clamshell::sim {
namespace {

using test::Notetaker;

/// A window with a restless player at it. Its timers are late, and its keys arrive at any moment.
class RestlessWindow final : public Console {
public:
    RestlessWindow(unsigned seed, int events) : random_(seed), events_left_(events) {}

    std::optional<Event> wait(std::optional<Milliseconds> timeout) override {
        if (!queued_.empty()) {
            const Event event = queued_.front();
            queued_.pop_front();
            return event;
        }
        const Milliseconds pause = below(3) == 0 ? 0 : below(150);
        now_ = now_ + std::min(pause, timeout.value_or(pause)) + below(4);
        if (timeout && pause > *timeout) {
            return std::nullopt;
        }
        if (below(20) == 0) {
            ++today_.days;
            return Event{.code = EventCode::date_changed};
        }
        if (events_left_-- <= 0) {
            return Event::system(SystemCommand::close);
        }
        if (!held_.empty() && below(2) == 0) {
            const auto key = held_.begin() + below(static_cast<unsigned>(held_.size()));
            const Event up = Event::up(*key);
            held_.erase(key);
            return up;
        }
        constexpr std::array keys{strike(key_for('w')),
                                  strike(key_for('t')),
                                  strike(key_for('d')),
                                  strike(key_for('c')),
                                  strike(key_for('p')),
                                  strike(key_for('m')),
                                  strike(key_for('f')),
                                  strike(Key{U'é'}),
                                  paste_key,
                                  strike(Key::escape),
                                  Keystroke{key_for('Q'), ScanCode{'Q'}, Modifiers::caps_lock},
                                  Keystroke{Key::none, ScanCode::shift}};
        const Keystroke key = keys.at(random_() % keys.size());
        if (below(3) != 0 && std::ranges::count(held_, key) == 0) {
            held_.push_back(key);
            if (!is_modifier(key.scan)) {
                queued_.push_back(Event::press(key));
            }
            return Event::down(key);
        }
        constexpr std::array choices{
            Event::press(strike(Key::left), 3),
            Event::pen(PointerAction::pen_down, {3, 4}),
            Event::pen(PointerAction::pen_down, {3, 4}, true),
            Event::pen(PointerAction::pen_up, {3, 4}),
            Event::pen(PointerAction::drag, {5, 6}),
            Event::pen(PointerAction::right_click, {7, 8}),
            Event::pen(PointerAction::wheel_down, {9, 10}),
            Event{.code = EventCode::focus_lost},
            Event{.code = EventCode::focus_gained},
        };
        const Event choice = choices.at(random_() % choices.size());
        for (; choice.code == EventCode::focus_lost && !held_.empty(); held_.pop_back()) {
            queued_.push_back(Event::up(held_.back()));
        }
        queued_.push_back(choice);
        return wait(timeout);
    }
    Instant now() const override { return now_; }
    void show(const Surface& /*screen*/, std::span<const Rect> /*changed*/) override {}
    Date today() const override { return today_; }
    std::string paste() override {
        constexpr std::array texts{"", "copied", "see #daily&date=2026-01-05", "two\r\nlines\t# \"é\u00A0🂡\\",
                                   " padded "};
        return texts.at(now_.ticks % texts.size());
    }

private:
    int below(unsigned limit) { return static_cast<int>(random_() % limit); }

    std::mt19937 random_;
    int events_left_;
    std::vector<Keystroke> held_;
    std::deque<Event> queued_;
    Instant now_;
    Date today_;
};

TEST(Recorder, AReplaySeesTheSameEventsSlicesAndTimes) {
    int interruptions = 0;
    for (unsigned seed = 0; seed < 300; ++seed) {
        RestlessWindow window(seed, 60);
        std::ostringstream recording;
        Recorder recorder(window, recording);
        recorder.write_opening(device_profiles.front(), 0, "", {});
        const std::string live = Notetaker::notes_from(recorder, true);

        TextSource source(recording.str());
        Script script(source, "recording");
        Player player(script, {.date = script.read_opening().date});
        ASSERT_EQ(Notetaker::notes_from(player, true), live) << recording.str();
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
              "device 9210\nseed 42\ndate 2000-01-01\nstart pairs --board 2x2\nsave 01ab\ndisk in-use\n"
              "key w\nkey 1\nwait 50\nclick 1 2\nkey w\nslices 2\nkey Esc\nwait 7\n");
}

TEST(Recorder, WritesAKeyAsHeldOnlyIfSomethingHappensWhileItIsDown) {
    const std::string held =
        "hold Left\nwait 300\nrelease Left\nhold a\nkey b\nrelease a\nhold t\nwait 120\nrelease t\n";
    TextSource source("hold é\nwait 90\nrelease é\n" + held + "hold Shift");
    Script script(source, "s");
    Player player(script, {});
    std::ostringstream recording;
    Recorder recorder(player, recording);
    Notetaker::notes_from(recorder);
    EXPECT_EQ(recording.str(), "key é\n" + held + "hold Shift\n");
}

TEST(Recorder, KeepsThePointerTheDateAndTheClipboard) {
    const std::string lines =
        "pen down 1 2\nwait 300\npen up 1 2\nright-click 3 4\nwheel up 5 6\nwheel down 5 6\ndate 2024-02-29\n"
        "paste MCR9V-Q5945\npaste \"#game=pairs&daily\"\n";
    TextSource source(lines + "drag 1 2 3 4\npen down 9 9");
    Script script(source, "s");
    Player player(script, {});
    std::ostringstream recording;
    Recorder recorder(player, recording);
    Notetaker::notes_from(recorder);
    EXPECT_EQ(recording.str(), lines + "pen down 1 2\npen move 3 4\npen up 3 4\npen down 9 9\n");
}

TEST(Recorder, KeepsOnlyTheIdOrLinkOfAPaste) {
    TextSource source(
        "paste Dear Ann, try mcr9v q5945. The door code is 4711\n"
        "paste https://example.org/ann/?key=4711#daily&date=2026-1-5&device=9210&door=4711\n"
        "paste The door code is 4711, as it was before\npaste DR4711-CODE\n");
    Script script(source, "s");
    Player player(script, {});
    std::ostringstream recording;
    Recorder recorder(player, recording, kept_paste);
    Notetaker::notes_from(recorder);
    EXPECT_EQ(recording.str(),
              "paste MCR9V-Q5945\npaste \"#game=master&daily&date=2026-01-05\"\n"
              "paste (a text without an ID was left out)\npaste 00000-00001\n");
}

TEST(Recorder, KeepsATextWithTheSameProblemInPlaceOfAnyOther) {
    const std::string too_long = "4711" + std::string(5000, ' ');
    for (const char* text :
         {"4711", "The door code is 4711, as it was before", "MCR9V-U4711", "MCR9V-Q4711", "00000-00000 4711",
          "4711: P8EFB-FHYMD or MCRN6-0580V", too_long.c_str(), "#game=4711", "#daily&date=4711",
          "#daily=4711", "#daily&game=codemaker&4711", "#daily&id=4711", "#game=pairs&game=4711",
          "#game=deduce&id=P8EFB-FHYMD MCRN6-0580V 4711"}) {
        const std::string kept = kept_paste(text);
        const char* problem = shell::read_paste(text, games::catalogue).problem;
        ASSERT_NE(problem, nullptr) << text;
        EXPECT_STREQ(shell::read_paste(kept, games::catalogue).problem, problem) << text;
        EXPECT_EQ(kept.find("4711"), std::string::npos) << text;
    }
    EXPECT_EQ(kept_paste(""), "");
}

TEST(Player, LeavesTheWindowToThePlayerWhenTheScriptEnds) {
    RestlessWindow window(1, 100);
    TextSource source("key 1\nkey 2");
    Script script(source, "s");
    Player player(script, {.window = &window});
    const std::string notes = Notetaker::notes_from(player);
    EXPECT_TRUE(notes.starts_with("1 2 ")) << notes;
    EXPECT_NE(notes.find("3,4"), std::string::npos) << notes;
}

}  // namespace
}  // namespace clamshell::sim
