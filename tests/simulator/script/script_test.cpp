#include "simulator/script/script.hpp"

#include <gmock/gmock.h>

#include "simulator/script/key_names.hpp"
#include "terminal/usage_error.hpp"
#include "tests/simulator/script/notetaker.hpp"

namespace clamshell::sim {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::StartsWith;

/// Gives one byte at a time, as the slowest pipe would.
class Trickle final : public Source {
public:
    explicit Trickle(std::string text) : text_(std::move(text)) {}

    std::optional<std::size_t> read(std::span<char> into) override {
        ++bytes_asked;
        return text_.read(into.first(1));
    }
    bool ready(Milliseconds /*patience*/) override { return true; }

    std::size_t bytes_asked = 0;

private:
    TextSource text_;
};

/// What the program saw, or the error.
std::string played(const std::string& text, bool with_key_changes = false) {
    Trickle source(text);
    Script script(source, "s");
    Player player(script, {});
    std::string notes = test::Notetaker::notes_from(player, with_key_changes);
    try {
        player.throw_if_failed();
    } catch (const UsageError& error) {
        return error.what();
    }
    return notes;
}

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

std::string screenshot_name(const std::string& line) {
    return std::get<line::Screenshot>(parse_command(line).value()).file;
}

TEST(Script, ReadsTextAsPeopleWriteIt) {
    const std::u16string wide = u"\uFEFFkey Ctrl+N # 🂡\r\ntype 1 é\r\nwait 5\r\nfocus lost";
    for (const std::string& text : {
             "key Ctrl+N\ntype 1 é\nwait 5\nfocus lost\n"s,
             "key Ctrl+N\r\ntype 1 é\r\nwait 5\r\nfocus lost"s,
             "key Ctrl+N\rtype 1 é\rwait 5\rfocus lost\r"s,
             "\uFEFFkey Ctrl+N\ntype 1 é\n\uFEFFwait 5\nfocus lost"s,
             "KEY cTRL+n\nType 1 é\nWAIT 005\nFocus LOST\n"s,
             "\n\t key\t\tCtrl+N \n \n#\ntype\t1\té\t# why\nwait\u00A05#x\nfocus  lost  \n\n"s,
             "# Latin-1: caf\xE9\nkey Ctrl+N\ntype 1 é\nwait 5\nfocus lost"s,
             utf16(wide, false),
             utf16(wide, true),
         }) {
        EXPECT_EQ(played(text), "Ctrl+N 1 Space é lost@5 saved@5") << text;
    }
}

TEST(Script, AWrongLineIsNamedWithItsNumber) {
    for (const auto& [line, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {"jump", "unknown command 'jump'"},
             {"key", "name is missing"},
             {"key Cba5", "unknown key 'Cba5'"},
             {"key Ctrl+", "unknown key"},
             {"key 1 2", "not one key"},
             {"hold", "name is missing"},
             {"hold Left Right", "not one key"},
             {"release Lfet", "unknown key 'Lfet'"},
             {"release Left", "Left is not held"},
             {"repeat Shift", "Shift does not repeat"},
             {"type", "needs some text"},
             {"type caf\xE9", "neither UTF-8 nor UTF-16"},
             {"type \x01", "U+0001"},
             {"wait", "whole number"},
             {"wait -1", "not '-1'"},
             {"wait 1.5", "not '1.5'"},
             {"wait 2147483648", "0 to 2147483647"},
             {"wait 99999999999999999999999", "0 to 2147483647"},
             {"focus", "lost or gained"},
             {"shutdown now", "unexpected 'now'"},
             {"screenshot", "name of a file"},
             {"screenshot \"a.png", "closing quote"},
             {"click 5", "two numbers"},
             {"click 640 0", "outside the screen"},
             {"drag 1 2 3", "four numbers"},
             {"drag 1 2 3 240", "outside the screen"},
             {"pen 1 2", "down, again, move or up"},
             {"wheel up", "as in: wheel up 320 100"},
             {"paste # nothing", "needs some text"},
             {"paste caf\xE9", "neither UTF-8 nor UTF-16"},
             {"date 01/02/2024", "YYYY-MM-DD, not '01/02/2024'"},
             {"date 2024--2-03", "takes a date"},
             {"date 2024- 2-03", "takes a date"},
             {"date 2024-02-", "takes a date"},
             {"date 2024-02", "YYYY-MM-DD"},
             {"date 2024-02-03x", "YYYY-MM-DD"},
             {"date 2023-02-29", "no day of the calendar"},
             {"key F12", "use --fullscreen or screenshot"},
             {"state", "not available under --run"},
             {"seed 1", "must come before"},
             {"save 123", "hexadecimal"},
             {"k\0e\0y\0"s, "UTF-16 without a byte-order mark"},
         }) {
        const std::string error = played("key 1\r\n\r\n# comment\r\n" + line + "\r\nkey 2\r\n");
        EXPECT_THAT(error, StartsWith("s, line 4: "));
        EXPECT_THAT(error, HasSubstr(cause));
    }
}

TEST(Script, RefusesALongLineAsSoonAsItPassesTheLimit) {
    EXPECT_EQ(played(std::string(max_line_size, '#') + "\nkey 1"), "1 saved");
    Trickle source(std::string(3 * max_line_size, '#'));
    EXPECT_THROW(Script(source, "s").next(), UsageError);
    EXPECT_EQ(source.bytes_asked, max_line_size + 1);
}

TEST(Script, NeverWaitsForAByteBeyondItsLine) {
    Trickle source("state\rstate\n");
    EXPECT_TRUE(Script(source, "s").next());
    EXPECT_EQ(source.bytes_asked, 6U);
}

TEST(Script, AHashIsAKeyOrPartOfAFileNameWhereItMustBe) {
    EXPECT_EQ(played("key #\nkey Shift+# # why\nkey +# why\nkey Ctrl++# why"), "# Shift+# + Ctrl++ saved");
    EXPECT_EQ(screenshot_name("SCREENSHOT Mes Jeux/été#2.png # why"), "Mes Jeux/été#2.png");
    EXPECT_EQ(screenshot_name("screenshot a.png#why"), "a.png");
    EXPECT_EQ(screenshot_name("screenshot \"a #2.png\" # why"), "a #2.png");
}

TEST(Script, TakesAFileNameOutOfAnyQuotes) {
    for (const std::string name :
         {"\"it's a.png\"", "'it's a.png'", "“it's a.png”", "‘it's a.png’", "it's a.png"}) {
        EXPECT_EQ(screenshot_name("screenshot " + name), "it's a.png");
        EXPECT_EQ(screenshot_name("screenshot " + name + " # that's 'all'"), "it's a.png");
    }
    EXPECT_EQ(screenshot_name("screenshot 'tis.png"), "'tis.png");
}

TEST(Script, RefusesHalfAUtf16Character) {
    EXPECT_EQ(played(utf16(u"\uFEFFkey 1\ntype \xD83C\n", false)),
              "s, line 2: the text holds half a UTF-16 character");
    EXPECT_EQ(played(utf16(u"\uFEFFkey 1\n", true) + 'k'),
              "s, line 2: the text ends in the middle of a character");
}

TEST(Script, PastesPlainTextOrAJsonString) {
    for (const auto& [argument, text] : std::initializer_list<std::pair<std::string, std::string>>{
             {"Try MCR9V-Q5945!  # why", "Try MCR9V-Q5945!"},
             {"index.html#id=MCR9V-Q5945 #2", "index.html#id=MCR9V-Q5945 #2"},
             {R"("two\n\"lines\" # \u00e9" # why)", "two\n\"lines\" # é"},
             {R"("MCR9V-Q5945", she said)", R"("MCR9V-Q5945", she said)"},
             {R"("C:\games)", R"("C:\games)"},
             {R"("")", ""},
         }) {
        EXPECT_EQ(played("paste " + argument), "Ctrl+V <" + text + "> saved");
    }
    EXPECT_EQ(played("type pc\nkey Ctrl+V"), "p <> c Ctrl+V <copied> saved");
}

TEST(Script, SetsTheDateAtAnyPoint) {
    EXPECT_EQ(played("key d\ndate 2024-02-29\nkey d\nDATE 1999/1/2 # why\nkey d"),
              "d 2000-01-01 d 2024-02-29 d 1999-01-02 saved");
}

TEST(KeyNames, IncludeTheDesktopsAndThePsionsIcons) {
    EXPECT_EQ(played("key F1\nkey f4\nkey F5\nkey F10\nkey PgDn\nkey zoomin"),
              "Cba1 Cba4 Help Menu PageDown ZoomIn saved");
}

TEST(Script, ReadsItsOpeningAndStopsAtTheFirstCommand) {
    TextSource source("device 5MX\nseed 7\n\nstart pairs\nsave 00fF\ndisk full\nkey 1");
    Script script(source, "s");
    const Opening opening = script.read_opening();
    EXPECT_EQ(opening.device.value().name, "5mx");
    EXPECT_EQ(opening.seed, 7U);
    EXPECT_EQ(opening.start, "pairs");
    EXPECT_EQ(opening.storage.value().save, (Bytes{0, 255}));
    EXPECT_EQ(opening.storage.value().condition, StorageStatus::disk_full);
    EXPECT_TRUE(std::holds_alternative<line::Keys>(script.next().value()));
}

TEST(KeyNames, GiveTheDevicesCodes) {
    EXPECT_EQ(parse_key_name("CBA4"), (Keystroke{Key{0xF845}, ScanCode{0xA7}}));
    EXPECT_EQ(parse_key_name("M"), (Keystroke{Key{'m'}, ScanCode{'M'}}));
    EXPECT_EQ(parse_key_name("shift+ctrl+h"), (Keystroke{Key{8}, ScanCode{'H'}, Modifiers{6}}));
    EXPECT_EQ(parse_key_name("Chr+Backspace"), (Keystroke{Key{8}, ScanCode{1}, Modifiers{32}}));
    EXPECT_EQ(keystroke_for('M'), (Keystroke{Key{'M'}, ScanCode{'M'}, Modifiers::shift}));
}

TEST(KeyNames, EveryKeystrokeReadsBackFromItsName) {
    for (const std::uint32_t page : {0x0000U, 0xF800U}) {
        for (std::uint32_t code = page; code < page + 256; ++code) {
            for (std::uint32_t held = 0; held < 64; held += 2) {
                const Keystroke stroke = strike(Key{code}, Modifiers{held});
                const Keystroke again = parse_key_name(key_name(stroke));
                ASSERT_TRUE(again.key == stroke.key && (code < 32 || again.scan == stroke.scan) &&
                            again.modifiers == stroke.modifiers && again.shortcut() == stroke.shortcut())
                    << key_name(stroke);
            }
        }
    }
}

TEST(Player, HoldsKeysUntilTheyAreReleasedOrTheFocusGoes) {
    EXPECT_EQ(played("hold Left\nwait 30\nkey 1\nrelease left\nkey Shift", true),
              "+14 Left +49@30 1@30 -49@30 -14@30 +18@30 -18@30 saved@30");
    EXPECT_EQ(played("hold Ctrl\nhold Up\nfocus lost\nhold Up", true),
              "+22 +16 Up -16 -22 lost +16 Up saved");
    for (const char* line : {"hold A", "key a", "type bab"}) {
        EXPECT_THAT(played("hold a\n"s + line), StartsWith("s, line 2: a is held already"));
    }
}

TEST(Player, TypesOnAPsionOnlyWhatItsCodePageHas) {
    EXPECT_EQ(played("type Café £5 €Ж"), "Shift+C a f é Space £ 5 Space € U+0416 saved");
    TextSource source("type é€\ntype ✐");  // Its code is that of a side icon there.
    Script script(source, "s");
    Player player(script, {.device = parse_device("5mx")});
    EXPECT_EQ(test::Notetaker::notes_from(player), "é € saved");
    EXPECT_THAT([&] { player.throw_if_failed(); },
                testing::ThrowsMessage<UsageError>(HasSubstr("line 2: a Psion cannot type U+2710")));
}

TEST(Player, LetsAMotionThatNeverEndsKeepToTheClock) {
    EXPECT_EQ(played("key f\nwait 50\nkey 1"), "f ring@20 ring@40 1@50 saved@50");
    EXPECT_EQ(played("key m\nkey f"), "m .4 .3 .2 .1 .0 f saved");
}

TEST(Player, FinishesSlicedWorkBeforeTheNextKey) {
    EXPECT_EQ(played("type w1\nkey w"), "w .4 .3 .2 .1 .0 1 w .4 .3 .2 .1 .0 saved");
}

TEST(Player, InterruptsWorkWhereSlicesSays) {
    EXPECT_EQ(played("key w\nslices 2\nkey 1\nslices 0\nkey Esc"), "w .4 .3 1 Esc saved");
    EXPECT_EQ(played("key w\nslices 99\nkey w\nslices 1"), "w .4 .3 .2 .1 .0 w .4 saved");
}

TEST(Player, TimersRunOutExactlyAndOnlyDuringAWait) {
    EXPECT_EQ(played("key t\nwait 99\nkey 1\nwait 1\nkey 2"),
              "t 1@99 alarm@100 .1@100 .0@100 2@100 saved@100");
    EXPECT_EQ(played("key t\nwait 250"), "t alarm@100 .1@100 .0@100 saved@250");
}

TEST(Player, SendsClicksAndStopsAtAShutdown) {
    EXPECT_EQ(played("click 639 239\nrepeat Left\nrepeat Enter\nshutdown\nnonsense"), "639,239 Left saved");
}

TEST(Player, CarriesOutEveryLineBeforeAWrongOneAndSaves) {
    TextSource source("key w\nnonsense\nkey 1");
    Script script(source, "s");
    Player player(script, {});
    EXPECT_EQ(test::Notetaker::notes_from(player), "w .4 .3 .2 .1 .0 saved");
    EXPECT_THROW(player.throw_if_failed(), UsageError);
}

}  // namespace
}  // namespace clamshell::sim
