// What only a real process can show: pipes, signals, the environment and sudden death.

#include <gmock/gmock.h>

#include <chrono>
#include <csignal>
#include <fstream>
#include <random>
#include <set>
#include <thread>

#include "tests/simulator/headless.hpp"
#include "tests/support/app/wrapping.hpp"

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
    const Outcome outcome = run({no_room + headless(folder).words},
                                "type 3344\nwait 2000\nstate\nwait 9000\nkey Enter\nwait 2000\nstate");
    EXPECT_EQ(outcome.status, 0);
    const std::size_t second_line = outcome.out.find('\n');
    EXPECT_THAT(outcome.out.substr(0, second_line), HasSubstr("the disk is full"));
    EXPECT_THAT(outcome.out.substr(second_line),
                AllOf(HasSubstr(R"("guess":[3,3,4,4])"), Not(HasSubstr("the disk is full"))));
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

TEST_F(Program, SetsEachDamagedSaveAsideAndPlays) {
    ASSERT_EQ(play_headless(master, guess).status, 0);
    const std::string sound = read_file(save);
    Words damaged{"Dear diary", sound + '\0', sound + std::string(1 << 20, '\0')};
    for (std::size_t place = 0; place < sound.size(); ++place) {
        damaged.push_back(sound.substr(0, place));
        damaged.push_back(sound);
        damaged.back()[place] ^= static_cast<char>(1 << place % 8);
    }
    for (const std::string& bytes : damaged) {
        write_file(save, bytes);
        EXPECT_THAT(play_headless(master, "state").out,
                    AllOf(HasSubstr("has been set aside"), HasSubstr(R"("rows":[])")));
    }
    for (std::size_t index = 0; index < damaged.size(); ++index) {
        const std::string extension = ".bad" + (index == 0 ? "" : std::to_string(index + 1));
        EXPECT_TRUE(read_file(fs::path(save).replace_extension(extension)) == damaged[index]) << extension;
    }
}

TEST_F(Program, LeavesANewerSaveUntouchedHoweverLarge) {
    const std::vector<std::uint8_t> bytes =
        wrap(std::vector<std::uint8_t>(1 << 16, 'x'), save::format_version + 1);
    const std::string newer(bytes.begin(), bytes.end());
    fs::create_directory(save.parent_path());
    write_file(save, newer);
    EXPECT_THAT(play_headless(master, "state\n" + guess + "wait 9000\nstate").out,
                AllOf(HasSubstr("newer version"), HasSubstr(guess_shown)));
    EXPECT_TRUE(read_file(save) == newer);
    EXPECT_EQ(std::distance(fs::directory_iterator(save.parent_path()), {}), 1);
}

TEST_F(Program, ReadsATildeThatTheShellLeft) {
    EXPECT_EQ(run(headless({"master", "--state-dir=~/games"}), "screenshot ~/a.png").status, 0);
    EXPECT_TRUE(fs::exists(home / "games/Clamshell.sav"));
    EXPECT_TRUE(fs::exists(home / "a.png"));
}

#ifdef __linux__
long resident_kibibytes(const Process& process) {
    std::ifstream status("/proc/" + std::to_string(process.id()) + "/status");
    std::string word;
    while (status >> word && word != "VmRSS:") {
    }
    status >> word;
    return std::stol(word);
}

TEST_F(Program, AMillionLinesTakeNoMoreMemoryThanAThousand) {
    std::string thousand_lines = "key Up\n";
    for (int line = 1; line < 1000; ++line) {
        thousand_lines += line % 2 == 0 ? "# a comment of some length\n" : "wait 5\n";
    }
    // ASan would otherwise hold on to what is freed.
    Process process(command({"master", "--headless", "--record", "/dev/null"},
                            {"ASAN_OPTIONS=quarantine_size_mb=0:thread_local_quarantine_size_kb=0"}));
    ask(process, thousand_lines);
    const long early = resident_kibibytes(process);
    for (int thousands = 1; thousands < 1000; ++thousands) {
        process.write(thousand_lines);
    }
    ASSERT_THAT(ask(process, ""), HasSubstr(R"("entry":[4,0,0,0])"));
    EXPECT_LT(resident_kibibytes(process) - early, 900) << "that is a byte a line";
}
#endif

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
    constexpr int moves = 60;
    const auto before = std::chrono::steady_clock::now();
    {
        Process undisturbed(headless(resume));
        for (int move = 0; move < moves; ++move) {
            const std::string lines = std::string(move % 7 == 0 ? "key Right" : "key Up") + "\nfocus lost\n";
            ask(undisturbed, lines);
            whole_saves.insert(read_file(save));
            play += lines;
        }
    }
    // Disks differ a thousandfold, so the kills are spread over the time that this one takes.
    const auto five_saves = (std::chrono::steady_clock::now() - before) * 5 / moves;

    std::mt19937 random(1);
    int kills_during_a_write = 0;
    std::set<std::string> found;
    for (int round = 0; round < 200; ++round) {
        write_file(save, start);
        Process process(headless(resume));
        // The answer to `state` says that play has begun.
        process.write("state\n" + play);
        ASSERT_THAT(process.read_line().value_or(""), HasSubstr(guess_shown));
        std::this_thread::sleep_for(five_saves * (random() % 1000) / 1000);
        process.signal(SIGKILL);
        const Outcome outcome = process.wait();
        ASSERT_EQ(outcome.status, 128 + SIGKILL);
        ASSERT_EQ(outcome.err, "");
        ASSERT_TRUE(whole_saves.contains(read_file(save))) << "round " << round;
        found.insert(read_file(save));
        kills_during_a_write += fs::remove(fs::path(save).replace_extension(".tmp")) ? 1 : 0;
    }
    std::printf("%d kills came between the making of the temporary file and its renaming\n",
                kills_during_a_write);
    EXPECT_GT(found.size(), 1U) << "the kills all came at one moment";
}

}  // namespace
}  // namespace clamshell::test
