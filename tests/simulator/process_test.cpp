// What only a real process can show: pipes, signals, the environment and sudden death.

#include <gmock/gmock.h>

#include <chrono>
#include <csignal>
#include <random>
#include <set>
#include <thread>

#include "tests/simulator/headless.hpp"

namespace clamshell::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::MatchesRegex;
using testing::Not;

const std::string guess = "type 1122\nkey Enter\n";
const std::string guess_shown = R"("guess":[1,1,2,2])";

class Program : public testing::Test {
protected:
    /// Starts in a home of its own, with no desktop.
    Command command(const Words& args, const Words& environment = {}) const {
        const Words bare{"HOME=" + home.path().string(),
                         "XDG_STATE_HOME",
                         "XDG_RUNTIME_DIR",
                         "DISPLAY",
                         "WAYLAND_DISPLAY",
                         "SDL_VIDEODRIVER"};
        return {Words{CLAMSHELL_PROGRAM} + args, home.path(), bare + environment};
    }
    Command headless(const Words& args) const { return command(args + Words{"--headless", "--script", "-"}); }
    Command windowed(const Words& args, const Words& environment = {}) const {
        return command(args + Words{"--script", "-"}, environment + Words{"SDL_VIDEODRIVER=dummy"});
    }

    static std::string ask(Process& process, const std::string& lines) {
        process.write(lines + "state\n");
        return process.read_line().value_or("no answer");
    }
    std::string saved_state() const { return play_headless(folder, "state").out; }

    ScratchFolder home;
    Words folder{"--state-dir", home / "état 1"};
    Words master = folder + Words{"master", "--seed", "1"};
    fs::path save = home / "état 1/Clamshell.sav";
};

TEST_F(Program, AnswersThroughAPipeAndHeadlessLeavesNothingOnDisk) {
    Process process(command({"--headless"}));
    EXPECT_THAT(ask(process, ""), HasSubstr(R"("screen":"home")"));
    EXPECT_THAT(ask(process, "key m\n" + guess + "wait 5000\n"), HasSubstr(guess_shown));
    EXPECT_EQ(process.finish().status, 0);
    EXPECT_TRUE(fs::is_empty(home.path()));
}

TEST_F(Program, SavesOnASignalWhileItWaitsForThePipe) {
    for (const Command& start : {headless(master), windowed(master)}) {
        for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
            fs::remove(save);
            Process process(start);
            ask(process, guess + "type 34\n");
            process.write("type half a li");
            process.signal(number);
            const Outcome outcome = process.wait();
            EXPECT_EQ(outcome.status, 0) << outcome.err;
            EXPECT_THAT(saved_state(), AllOf(HasSubstr(guess_shown), HasSubstr(R"("entry":[3,4,0,0])")));
        }
    }
}

TEST_F(Program, SavesWhenItsReaderGoesAway) {
    const Words shell{"sh", "-c", R"(("$@"; echo "status $?" >&2) | head -n 1)", "sh"};
    std::string script = guess;
    for (int line = 0; line < 5000; ++line) {
        script += "state\n";
    }
    EXPECT_THAT(run({shell + headless(master).words}, script).err, HasSubstr("Broken pipe\nstatus 1"));
    EXPECT_THAT(saved_state(), HasSubstr(guess_shown));
}

TEST_F(Program, PlaysOnWithOneMessageWhenTheDiskIsFull) {
    ASSERT_EQ(play_headless(master, guess).status, 0);
    const std::string before = read_file(save);
    const Words no_room{"sh", "-c", R"(ulimit -f 0 && exec "$@")", "sh"};
    const Outcome outcome =
        run({no_room + headless(folder).words}, "type 3344\nwait 9000\nkey Enter\nwait 9000\nstate");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr(R"("guess":[3,3,4,4])"));
    EXPECT_THAT(outcome.err, MatchesRegex("clamshell: cannot save in [^\n]*\n"));
    EXPECT_EQ(read_file(save), before);
}

TEST_F(Program, ASecondCopySaysSoAndCannotClobberTheFirst) {
    Process first(headless(master));
    ask(first, guess + "focus lost\n");
    Process second(headless(folder));
    EXPECT_THAT(ask(second, ""), AllOf(HasSubstr(guess_shown), Not(HasSubstr(R"("message":"")"))));
    ask(first, "type 3344\nkey Enter\n");
    EXPECT_EQ(first.finish().status, 0);
    const std::string firsts = read_file(save);

    ask(second, "type 5566\nkey Enter\nwait 9000\n");
    EXPECT_THAT(second.finish().err, MatchesRegex("clamshell: another Clamshell is using [^\n]*\n"));
    EXPECT_EQ(read_file(save), firsts);
}

TEST_F(Program, WithNoDisplayNamesHeadless) {
    const Outcome outcome = run(command({"master"}));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, MatchesRegex("clamshell: there is no display[^\n]*--headless[^\n]*\n"));
}

TEST_F(Program, AWindowPlaysAScriptAndSavesWhereXdgSays) {
    const std::string script = guess + "wait 30\nstate\nshutdown\n";
    EXPECT_THAT(run(windowed({"master"}), script).out, HasSubstr(guess_shown));
    EXPECT_TRUE(fs::exists(home / ".local/state/clamshell/Clamshell.sav"));
    EXPECT_EQ(run(windowed({"master"}, {"XDG_STATE_HOME=" + (home / "x").string()}), script).status, 0);
    EXPECT_TRUE(fs::exists(home / "x/clamshell/Clamshell.sav"));
}

// Each round saves over and over, and is killed at some moment of that. Whatever the moment, the file must
// be one that an undisturbed run writes.
TEST_F(Program, TwoHundredKillsLeaveAWholeSaveEveryTime) {
    ASSERT_EQ(play_headless(master, guess).status, 0);
    const std::string start = read_file(save);
    const Words resume = folder + Words{"--seed", "1"};
    std::set<std::string> whole_saves{start};
    std::string play;
    {
        Process undisturbed(headless(resume));
        for (int move = 0; move < 60; ++move) {
            const std::string lines = std::string(move % 7 == 0 ? "key Right" : "key Up") + "\nfocus lost\n";
            ask(undisturbed, lines);
            whole_saves.insert(read_file(save));
            play += lines;
        }
    }

    std::mt19937 random(1);
    std::set<std::string> found;
    for (int round = 0; round < 200; ++round) {
        write_file(save, start);
        Process process(headless(resume));
        // The answer to `state` says that play has begun.
        process.write("state\n" + play);
        ASSERT_THAT(process.read_line().value_or(""), HasSubstr(guess_shown));
        std::this_thread::sleep_for(std::chrono::microseconds(random() % 4000));
        process.signal(SIGKILL);
        const Outcome outcome = process.wait();
        ASSERT_EQ(outcome.status, 128 + SIGKILL);
        ASSERT_EQ(outcome.err, "");
        ASSERT_TRUE(whole_saves.contains(read_file(save))) << "round " << round;
        found.insert(read_file(save));
    }
    EXPECT_GT(found.size(), 1U) << "the kills all came at one moment";
}

}  // namespace
}  // namespace clamshell::test
