#include <gmock/gmock.h>

#include <csignal>
#include <thread>

#include "simulator/window/window.hpp"
#include "tests/simulator/window/on_desktop.hpp"
#include "tests/support/host/words.hpp"

namespace clamshell::test {
namespace {

using testing::HasSubstr;

/// The whole program in a real window, beside a headless run of the same deal that says what to expect.
class Play : public OnDesktop {
protected:
    void start(const std::string& game, const Words& options = {}) {
        game_ = game;
        const Words words{CLAMSHELL_PROGRAM, game, "--seed", "1", "--scale", "1", "--state-dir", "state"};
        program_.emplace(desktop_.command(before_ + words + options));
        id_ = desktop_.await_window();
        desktop_.xdotool(move_to({}));  // With no window manager, keys go to the window under the pointer.
    }

    std::string headless(const Words& options, const std::string& script) {
        const Words words{CLAMSHELL_PROGRAM, "--headless", "--script", "-"};
        const Outcome outcome = run(desktop_.command(words + options), script);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return outcome.out;
    }

    sim::Image screen_after(const std::string& script, const std::string& device = "series80") {
        headless({game_, "--seed", "1", "--device", device}, script + "\nscreenshot expected.png");
        return sim::read_png(desktop_.home() / "expected.png");
    }

    /// Waits for the program to end, and gives the `state` that its save resumes in.
    std::string saved_state() {
        const Outcome outcome = program_->wait();
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return headless({"--state-dir", "state"}, "state");
    }

    std::string exit_and_resume() {
        desktop_.xdotool("key ctrl+e");
        return saved_state();
    }

    std::string click_screen(Point point) {
        return move_to({case_.screen.left + point.x, case_.screen.top + point.y}) + " click 1";
    }

    std::string click_button(Key key) {
        const auto button = std::ranges::find(case_.keys, strike(key), &sim::CaseKey::stroke);
        return move_to(button->area.centre()) + " click 1";
    }

    void pause() override { std::this_thread::sleep_for(std::chrono::milliseconds(20)); }

    Words before_;
    std::string game_;
    std::optional<Process> program_;
};

/// The part of a `state` line from the game's own object on, which leaves out the passing message.
std::string game_in(const std::string& state) {
    return state.substr(state.find(R"("id")"));
}

TEST_F(Play, WinsMasterOnAFrenchKeyboard) {
    desktop_.set_layout("fr");
    start("master");
    desktop_.xdotool("key 10 10 11 11 Return 15 14 15 14 Return");  // The top row, unshifted.
    const std::string state = exit_and_resume();
    EXPECT_THAT(state, HasSubstr(R"("status":"won")"));
    EXPECT_THAT(
        state, HasSubstr(R"("rows":[{"guess":[1,1,2,2],"right":0,"wrong":0},{"guess":[6,5,6,5],"right":4,)"));
}

TEST_F(Play, OpensNoAudioDeviceUntilSoundIsSwitchedOn) {
    const std::filesystem::path audio = desktop_.home() / "sdlaudio.raw";
    before_ = {"env", "SDL_AUDIODRIVER=disk"};
    start("master");
    desktop_.xdotool("key 1 1 1 1 Return");
    exit_and_resume();
    EXPECT_FALSE(exists(audio));
    start("master");
    desktop_.xdotool("key ctrl+k Up Right Return 2 2 2 2 Return");
    EXPECT_TRUE(eventually(
        [&] { return exists(audio) && read_file(audio).find_first_not_of('\0') != std::string::npos; }));
    exit_and_resume();
}

TEST_F(Play, FlipsCardsAndPressesButtonsWithTheMouse) {
    start("pairs");
    desktop_.xdotool(click_screen({310, 100}) + click_button(Key::left) + click_button(Key::button1) +
                     click_button(Key::menu) + click_button(Key::escape) + click_screen({310, 150}));
    const std::string state = exit_and_resume();
    EXPECT_THAT(state, HasSubstr(R"("moves":1)"));
    const std::string script = "click 310 100\nkey Left\nkey Cba1\nkey Menu\nkey Esc\nclick 310 150\nstate";
    EXPECT_EQ(game_in(state), game_in(headless({"pairs", "--seed", "1"}, script)));
}

TEST_F(Play, WorksMasterItsMenuAndADialogWithTheMouseAlone) {
    start("master");
    const std::string title = click_screen({300, 10});
    const std::string set_up_item = click_screen({130, 57});
    const std::string fewer_balls = click_screen({346, 113});
    const std::string first_label = click_screen({600, 30});
    desktop_.xdotool(title + set_up_item + fewer_balls + first_label);

    const std::string red = click_screen({110, 205});
    const std::string green = click_screen({170, 205});
    const std::string first_ball = click_screen({130, 44});
    desktop_.xdotool(red + green + red + first_ball + first_ball + first_label);
    desktop_.ask_to_close(id_);
    EXPECT_THAT(saved_state(), HasSubstr(R"("rows":[{"guess":[2,3,1],)"));
}

TEST_F(Play, SpendsOneTurnOnAKeyHoweverLongItIsHeld) {
    start("master");
    // With every ball held, the next row is ready to be guessed at once.
    desktop_.xdotool("key 1 Left space Right 2 Left space Right 3 Left space Right 4 space");
    desktop_.hold_key(id_, "Return", 3);
    desktop_.hold_key(id_, "F1", 3);
    const std::string row = R"({"guess":[1,2,3,4],"right":0,"wrong":0})";
    EXPECT_THAT(exit_and_resume(), HasSubstr(R"("entry":[1,2,3,4],"rows":[)" + row + "," + row + "]"));
}

TEST_F(Play, SavesScreenshotsBesideThoseThatExist) {
    write_file(desktop_.home() / "clamshell-2.png", "mine");
    start("master");
    desktop_.xdotool("key F12 5 F12");
    exit_and_resume();
    EXPECT_TRUE(sim::read_png(desktop_.home() / "clamshell-1.png") == screen_after(""));
    EXPECT_EQ(read_file(desktop_.home() / "clamshell-2.png"), "mine");
    EXPECT_TRUE(sim::read_png(desktop_.home() / "clamshell-3.png") == screen_after("key 5"));
}

TEST_F(Play, ShowsAScriptInABareWindowAndThenHandsOver) {
    write_file(desktop_.home() / "opening.script", "type 12\nwait 50\nkey 3\n");
    case_ = sim::DeviceCase::of(sim::device_profiles.front(), true);
    start("master", {"--script", "opening.script", "--bare", "--device", "5mx"});
    ASSERT_TRUE(comes_to_show(screen_after("type 123", "5mx"), {640, 240}));
    // The script may not have been read to its end yet, and until then keys do not count.
    const sim::Image full_row = screen_after("type 1234", "5mx");
    ASSERT_TRUE(eventually([&] {
        desktop_.xdotool("key 4");
        return desktop_.capture(id_) == full_row;
    }));
    EXPECT_THAT(exit_and_resume(), HasSubstr(R"("entry":[1,2,3,4])"));
}

TEST_F(Play, RecordsWhatAnotherProgramPutOnTheClipboard) {
    desktop_.enter();
    const std::unique_ptr<sim::Console> other =
        sim::open_window(sim::device_profiles.front(), {.scale = 1, .bare = true});
    other->copy("Try MCR9V-Q5945\n● ○");
    other->wait(0);
    desktop_.await_window();
    start("master", {"--record", "game.script", "--date", "2031-02-03"});
    const std::string line = "\npaste MCR9V-Q5945\n";
    std::string recording;
    EXPECT_TRUE(eventually([&] {
        other->wait(0);  // The owner of an X clipboard has to hand it over.
        // SDL 3 finds it empty until the owner has said what it holds, so one paste may not do.
        desktop_.xdotool("keydown ctrl key v keyup ctrl");
        recording = std::filesystem::exists(desktop_.home() / "game.script")
                        ? read_file(desktop_.home() / "game.script")
                        : "";
        return recording.find(line) != std::string::npos;
    }));
    EXPECT_THAT(recording, testing::AllOf(testing::Not(HasSubstr("Try")), HasSubstr("\ndate 2031-02-03\n")));
}

TEST_F(Play, GoesOnWhenAProgramThatAskedForTheClipboardHasClosed) {
    start("master");
    desktop_.xdotool("key ctrl+c");
    ASSERT_TRUE(eventually([&] { return desktop_.abandon_a_paste(); }));
    desktop_.xdotool("key 3 5");
    EXPECT_THAT(exit_and_resume(), HasSubstr(R"("entry":[3,5,0,0])"));
}

/// The options that choose the native core or the ARM package.
const std::vector<Words> builds{
    {},
#ifdef CLAMSHELL_PACKAGE
    {"--run", CLAMSHELL_PACKAGE},
#endif
};

class Recorded : public Play, public testing::WithParamInterface<Words> {};

TEST_P(Recorded, ReplaysToThePixelsThatTheWindowShowed) {
    headless({"master", "--seed", "7", "--state-dir", "state"}, "type 1122\nkey Enter");
    start("master", GetParam() + Words{"--record", "game.script"});
    desktop_.xdotool("key 3 4 5 6 Return 2");
    desktop_.hold_key(id_, "Right", 2);
    desktop_.xdotool(click_screen({170, 205}));
    // The reply's message goes in its own time, so the picture is taken of a screen that has come to rest.
    const std::string moves =
        "type 1122\nkey Enter\ntype 3456\nkey Enter\nkey 2\nkey Right\nkey Right\nkey 3";
    headless({"master", "--seed", "7"}, moves + "\nwait 60000\nscreenshot expected.png");
    const sim::Image shown = sim::read_png(desktop_.home() / "expected.png");
    ASSERT_TRUE(comes_to_show(shown, case_.size));
    desktop_.ask_to_close(id_);
    saved_state();

    const std::string recording = read_file(desktop_.home() / "game.script");
    for (const Words& build : builds) {
        headless(build, recording + "screenshot replayed.png");
        EXPECT_TRUE(sim::read_png(desktop_.home() / "replayed.png") == shown) << build.size();
    }
}

TEST_P(Recorded, SavesAtOnceWhenTheDisplayIsLost) {
    start("master", GetParam() + Words{"--record", "game.script"});
    const sim::Image expected = screen_after("type 35");
    desktop_.xdotool("key 3 5");
    ASSERT_TRUE(comes_to_show(expected, case_.size));
    desktop_.xdotool("windowkill " + id());
    const Outcome outcome = program_->wait();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.err, "clamshell: the connection to the display was lost\n");
    EXPECT_THAT(headless({"--state-dir", "state"}, "state"), HasSubstr(R"("entry":[3,5,0,0])"));
}

INSTANTIATE_TEST_SUITE_P(Play, Recorded, testing::ValuesIn(builds),
                         [](const auto& info) { return info.param.empty() ? "native" : "arm"; });

class Signalled : public Play, public testing::WithParamInterface<int> {};

TEST_P(Signalled, SavesWhatTheWindowShowed) {
    start("master");
    const sim::Image expected = screen_after("type 35");
    desktop_.xdotool("key 3 5");
    ASSERT_TRUE(comes_to_show(expected, case_.size));
    program_->signal(GetParam());
    EXPECT_THAT(saved_state(), HasSubstr(R"("entry":[3,5,0,0])"));
}

INSTANTIATE_TEST_SUITE_P(Play, Signalled, testing::Values(SIGTERM, SIGINT));

}  // namespace
}  // namespace clamshell::test
