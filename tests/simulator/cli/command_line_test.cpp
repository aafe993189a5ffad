#include <gmock/gmock.h>

#include <set>

#include "simulator/screen/image.hpp"
#include "tests/simulator/headless.hpp"

namespace clamshell::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::MatchesRegex;

std::string state_after(const Words& args) {
    const Outcome outcome = play_headless(args, "state");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.out;
}

std::string id_in(const std::string& state) {
    const std::string key = R"("id":")";
    const std::string rest = state.substr(state.find(key) + key.size());
    return rest.substr(0, rest.find('"'));
}

void expect_one_line(const Outcome& outcome, int status, const std::string& cause) {
    EXPECT_EQ(outcome.status, status) << cause;
    EXPECT_THAT(outcome.err, AllOf(MatchesRegex("clamshell: [^\n]*\n"), HasSubstr(cause)));
}

TEST(CommandLine, GivesHelpAndItsVersion) {
    const Outcome help = call({"master", "--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, AllOf(HasSubstr("Usage: clamshell"), HasSubstr("--board RxC"), HasSubstr("F10")));
    EXPECT_THAT(call({"--version"}).out, MatchesRegex("clamshell [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST(CommandLine, ASecretIsReadAsPeopleTypeItAndItsIdCarriesIt) {
    const std::string id = id_in(state_after({"--secret", "10293", "--colours", "10"}));
    for (const char* typed : {"1 0 2 9 3", "1,0,2,9,3", "'1-0-2-9-3'."}) {
        EXPECT_EQ(id_in(state_after({"master", "--secret", typed, "--colours", "10"})), id);
    }
    EXPECT_THAT(play_headless({"--id", id}, "type 10293\nkey Enter\nstate\n").out,
                HasSubstr(R"("status":"won")"));
}

TEST(CommandLine, ReadsTheTenthColourOfASecretAsSolveDoes) {
    const Words ten{"--colours", "10"};
    const std::string id = id_in(state_after(ten + Words{"--secret", "7901"}));
    for (const Words& secret : {Words{"--secret", "7 9 10 1"}, words_of("--secret 7 9 10 1"),
                                Words{"--secret", "7,9,10,1", "--pegs", "4"}}) {
        EXPECT_EQ(id_in(state_after(ten + secret)), id);
        EXPECT_THAT(play_headless(ten + secret + Words{"--record", "-"}, "").out,
                    HasSubstr("--secret 7901\n"));
        EXPECT_THAT(call(Words{"solve", "--strategy", "first", "--json"} + ten + secret).out,
                    HasSubstr(R"("secret":[7,9,10,1])"));
    }
    EXPECT_THAT(state_after(ten + Words{"--secret", "7 9 10 1", "--pegs", "5"}), HasSubstr(R"("pegs":5)"));
    EXPECT_THAT(state_after(ten + Words{"--secret", "10"}), HasSubstr(R"("pegs":2)"));
}

TEST(CommandLine, TheHelpListsEveryScriptCommand) {
    const std::string help = call({"--help"}).out;
    const std::string commands = help.substr(help.find("Script commands"));
    for (const std::string& command :
         words_of("key repeat type paste click right-click drag pen wheel wait slices date focus shutdown "
                  "screenshot state device seed start save disk outcome pasted")) {
        EXPECT_THAT(commands, HasSubstr("  " + command + " "));
    }
}

TEST(CommandLine, HelpOpensWithTheFnKeyThatMakesItOnAPsion) {
    EXPECT_THAT(play_headless({"master", "--device", "5mx"}, "key Chr+Help\nstate").out,
                HasSubstr(R"("dialog":)"));
}

TEST(CommandLine, AWrongOptionGetsOneLineAndStatusTwo) {
    const std::string pairs_id = id_in(state_after({"pairs"}));
    for (const auto& [args, cause] : std::initializer_list<std::pair<Words, std::string>>{
             {{"--nonsense"}, "'--nonsense'"},
             {{"--peg", "4"}, "'--peg'"},
             {{"chess"}, "unknown game 'chess'"},
             {{"two\nlines"}, "'two?lines'"},
             {{"master", "pairs"}, "unexpected 'pairs'"},
             {{"--pegs", "7"}, "--pegs takes a whole number from 2 to 6, not '7'"},
             {{"--colors", "1"}, "2 to 10"},
             {{"--turns", "10.0"}, "4 to 12"},
             {{"--colours", "3", "--no-repeats"}, "3 colours cannot fill 4 pegs"},
             {{"pairs", "--pegs", "4"}, "for master, not pairs"},
             {{"master", "--board", "2x2"}, "for pairs, not master"},
             {{"--secret", "1273"}, "--secret has colour 7, but the board has 6 colours; add --colours 7"},
             {{"--secret", "1234567"}, "has 7 balls, and a code has 2 to 6"},
             {{"--secret", "123", "--pegs", "4"}, "has 3 balls, but --pegs is 4"},
             {{"--secret", "1231", "--no-repeats"}, "a colour twice"},
             {{"--secret", "RGBY"}, "a code is made of digits"},
             {{"helper", "--secret", "1234"}, "for master, not helper"},
             {{"--board", "3x3"}, "even number"},
             {{"--board", "13x12"}, "rows"},
             {{"--board", "4x14"}, "columns"},
             {{"--board", "4x5x2"}, "columns"},
             {{"--board", "20"}, "as in 4x13"},
             {{"--id", "nonsense"}, "--id 'nonsense'"},
             {{"master", "--id", pairs_id}, "for another game"},
             {{"--id", pairs_id, "--board", "2x2"}, "without setup options"},
             {{"--device", "9110"},
              "series80, 9210, 9300, 9500, 5mx, 9210i, 9290, 9300i, revo, series7 or phone"},
             {{"--seed", "18446744073709551616"}, "0 to 18446744073709551615"},
             {{"--seed", "1", "--seed", "2"}, "more than once"},
             {{"--state-dir", ""}, "needs a value"},
             {{"--date", "25.12.2026"}, "--date takes a date as YYYY-MM-DD"},
             {{"--scale", "0"}, "1 to 16"},
             {{"--fail-call", "RFile::Write"}, "needs --run"},
             {{"--drive", "D=."}, "--drive needs --run"},
             {{"--run", "x.sis", "--fail-call", "Nonsense"}, "--fail-call"},
         }) {
        const Outcome outcome = play_headless(args, "state");
        expect_one_line(outcome, 2, cause);
        EXPECT_EQ(outcome.out, "");
    }
}

TEST(CommandLine, AFileThatCannotBeUsedGetsOneLineAndStatusOne) {
    const ScratchFolder scratch;
    const std::string nowhere = scratch / "no folder/file";
    expect_one_line(call({"--headless", "--script", nowhere}), 1, nowhere + ": No such file");
    expect_one_line(call({"--headless", "--script", scratch.path()}), 1, "Is a directory");
    expect_one_line(play_headless({"--record", nowhere}, ""), 1, nowhere + ": No such file");
    expect_one_line(play_headless({}, "\nscreenshot " + nowhere), 1, "line 2: cannot write " + nowhere);
}

TEST(CommandLine, SetsUpEitherGame) {
    EXPECT_THAT(state_after({}), HasSubstr(R"("screen":"home")"));
    EXPECT_THAT(state_after({"MASTER", "--pegs=5", "--colors", "8", "--turns", "12"}),
                AllOf(HasSubstr(R"("pegs":5)"), HasSubstr(R"("colours":8)"), HasSubstr(R"("turns":12)")));
    EXPECT_THAT(state_after({"--no-repeats"}), HasSubstr(R"("remaining":360)"));
    for (const char* board : {"4x13", "4X13", "4×13", " 04 x 13"}) {
        EXPECT_THAT(state_after({"--board", board}),
                    AllOf(HasSubstr(R"("rows":4)"), HasSubstr(R"("cols":13)")));
    }
}

TEST(CommandLine, ASeedOrAnIdRepeatsADeal) {
    std::set<std::string> ids;
    for (const char* seed : {"0", "1", "4294967296", "4294967297", "18446744073709551615"}) {
        const std::string id = id_in(state_after({"master", "--seed", seed}));
        EXPECT_EQ(id_in(state_after({"master", "--seed", seed})), id);
        EXPECT_EQ(id_in(state_after({"--id", " " + id})), id);
        ids.insert(id);
    }
    EXPECT_EQ(ids.size(), 5U);
}

TEST(CommandLine, TakesAnIdAsSeveralWords) {
    for (const char* words : {"--id MCR9V Q5945", "--id=MCR9V - Q5945 --seed 1", "--id MCR 9VQ 5945 master",
                              "master --id MCR9V Q5945"}) {
        EXPECT_EQ(id_in(state_after(words_of(words))), "MCR9V-Q5945") << words;
        const std::string start = words;
        EXPECT_EQ(id_in(play_headless({}, "start " + start.substr(0, start.find(" --seed")) + "\nstate").out),
                  "MCR9V-Q5945")
            << words;
    }
}

TEST(CommandLine, EachDeviceHasItsOwnScreen) {
    const ScratchFolder scratch;
    const std::string file = scratch / "écran 1.png";
    for (const auto& [name, height] :
         {std::pair{"Series80", 240}, {"9210", 200}, {"9300", 200}, {"9500", 200}, {"5MX", 240}}) {
        EXPECT_EQ(play_headless({"--device", name}, "screenshot " + file).status, 0);
        EXPECT_EQ(sim::read_png(file).size, (Size{640, height}));
    }
}

TEST(CommandLine, AWrongLineLosesNothingThatWasPlayed) {
    const ScratchFolder scratch;
    const Words folder{"--state-dir", scratch / "mes jeux/été"};
    expect_one_line(play_headless(folder + Words{"master"}, "type 1122\nkey Enter\nkey Entre"), 2, "line 3");
    EXPECT_THAT(state_after(folder), HasSubstr(R"("guess":[1,1,2,2])"));
}

TEST(CommandLine, TracesWhatGetEvent32WouldReport) {
    EXPECT_EQ(play_headless({"--trace"}, "key Ctrl+H\nwait 2\nrepeat Left\nclick 1 2\nfocus lost").err,
              "key-down code=0x406 time=0 scan=0x48 modifiers=0x4\n"
              "key-press code=0x8 time=0 scan=0x48 modifiers=0x4 repeats=0\n"
              "key-up code=0x407 time=0 scan=0x48 modifiers=0x4\n"
              "key-press code=0xF807 time=2000 scan=0xE modifiers=0x0 repeats=1\n"
              "pointer code=0x408 time=2000 action=0 x=1 y=2\n"
              "pointer code=0x408 time=2000 action=1 x=1 y=2\n"
              "focus-lost code=0x402 time=2000\n"
              "command code=0x404 time=2000 getcmd=X\n");
}

}  // namespace
}  // namespace clamshell::test
