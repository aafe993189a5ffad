#include "tests/console/desk.hpp"

namespace clamshell::test {
namespace {

void flood(const Desk& desk, int lines, bool flushes = false) {
    for (int line = 0; line < lines && !desk.console->closed(); ++line) {
        desk.console->write(std::string(60, static_cast<char>('a' + line % 26)) + '\n');
        if (flushes) {
            desk.console->flush();
        }
    }
}

/// Whether a wait finds nothing left to paint.
bool is_up_to_date(Desk& desk) {
    const int before = desk.paints;
    desk.console->sleep(1);
    return desk.paints == before ||
           desk.last_painted == Rect::at(desk.last_painted.corner(), console::cell_size);  // Only the cursor.
}

TEST(ConsolePacing, ALittleOutputShowsAtOnceAndOnlyItsCellsArePainted) {
    Desk desk;
    desk.console->write("Working...");
    EXPECT_EQ(desk.last_painted.width(), 10 * console::cell_size.width);
    EXPECT_EQ(desk.last_painted.height(), console::cell_size.height);
    EXPECT_EQ(desk.looks, 0);
    EXPECT_TRUE(is_up_to_date(desk));
}

TEST(ConsolePacing, AFloodIsNotPaintedLineByLineNorCutByAClose) {
    for (const bool flushes : {false, true}) {
        Desk desk;
        desk.waiting.push_back(Event::system(SystemCommand::close));
        flood(desk, 900, flushes);
        EXPECT_LT(desk.paints, 30);
        EXPECT_EQ(desk.looks, 0);
        EXPECT_FALSE(is_up_to_date(desk));
    }
}

TEST(ConsolePacing, AFlushShowsWhatAWriteWouldLeave) {
    Desk desk;
    flood(desk, 100);
    desk.console->write("Working...");
    desk.console->flush();
    EXPECT_TRUE(is_up_to_date(desk));
}

TEST(ConsolePacing, AFloodIsPaintedWhenTheClockMovesOn) {
    Desk desk;
    flood(desk, 100);
    const int before = desk.paints;
    desk.clock = desk.clock + 1000;
    flood(desk, 100);
    EXPECT_EQ(desk.paints, before + 2);  // The text, and then the cursor.
    EXPECT_EQ(desk.looks, 1);
}

TEST(ConsolePacing, OutputAfterALongCalculationShowsAtOnce) {
    Desk desk;
    flood(desk, 100);
    desk.clock = desk.clock + 5000;
    desk.console->write("\fDone\n");
    desk.clock = desk.clock + 5000;
    desk.console->write("Part two\n");
    desk.console->write("Working...\n");
    EXPECT_TRUE(is_up_to_date(desk));
}

TEST(ConsolePacing, AnEndlessPrinterObeysACloseThoughTheClockStandsStill) {
    for (const std::string& text : {std::string("y\n"), std::string("\r."), std::string(1'000'000, 'x')}) {
        Desk desk;
        desk.waiting.push_back(Event::system(SystemCommand::close));
        for (std::size_t bytes = 0; bytes < 200'000; bytes += text.size()) {
            desk.console->write(text);
        }
        flood(desk, 500);
        EXPECT_TRUE(desk.console->closed());
    }
}

TEST(ConsolePacing, ACloseLetsAProgramThatPrintsAsItSavesFinish) {
    for (const bool reads : {false, true}) {
        Desk desk;
        desk.waiting.push_back(Event::system(SystemCommand::close));
        desk.clock = desk.clock + 60'000;
        flood(desk, 20);
        EXPECT_TRUE(desk.waiting.empty());
        EXPECT_FALSE(desk.console->closed());
        if (reads) {
            EXPECT_EQ(desk.read(), "");
        } else {
            desk.clock = desk.clock + 2000;
            flood(desk, 1);
        }
        EXPECT_TRUE(desk.console->closed());
    }
}

TEST(ConsolePacing, TheClockIsNotReadForEveryCharacter) {
    const Desk desk;
    for (int count = 0; count < 10'000; ++count) {
        desk.console->write("x");
    }
    EXPECT_LT(desk.clock_readings, 600);
}

}  // namespace
}  // namespace clamshell::test
