// What only a real process can show: pipes, signals, the environment and sudden death.

#include <gmock/gmock.h>

#include <csignal>
#include <fstream>

#ifdef __linux__
#include <fcntl.h>
#include <sys/inotify.h>
#endif

#include "core/base/text.hpp"
#include "simulator/posix/descriptor.hpp"
#include "simulator/posix/system.hpp"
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

TEST(SignalDeathTest, EndsAProgramThatNeverComesBackToItsLoop) {
    const auto hang = [] {
        const sim::SignalCatcher catcher;
        for (;;) {
            raise(SIGTERM);
            pause();
        }
    };
    EXPECT_EXIT(hang(), testing::ExitedWithCode(1), "ended without saving");
}

TEST_F(Program, TracesItsBeeps) {
    EXPECT_THAT(
        run(headless(master + Words{"--trace"}), "key Ctrl+K\nkey Up\nkey Right\nkey Enter\nwait 3\n" + guess)
            .err,
        testing::ContainsRegex("\nbeep time=3000 hertz=[0-9]+ ms=[0-9]+\n"));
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
                AllOf(HasSubstr(R"("guess":[3,3,4,4])"), HasSubstr(R"("saving":false)")));
    EXPECT_THAT(outcome.err, MatchesRegex("clamshell: cannot save in [^\n]*\n"));
    EXPECT_EQ(read_file(save), before);
}

TEST_F(Program, TwoCopiesOnOneFolderBothKeepTheirPlay) {
    Process first(headless(master));
    ask(first, guess);
    Process second(headless(folder + Words{"--daily", "--date", "2026-03-04"}));
    EXPECT_THAT(ask(second, "type 3136\nkey Enter\n"), HasSubstr(R"("status":"won")"));
    EXPECT_THAT(ask(first, "key Right\n"), AllOf(HasSubstr(guess_shown), HasSubstr(R"("saving":true)")));
    EXPECT_EQ(second.finish().err, "");
    EXPECT_EQ(first.finish().err, "");
    EXPECT_THAT(play_headless(folder, "date 2026-03-04\nstate\nkey Ctrl+W\nstate").out,
                AllOf(HasSubstr(guess_shown), HasSubstr(R"("master":{"done":true,"streak":1)")));
}

TEST_F(Program, TwoCopiesThatPlayAtOnceLoseNoMove) {
    Process first(headless(master));
    Process second(headless(folder + Words{"--id", "P8EK5-CHPBK"}));
    ask(first, "");
    ask(second, "");
    std::string games;
    std::string misses;
    for (int round = 0; round < 40; ++round) {
        games += guess + "key Ctrl+G\nkey y\nkey Ctrl+N\n";
        misses += "type 1,1 1,2\nkey Enter\ntype 1,3 1,1\nkey Enter\n";
    }
    first.write(games);
    second.write(misses);
    EXPECT_EQ(first.finish().err + second.finish().err, "");
    EXPECT_THAT(
        play_headless(folder + Words{"--id", "P8EK5-CHPBK"}, "state\nkey Ctrl+W\nkey m\nkey Ctrl+S\nstate")
            .out,
        AllOf(HasSubstr(R"("moves":80)"), HasSubstr(R"("40","Played")")));
}

TEST_F(Program, TwoCopiesThatEndGamesAtOnceCountThemAll) {
    Process first(headless(folder));
    Process second(headless(folder));
    for (int month = 1; Process * copy : {&first, &second}) {
        ask(*copy, "");
        std::string games;
        for (int day = 0; day < 50; ++day) {
            games += Text("date 2026-{}-{}\nkey Ctrl+W\nkey d\nkey Ctrl+G\nkey y\n",
                          {month + day / 25, 1 + day % 25})
                         .view();
        }
        copy->write(games);
        month += 2;
    }
    EXPECT_EQ(first.finish().err + second.finish().err, "");
    EXPECT_THAT(play_headless(folder, "key Ctrl+W\nkey Ctrl+S\nstate").out, HasSubstr(R"("played":100)"));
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

TEST_F(Program, SaysSoWhenAStandardStreamIsClosed) {
    const auto with = [&](const std::string& redirection, const Words& args) {
        return run({Words{"sh", "-c", R"(exec "$@" )" + redirection, "sh"} + headless(args).words}, "state");
    };
    const Outcome no_input = with("<&-", {});
    EXPECT_EQ(no_input.status, 1);
    EXPECT_EQ(no_input.err, "clamshell: cannot read standard input: it is closed\n");
    const Outcome no_output = with(">&-", {});
    EXPECT_EQ(no_output.status, 1);
    EXPECT_THAT(no_output.err, HasSubstr("cannot write to standard output"));
}

TEST_F(Program, RefusesToRecordOverItsStandardInput) {
    write_file(home / "x", guess);
    for (const std::string rest : {"--record x <x", "--record - <x >>x"}) {
        const Outcome outcome =
            run({Words{"sh", "-c", R"(exec "$@" )" + rest, "sh"} + headless({}).words, home.path()});
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr("which is the script being read"));
        EXPECT_EQ(read_file(home / "x"), guess);
    }
}

TEST_F(Program, ReportsAtOnceThatTheRecordingFailedAndEndsItOnAWholeLine) {
    const Words little_room{"sh", "-c", R"(ulimit -f 1 && exec "$@" 2>&1)", "sh"};
    Process process({little_room + headless({"master", "--record", home / "x"}).words});
    std::string script;
    for (int line = 0; line < 200; ++line) {
        script += "key Backspace\n";
    }
    EXPECT_THAT(ask(process, script + guess), MatchesRegex("clamshell: cannot write .*/x: File too large.*"));
    EXPECT_THAT(process.read_line().value_or(""), HasSubstr(guess_shown));
    const Outcome outcome = process.finish();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(read_file(home / "x"), testing::EndsWith("\nkey Backspace\n"));
}

#ifdef __linux__
/// Has the kernel kill a process inside the very system call that makes `change` in `folder`.
void kill_on(std::uint32_t change, const fs::path& folder, const Process& process, sim::Descriptor& watch) {
    ASSERT_FALSE(watch.adopt(inotify_init1(IN_CLOEXEC)));
    ASSERT_EQ(fcntl(watch.get(), F_SETFL, O_ASYNC), 0);
    ASSERT_EQ(fcntl(watch.get(), F_SETOWN, process.id()), 0);
    ASSERT_EQ(fcntl(watch.get(), F_SETSIG, SIGKILL), 0);
    ASSERT_GE(inotify_add_watch(watch.get(), folder.c_str(), change | IN_ONESHOT), 0);
}

// Forty saves are each cut short at five points, and each round starts amid what the last one left.
TEST_F(Program, TwoHundredKillsLeaveAWholeSaveEveryTime) {
    ASSERT_EQ(play_headless(master, guess).status, 0);
    const Words resume = folder + Words{"--seed", "1"};
    const fs::path temporary = fs::path(save).replace_extension(".tmp");
    for (int move = 0; move < 40; ++move) {
        const std::string lines = move % 15 == 5 ? "key Right\n" : "key Up\n";
        const std::string before = read_file(save);
        ASSERT_EQ(play_headless(resume, lines).status, 0);
        const std::string after = read_file(save);
        ASSERT_NE(after, before);

        for (const std::uint32_t moment : {IN_CREATE, IN_ATTRIB, IN_MODIFY, IN_CLOSE_WRITE, IN_MOVED_TO}) {
            SCOPED_TRACE(testing::Message() << "move " << move << ", inotify event " << moment);
            write_file(save, before);
            Process process(headless(resume));
            ASSERT_THAT(ask(process, ""), HasSubstr(guess_shown));
            sim::Descriptor watch;
            kill_on(moment, save.parent_path(), process, watch);
            process.write(lines);
            const Outcome outcome = process.finish();
            ASSERT_EQ(outcome.status, 128 + SIGKILL);
            ASSERT_EQ(outcome.err, "");
            const bool renamed = moment == IN_MOVED_TO;
            ASSERT_EQ(fs::exists(temporary), !renamed) << "the kill did not meet the write";
            ASSERT_EQ(read_file(save), renamed ? after : before);
        }
    }
}
#endif

}  // namespace
}  // namespace clamshell::test
