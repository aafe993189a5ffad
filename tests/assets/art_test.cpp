#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "assets/baker/font_source.hpp"
#include "assets/baker/picture_source.hpp"
#include "assets/baker/sheet.hpp"
#include "tests/assets/paper.hpp"
#include "tests/support/host/scratch_folder.hpp"

namespace clamshell::art {
namespace {

using test::Paper;
using testing::EndsWith;
using testing::ThrowsMessage;
using ui::Font;
namespace fonts = ui::fonts;

const std::filesystem::path sources = CLAMSHELL_SOURCE_DIR "/assets";

std::vector<std::string> rows_of(std::string_view text, const Font& font) {
    Paper paper({font.width(text), font.cap_height + font.descent});
    paper.canvas().text({}, text, font, Colour{0});
    return paper.rows_of(Colour{0});
}

TEST(Fonts, ShowEveryGlyphAsItsSourceDrawsIt) {
    for (const auto& [name, font, glyphs] : {std::tuple{"small.txt", &fonts::small, 158U},
                                             {"body.txt", &fonts::body, 158U},
                                             {"bold.txt", &fonts::bold, 158U},
                                             {"large.txt", &fonts::large, 42U}}) {
        std::set<std::vector<std::string>> shapes;
        for (Figure& figure : read_sheet(sources / "fonts" / name).figures) {
            if (figure.name == "ring" || figure.name == "caron") {
                continue;
            }
            figure.rows.resize(font->cap_height + font->descent, std::string(figure.rows[0].size(), '.'));
            EXPECT_EQ(rows_of(figure.name == "space" ? " " : figure.name, *font), figure.rows) << name;
            shapes.insert(figure.rows);
        }
        EXPECT_EQ(shapes.size(), glyphs) << name << " lacks a glyph, or has two alike";
    }
}

TEST(Fonts, HaveAGlyphOfItsOwnForEachCharacterOfCodePage1252) {
    std::vector<std::string> characters{"€", "‚", "ƒ", "„", "…", "†", "‡", "ˆ", "‰", "Š", "‹", "Œ", "Ž", "‘",
                                        "’", "“", "”", "•", "–", "—", "˜", "™", "š", "›", "œ", "ž", "Ÿ"};
    for (int code = ' '; code <= 0xFF; ++code) {
        if (code <= '~') {
            characters.emplace_back(1, static_cast<char>(code));
        } else if (code >= 0xA0) {
            characters.push_back({static_cast<char>(0xC0 | code >> 6), static_cast<char>(code & 0xBF)});
        }
    }
    for (const Font* font : {&fonts::small, &fonts::body, &fonts::bold}) {
        std::set<std::vector<Font::Column>> shapes;
        for (std::string_view character : characters) {
            const auto [start, width] = font->take_glyph(character);
            shapes.emplace(font->columns + start, font->columns + start + width);
        }
        EXPECT_EQ(shapes.size(), characters.size() - 2);
        EXPECT_EQ(rows_of("\u00A0\u00AD", *font), rows_of(" -", *font));
    }
}

TEST(Fonts, HaveDigitsOfOneWidthAndCapitalsOfFullHeight) {
    for (const auto& [font, height] :
         {std::pair{&fonts::small, 7}, {&fonts::body, 9}, {&fonts::bold, 10}, {&fonts::large, 16}}) {
        ASSERT_EQ(font->cap_height, height);
        for (const char character : std::string("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ")) {
            const std::vector<std::string> rows = rows_of({&character, 1}, *font);
            EXPECT_THAT(rows[0], testing::HasSubstr("#")) << character;
            EXPECT_THAT(rows[height - 1], testing::HasSubstr("#")) << character;
            EXPECT_TRUE(character > '9' || std::ssize(rows[0]) == font->width("0")) << character;
        }
    }
}

TEST(Fonts, MeasureInkWithGapsBetweenGlyphsOnly) {
    EXPECT_EQ(fonts::body.width(""), 0);
    EXPECT_EQ(fonts::body.width("i"), 1);
    EXPECT_EQ(fonts::body.width("4×13"), 23);
    EXPECT_EQ(fonts::large.width("10"), 24);
    EXPECT_EQ(rows_of("i!", fonts::small)[1], "..#");
}

TEST(Fonts, ShowOneQuestionMarkForEachCharacterThatTheyLack) {
    for (const char* text :
         {"ł", "→", "😀", "\n", "\x7F", "\xC3", "\x97", "\u0080", "\xC1\xA1", "\xE0\x83\xA9", "\xE2\x82",
          "\xC3\xA9\xA9", "\xFF\x80\x80\x80\x80\x80\x80\x83\xA9"}) {
        EXPECT_EQ(rows_of(std::string("a") + text + "b", fonts::body), rows_of("a?b", fonts::body));
    }
    EXPECT_EQ(rows_of("\xC3", fonts::body), rows_of("?", fonts::body));
    EXPECT_EQ(rows_of("a", fonts::large), rows_of("?", fonts::large));
}

void expect_same(const ui::Picture& picture, const Drawing& drawing, int scale) {
    Paper paper({drawing.size.width * scale, drawing.size.height * scale});
    paper.canvas().picture({}, picture, scale);
    Paper expected(paper.size());
    for (int y = 0; y < paper.size().height; ++y) {
        for (int x = 0; x < paper.size().width; ++x) {
            expected.at(x, y) =
                static_cast<Pixel>(drawing.at(x / scale, y / scale).value_or(Colour{Paper::blank}));
        }
    }
    EXPECT_TRUE(paper == expected) << drawing.name << " at scale " << scale;
}

TEST(Pictures, ShowAsTheirSourcesDrawThem) {
    const std::vector<Drawing> cards = read_drawings(sources / "cards.txt");
    for (const int scale : {1, 2, 3}) {
        for (const ui::Picture& picture : ui::card_pictures) {
            expect_same(picture, find_drawing(cards, picture.name), scale);
        }
        expect_same(ui::app_icon_small, find_drawing(read_drawings(sources / "icons.txt"), "small"), scale);
    }
}

TEST(Pictures, DifferInSilhouette) {
    const std::vector<Drawing> cards = read_drawings(sources / "cards.txt");
    for (auto one = cards.begin(); one != cards.end(); ++one) {
        for (auto other = cards.begin(); other != one; ++other) {
            int differences = 0;
            for (std::size_t i = 0; i < one->pixels.size(); ++i) {
                differences += one->pixels[i].has_value() != other->pixels[i].has_value() ? 1 : 0;
            }
            EXPECT_GE(differences, 32) << one->name << " and " << other->name;
        }
    }
}

TEST(Pictures, IncludeIconsOfTheSizesThatThePhoneWants) {
    const std::vector<Drawing> icons = read_drawings(sources / "icons.txt");
    EXPECT_EQ(find_drawing(icons, "small").size, (Size{25, 20}));
    EXPECT_EQ(find_drawing(icons, "large").size, (Size{64, 50}));
    EXPECT_THROW(find_drawing(icons, "huge"), std::runtime_error);
}

template <typename Reader>
void expect_refusals(Reader read, const std::vector<std::pair<std::string, std::string>>& cases) {
    const test::ScratchFolder folder;
    const std::filesystem::path file = folder / "art.txt";
    EXPECT_THAT([&] { read(file); },
                ThrowsMessage<std::runtime_error>(EndsWith("art.txt: No such file or directory")));
    for (const auto& [source, message] : cases) {
        test::write_file(file, source);
        EXPECT_THAT([&] { read(file); }, ThrowsMessage<std::runtime_error>(EndsWith("art.txt" + message)));
    }
}

TEST(Baker, ReadsASheetAsWindowsSavesIt) {
    const test::ScratchFolder folder;
    const std::string sheet = "ink r f00\r\ndraw a\r\nr.\r\n";
    std::string utf16 = "\xFF\xFE";
    for (const char letter : sheet) {
        utf16 += {letter, '\0'};
    }
    for (const std::string& text : {"\uFEFF" + sheet, utf16}) {
        test::write_file(folder / "art.txt", text);
        EXPECT_THAT(read_drawings(folder / "art.txt").at(0).pixels,
                    testing::ElementsAre(Colour{0xF00}, std::nullopt));
    }
}

TEST(Baker, NamesTheLineOfAMistakeInAPicture) {
    std::string sixteen_inks;
    for (const char letter : std::string("0123456789abcdef")) {
        sixteen_inks += std::string("ink ") + letter + " 00" + letter + "\n";
    }
    expect_refusals(read_drawings,
                    {{"draw a b\n.. ..\n..\n", ":3: expected 2 figures side by side, not 1"},
                     {"// note\ndraw a\n..\n...\n", ":4: this row of a is not as wide as its first"},
                     {"draw a\n.\n\ndraw a\n.\n", ":4: a is drawn twice"},
                     {"draw a\n\n", ":1: a has no rows"},
                     {"ink r f00\r\ndraw a\r\nrr\r\nrx\r\n", ":4: there is no ink x"},
                     {"ink r red\n", ":1: expected a letter and three hex digits, as in: ink r e22"},
                     {"ink r f00\nink r 0f0\n", ":2: ink r is taken"},
                     {sixteen_inks + "draw a\n0123456789abcdef\n", ":17: a has more than 15 colours"}});
}

TEST(Baker, NamesTheLineOfAMistakeInAFont) {
    const std::string metrics = "cap-height 1\ndescent 1\ngap 1\n";
    expect_refusals(
        read_typeface,
        {{"gap wide\n", ":1: expected cap-height, descent or gap, once each, with a small number"},
         {"cap-height 1\ngap 1\n", ": descent is missing"},
         {"cap-height 16\ndescent 1\ngap 1\n", ": cap-height and descent come to more than 16"},
         {metrics + "draw ?\n#\n#\n#\n", ":4: ? is taller than the font"},
         {metrics + "draw ?\n#\nx\n", ":6: a glyph is drawn with # and . only"},
         {metrics + "draw ł\n#\n", ":4: a font has no place for ł"},
         {metrics + "draw A\n#\n", ": a font needs a ? to stand for what it lacks"}});
}

}  // namespace
}  // namespace clamshell::art
