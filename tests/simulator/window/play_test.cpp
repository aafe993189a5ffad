#include <gmock/gmock.h>

#include <csignal>
#include <thread>

#include "tests/simulator/window/on_desktop.hpp"

namespace clamshell::test {
namespace {

using testing::HasSubstr;

/// The whole program in a real window, beside a headless run of the same deal that says what to expect.
class Play : public OnDesktop {
protected:
    void start(const std::string& game) {
        game_ = game;
        program_.emplace(desktop_.command(
            {CLAMSHELL_PROGRAM, game, "--seed", "1", "--scale", "1", "--state-dir", "state"}));
        id_ = desktop_.await_window();
        desktop_.xdotool(move_to({}));  // With no window manager, keys go to the window under the pointer.
    }

    std::string headless(const std::vector<std::string>& options, const std::string& script) {
        Command command = desktop_.command({CLAMSHELL_PROGRAM, "--headless", "--script", "-"});
        command.words.insert(command.words.end(), options.begin(), options.end());
        const Outcome outcome = run(command, script);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return outcome.out;
    }

    sim::Image screen_after(const std::string& script) {
        headless({game_, "--seed", "1"}, script + "\nscreenshot expected.png");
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
        return move_to({surround_.screen().left + point.x, surround_.screen().top + point.y}) + " click 1";
    }

    std::string click_button(Key key) {
        const auto button = std::ranges::find(surround_.buttons(), key, &sim::Surround::Button::key);
        return move_to(button->area.centre()) + " click 1";
    }

    void pause() override { std::this_thread::sleep_for(std::chrono::milliseconds(20)); }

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

TEST_F(Play, FlipsCardsAndPressesButtonsWithTheMouse) {
    start("pairs");
    desktop_.xdotool(click_screen({310, 100}) + click_button(Key::left) + click_button(Key::button1) +
                     click_button(Key::menu) + click_button(Key::escape) + click_screen({310, 150}));
    const std::string state = exit_and_resume();
    EXPECT_THAT(state, HasSubstr(R"("moves":1)"));
    const std::string script = "click 310 100\nkey Left\nkey Cba1\nkey Menu\nkey Esc\nclick 310 150\nstate";
    EXPECT_EQ(game_in(state), game_in(headless({"pairs", "--seed", "1"}, script)));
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

class Signalled : public Play, public testing::WithParamInterface<int> {};

TEST_P(Signalled, SavesWhatTheWindowShowed) {
    start("master");
    const sim::Image expected = screen_after("type 35");
    desktop_.xdotool("key 3 5");
    ASSERT_TRUE(comes_to_show(expected, surround_.size()));
    program_->signal(GetParam());
    EXPECT_THAT(saved_state(), HasSubstr(R"("entry":[3,5,0,0])"));
}

INSTANTIATE_TEST_SUITE_P(Play, Signalled, testing::Values(SIGTERM, SIGINT));

}  // namespace
}  // namespace clamshell::test
