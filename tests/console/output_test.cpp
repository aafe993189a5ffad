#include <random>
#include <set>

#include "core/console/colours.hpp"
#include "tests/console/desk.hpp"

constinit const clamshell::ui::Badge clamshell::ui::program_badge{"Probe", app_icon_small};

namespace clamshell::test {
namespace {

using console::Hue;
using console::hue_numbered;
using console::Style;
using testing::ElementsAre;
using testing::HasSubstr;

/// Written whole, and a byte at a time.
std::vector<std::string> lines_after(std::string_view text) {
    const Desk whole;
    whole.console->write(text);
    const Desk split;
    for (const char& byte : text) {
        split.console->write({&byte, 1});
    }
    EXPECT_EQ(split.report(), whole.report());
    return whole.lines();
}

Style style_after(std::string_view text) {
    const auto grid = std::make_unique<console::Grid>(Size{80, 24});
    console::Decoder(*grid).write(text);
    return grid->style();
}

TEST(ConsoleOutput, EveryWideScreenHasEightyColumns) {
    for (const auto& [name, cells] : std::vector<std::pair<const char*, Size>>{{"9210", {80, 20}},
                                                                               {"series80", {80, 24}},
                                                                               {"5mx", {80, 24}},
                                                                               {"revo", {71, 16}},
                                                                               {"series7", {80, 51}},
                                                                               {"phone", {38, 40}}}) {
        const Desk desk(name);
        desk.console->write("\033[999;999Hx");
        EXPECT_EQ(std::ssize(desk.lines()), cells.height) << name;
        EXPECT_EQ(std::ssize(desk.lines().back()), cells.width) << name;
        EXPECT_THAT(desk.report(Report::hotspots), HasSubstr("Exit")) << name;
    }
}

TEST(ConsoleOutput, WrapsOnlyWhenAnotherCharacterFollows) {
    const std::string row(80, 'x');
    EXPECT_THAT(lines_after(row + "\ny"), ElementsAre(row, "y"));
    EXPECT_THAT(lines_after(row + "\033[1mé"), ElementsAre(row, "é"));
    EXPECT_THAT(lines_after(row + "\ry"), ElementsAre("y" + row.substr(1)));
}

TEST(ConsoleOutput, ObeysControlCharacters) {
    EXPECT_THAT(lines_after("abc\rX\n\ba\tb\bc\x7F\x01"), ElementsAre("Xbc", "a       c"));
    EXPECT_THAT(lines_after("one\ntwo\fthree"), ElementsAre("three"));
    const Desk desk;
    desk.console->write("\a\a");
    desk.console->write("\033]0;title\a");
    EXPECT_EQ(desk.beeps, 1);
}

TEST(ConsoleOutput, ShowsOneQuestionMarkForWhatTheFontLacks) {
    EXPECT_THAT(lines_after("é€┌█ Ж😀 \xFF\x80\xC3x\xC0\x80"), ElementsAre("é€┌█ ?? ???x?"));
}

TEST(ConsoleOutput, MovesTheCursor) {
    EXPECT_THAT(lines_after("\033[3;4Ha\033[2Ab\033[Bc\033[3Dd\033[2Ce\033[Gf\033[;2fg"),
                ElementsAre(" g  b", "f  d ce", "   a"));
    EXPECT_THAT(lines_after("a\033[s\nb\033[uc\0337\n\nd\0338e"), ElementsAre("ace", "b", "d"));
    const Desk desk;
    desk.console->write("\033[2;3H\033[?25l");
    EXPECT_THAT(desk.report(), HasSubstr(R"("cursor":{"row":1,"column":2,"visible":false})"));
    desk.console->write("\033[?12;25h");
    EXPECT_THAT(desk.report(), HasSubstr(R"("visible":true)"));
}

TEST(ConsoleOutput, Erases) {
    const std::string start = "abc\ndef\nghi\033[2;2H\033[";
    EXPECT_THAT(lines_after(start + "K"), ElementsAre("abc", "d", "ghi"));
    EXPECT_THAT(lines_after(start + "1K"), ElementsAre("abc", "  f", "ghi"));
    EXPECT_THAT(lines_after(start + "2K"), ElementsAre("abc", "", "ghi"));
    EXPECT_THAT(lines_after(start + "X"), ElementsAre("abc", "d f", "ghi"));
    EXPECT_THAT(lines_after(start + "J"), ElementsAre("abc", "d"));
    EXPECT_THAT(lines_after(start + "1J"), ElementsAre("", "  f", "ghi"));
    EXPECT_THAT(lines_after(start + "2Jx"), ElementsAre("", " x"));
}

TEST(ConsoleOutput, SwallowsUnknownSequencesWhole) {
    EXPECT_THAT(lines_after("a\033]0;tïtle\ab\033]8;;link\033\\c\033(Bd\033[?1049he\033[>4;2mf\033[2 qg"
                            "\033Pq#0\033\\h\033=i\033[12\030j"),
                ElementsAre("abcdefghij"));
}

TEST(ConsoleOutput, TakesNoHarmFromHostileNumbers) {
    EXPECT_THAT(lines_after("\033[99999999999999999999Aa\033[4294967297Db\033[" + std::string(500, ';') +
                            "Hc\033[99999999999X\033[38;5;99999md\033[38;2me"),
                ElementsAre("bcde"));
}

TEST(ConsoleOutput, ReadsStyles) {
    const Style all = style_after("\033[1;4;7;31;104m");
    EXPECT_TRUE(all.bold && all.underlined && all.reversed);
    EXPECT_EQ(all.ink, hue_numbered(1));
    EXPECT_EQ(all.paper, hue_numbered(12));
    for (const char* undo : {"\033[m", "\033[0m", "\033[22;24;27;39;49m", "\033c"}) {
        EXPECT_TRUE(console::Cell(style_after(std::string("\033[1;4;7;31;104m") + undo)).is_plain()) << undo;
    }
    for (const char* form :
         {"38;5;1", "38;5;160", "38;2;200;4;7", "38:2:200:4:7", "38:2::200:4:7", "38:5:1"}) {
        const Style style = style_after(std::string("\033[") + form + ";42m");
        EXPECT_EQ(style.ink, hue_numbered(1)) << form;
        EXPECT_EQ(style.paper, hue_numbered(2)) << form;
        EXPECT_FALSE(style.bold || style.underlined || style.reversed) << form;
    }
}

TEST(ConsoleOutput, EveryInkCanBeReadOnEveryPaperInGrey) {
    const auto grey = [](Colour colour) { return to_pixel(colour, PixelFormat::grey16) & 15; };
    for (int paper = -1; paper < 16; ++paper) {
        for (int ink = -1; ink < 16; ++ink) {
            const auto colours = console::colours_of({hue_numbered(ink), hue_numbered(paper)});
            EXPECT_GE(std::abs(grey(colours.ink) - grey(colours.paper)), paper < 0 ? 8 : 6)
                << ink << " on " << paper;
        }
    }
}

TEST(ConsoleOutput, EveryCharacterHasAGlyphOfItsOwn) {
    std::set<std::vector<std::uint8_t>> seen;
    for (int glyph = 0; glyph < console::glyph_count; ++glyph) {
        const char32_t character = console::character_in(glyph);
        // The code page has gaps, and the last three are drawn as a space or a hyphen.
        if (std::u32string_view(U"\0\x7F\u00A0\u00AD—", 5).find(character) == std::u32string_view::npos) {
            EXPECT_EQ(console::glyph_of(character), glyph);
            const std::uint8_t* rows =
                console::glyph_rows + std::ptrdiff_t{glyph} * console::cell_size.height;
            EXPECT_TRUE(seen.emplace(rows, rows + console::cell_size.height).second)
                << std::hex << +character;
        }
    }
}

TEST(ConsoleOutput, PaintingOnlyTheChangesGivesTheWholePicture) {
    const std::vector<std::string> parts{"\n",         "\n",      "word ", "é┼",       "\033[31m",
                                         "\033[1;44m", "\033[m",  "\t",    "\033[K",   "\033[3A",
                                         "\033[9C",    "\033[1J", "\b",    "\033[4;7m"};
    for (const char* device : {"9300", "5mx", "revo", "series7", "phone"}) {
        std::mt19937 random(1);
        Desk stepped(device);
        Desk at_once(device);
        std::string all;
        for (int step = 0; step < 1500; ++step) {
            const std::string& part = parts[random() % parts.size()];
            stepped.console->write(part);
            stepped.console->sleep(1);
            all += part;
        }
        at_once.console->write(all);
        at_once.console->sleep(1);
        EXPECT_TRUE(stepped.pixels() == at_once.pixels()) << device;
    }
}

TEST(ConsoleOutput, GoesOnUnderAnOpenMenu) {
    for (const char* device : {"series80", "5mx", "phone"}) {
        const std::string text(3000, 'x');
        Desk before(device);
        before.console->write(text);
        before.press(Key::menu);
        before.console->sleep(1);
        Desk after(device);
        after.press(Key::menu);
        after.console->sleep(1);
        after.console->write(text);
        after.console->sleep(1);
        EXPECT_TRUE(before.pixels() == after.pixels()) << device;

        Desk never(device);
        never.console->write(text);
        never.console->sleep(1);
        after.press(Key::escape);
        after.console->sleep(1);
        EXPECT_TRUE(never.pixels() == after.pixels()) << device;
    }
}

}  // namespace
}  // namespace clamshell::test
