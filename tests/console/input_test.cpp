#include "tests/console/desk.hpp"

namespace clamshell::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void print_numbers(const Desk& desk, int count) {
    for (int line = 1; line <= count; ++line) {
        desk.console->write(std::to_string(line) + '\n');
    }
}

TEST(ConsoleInput, GivesALineInPiecesAsUtf8) {
    Desk desk;
    desk.console->write("Name: ");
    desk.type(U"Zoë €");
    desk.then([&] { EXPECT_THAT(desk.report(), HasSubstr(R"("reading":true,"ended":false)")); });
    desk.type(U"\n");
    EXPECT_EQ(desk.read(3), "Zo\xC3");
    EXPECT_EQ(desk.read(), "\xAB €\n");
    EXPECT_THAT(desk.lines(), ElementsAre("Name: Zoë €"));
    EXPECT_FALSE(desk.last_timeout);
}

TEST(ConsoleInput, EditsTheLine) {
    Desk desk;
    desk.type(U"rubbish\033bxcyd");
    for (const Key key :
         {Key::left, Key::backspace, Key::home, Key::left, Key::backspace, key_for('a'), Key::right,
          Key::forward_delete, Key::end, Key::right, Key::forward_delete, key_for('e'), Key::enter}) {
        desk.press(key);
    }
    EXPECT_EQ(desk.read(), "abcde\n");
    EXPECT_THAT(desk.lines(), ElementsAre("abcde"));
}

TEST(ConsoleInput, RecallsEarlierLinesAndKeepsTheDraft) {
    Desk desk;
    desk.type(U"first\n2nd\n2nd\n\n");
    for (const char* line : {"first\n", "2nd\n", "2nd\n", "\n"}) {
        EXPECT_EQ(desk.read(), line);
    }
    desk.type(U"x");
    for (const Key key : {Key::up, Key::up, Key::up, Key::down, Key::down, Key::down, Key::enter, Key::up,
                          Key::up, Key::up, Key::enter}) {
        desk.press(key);
    }
    EXPECT_EQ(desk.read(), "x\n");
    EXPECT_EQ(desk.read(), "first\n");
    EXPECT_THAT(desk.lines(), ElementsAre("first", "2nd", "2nd", "", "x", "first"));
}

TEST(ConsoleInput, EditsALongLineThatScrollsTheScreen) {
    Desk desk;
    desk.console->write("\033[99H> ");
    desk.type(std::u32string(157, 'x'));
    desk.press(Key::home);
    desk.type(U"a\n");
    EXPECT_EQ(desk.read(), 'a' + std::string(157, 'x') + '\n');
    desk.console->write("next");
    const auto lines = desk.lines();
    EXPECT_THAT(std::vector(lines.end() - 3, lines.end()),
                ElementsAre("> a" + std::string(77, 'x'), std::string(80, 'x'), "next"));
}

TEST(ConsoleInput, SaysWhenTheLineIsFull) {
    Desk desk("revo");
    desk.type(std::u32string(501, U'€'));
    desk.then([&] { EXPECT_THAT(desk.report(), HasSubstr("A line holds 500 characters")); });
    desk.type(U"\n");
    EXPECT_EQ(desk.read().size(), 1501U);
}

TEST(ConsoleInput, CtrlDEndsTheInputOnceAndOnlyOnAnEmptyLine) {
    Desk desk;
    desk.press(key_for('d'), Modifiers::ctrl);
    desk.type(U"a");
    desk.press(key_for('d'), Modifiers::ctrl);
    desk.type(U"\n");
    EXPECT_EQ(desk.read(), "");
    EXPECT_FALSE(desk.console->closed());
    EXPECT_EQ(desk.read(), "a\n");
}

TEST(ConsoleInput, KeepsKeysTypedDuringASleep) {
    Desk desk;
    const Instant start = desk.clock;
    desk.send({.code = EventCode::focus_lost});
    desk.send({.code = EventCode::switch_on});
    desk.type(U"one\ntw");
    desk.console->sleep(700);
    EXPECT_EQ(desk.clock - start, 700);
    EXPECT_EQ(desk.read(), "one\n");
    desk.type(U"o\n");
    EXPECT_EQ(desk.read(), "two\n");
}

TEST(ConsoleInput, SaysWhenNoMoreKeysCanBeKept) {
    Desk desk;
    desk.type(std::u32string(1025, 'x'));
    desk.console->sleep(1);
    EXPECT_THAT(desk.report(), HasSubstr("The program is not reading keys"));
}

TEST(ConsoleInput, ScrollsBackUntilSomethingIsTyped) {
    Desk desk("5mx");
    print_numbers(desk, 300);
    const auto top_is = [&](const char* line) {
        desk.then([&desk, line] { EXPECT_EQ(desk.lines()[0], line); });
    };
    top_is("278");
    desk.press(Key::up, Modifiers::shift);
    top_is("277");
    desk.press(Key::page_up);
    top_is("254");
    desk.send(Event::pen(PointerAction::pen_down, {100, 50}));
    desk.send(Event::pen(PointerAction::drag, {100, 140}));
    desk.send(Event::pen(PointerAction::pen_up, {100, 140}));
    top_is("244");
    for (int page = 0; page < 20; ++page) {
        desk.press(Key::button1);
    }
    top_is("46");
    desk.press(Key::page_down);
    top_is("69");
    desk.type(U"a");
    top_is("278");
    desk.type(U"\n");
    EXPECT_EQ(desk.read(), "a\n");
}

TEST(ConsoleInput, NothingBlocksOnceClosed) {
    Desk desk;
    desk.type(U"half");
    desk.press(key_for('e'), Modifiers::ctrl);
    desk.then([] { FAIL() << "It blocked"; });
    EXPECT_EQ(desk.read(), "");
    EXPECT_TRUE(desk.console->closed());
    desk.console->sleep(100);
    EXPECT_EQ(desk.read(), "");
    desk.console->finish(0);
}

TEST(ConsoleInput, TheLastScreenStaysForANewKey) {
    Desk desk;
    desk.console->write("one\ntwo\033[H\033]unfinished");
    desk.waiting.push_back(Event::press(strike(Key::space)));
    desk.send(Event::press(strike(Key::enter), 1));
    desk.press(Key::page_up);
    bool stayed = false;
    desk.then([&] { stayed = true; });
    desk.press(Key::space);
    desk.then([] { FAIL() << "It took no key"; });
    desk.console->finish(3);
    EXPECT_TRUE(stayed);
    EXPECT_THAT(desk.lines(),
                ElementsAre("one", "two", " The program has ended with status 3. Press a key."));
    EXPECT_THAT(desk.report(), HasSubstr(R"("ended":true,"status":3)"));
}

TEST(ConsoleInput, ATapOnExitClosesTheLastScreen) {
    for (const char* device : {"5mx", "revo", "series7", "phone"}) {
        Desk desk(device);
        const Point exit = desk.scene().area_of({ui::Target::Zone::action, 3}).centre();
        desk.send(Event::pen(PointerAction::pen_down, exit));
        desk.send(Event::pen(PointerAction::pen_up, exit));
        desk.then([device] { FAIL() << device; });
        desk.console->finish(0);
        EXPECT_THAT(desk.lines(), ElementsAre(testing::StartsWith(" The program has ended.")));
    }
}

}  // namespace
}  // namespace clamshell::test
