#include <gtest/gtest.h>

#include <fstream>

#include "simulator/tester/tester.hpp"

using namespace std::string_literals;

class Notes : public testing::Test {
protected:
    void give(const std::string& name, const std::string& bytes) {
        std::filesystem::create_directories(folder);
        std::ofstream(folder / name) << bytes;
        notes.restart();
    }
    std::string bytes_of(const std::string& name) const {
        std::ifstream file(folder / name);
        return {std::istreambuf_iterator<char>(file), {}};
    }

    clamshell::Tester notes{{.device = "5mx"}};
    std::filesystem::path folder = notes.drive() / "Documents";
};

TEST_F(Notes, KeepsANewNoteThatWasNeverSaved) {
    notes.play("key Ctrl+N\ntype Été\nkey Enter\ntype Café £5");
    notes.restart();
    EXPECT_TRUE(notes.shows("Été.txt"));
    EXPECT_EQ(bytes_of("Été.txt"), "Café £5");
}

TEST_F(Notes, WritesAFileBackAsItCame) {
    for (const auto& [before, after] : std::vector<std::pair<std::string, std::string>>{
             {"café\t🙂\n", "€\ncafé\t🙂\n"},
             {"\uFEFFcafé\r\n", "\uFEFF€\r\ncafé\r\n"},
             {"caf\xE9\r\n", "\x80\r\ncaf\xE9\r\n"},
             {"\xFF\xFE"
              "c\0a\0f\0\xE9\0"s,
              "\xFF\xFE\xAC\x20\n\0c\0a\0f\0\xE9\0"s},
             {"\xFE\xFF\0c\0a\0f\0\xE9"s, "\xFE\xFF\x20\xAC\0\n\0c\0a\0f\0\xE9"s}}) {
        give("a.TXT", before);
        notes.press("Enter");
        EXPECT_TRUE(notes.shows("café")) << before;
        notes.play("type €\nkey Enter\nkey Esc");
        EXPECT_EQ(bytes_of("a.TXT"), after);
    }
}

TEST_F(Notes, SaysWhyItCannotOpenOrMakeAFile) {
    give("a.txt", std::string(40'000, 'a'));
    notes.press("Enter");
    EXPECT_TRUE(notes.shows("It has over 32 KB of text."));
    give("a.txt", "PK\0\3"s);
    notes.press("Enter");
    EXPECT_TRUE(notes.shows("It is not a text file."));
    notes.play("key Esc\nkey Ctrl+N\ntype ../b\nkey Enter");
    EXPECT_TRUE(notes.shows("A name cannot hold"));
}

TEST_F(Notes, OpensANoteWhoseNameIsGivenAgainAndDeletesOnlyAfterAsking) {
    give("List.txt", "Milk");
    notes.play("key Ctrl+N\ntype list\nkey Enter");
    EXPECT_TRUE(notes.shows("Milk"));
    notes.play("key Esc\nkey Ctrl+D\nkey Esc");
    EXPECT_EQ(bytes_of("List.txt"), "Milk");
    notes.play("key Ctrl+D\nkey Y");
    EXPECT_TRUE(std::filesystem::is_empty(folder));
}
