#include "core/app/dialogs/help_dialog.hpp"

#include "core/base/wrap.hpp"

namespace clamshell::app {

using namespace ui;

namespace {

constexpr int line_height = 14;
constexpr int lines_per_page = 10;
constexpr int key_column = 122;

/// Lines are broken here, not on the device. A tab parts a key from what it does.
struct PageText {
    const char* title;
    const char* lines;
};

/// By `HelpDialog::Page`.
constexpr std::array<PageText, 8> pages{{
    {"Help: getting around",
     "Command buttons\tDo what their labels say. Enter presses the underlined one.\n"
     "Menu\tLists every command, with its shortcut\n"
     "Esc\tCancels\n"
     "Ctrl+N, Ctrl+B\tNew game; set up another kind of game\n"
     "Ctrl+D\tShows this game's ID, or plays another ID\n"
     "Ctrl+S, Ctrl+K\tStatistics; settings\n"
     "Ctrl+W, Ctrl+E\tHome; save and exit\n"
     "\n"
     "Games save themselves, and open where you left them.\n"
     "Left and Right turn these pages, for the rules and keys of each game.\n"},
    {"Master: rules",
     "The computer hides a row of coloured balls. Find it before your turns run out.\n"
     "Colours may repeat, unless the title says no repeats. Each guess gets a reply:\n"
     "Black peg\tA ball of the right colour in the right place\n"
     "White peg\tA ball of a right colour in the wrong place\n"
     "The pegs do not say which balls they mean, and each ball counts only once:\n"
     "against the code 1551, the guess 1234 earns one black peg and no white one.\n"
     "\n"
     "The coach counts the codes that still fit, and warns of a row that cannot be the\n"
     "code. A hint, or taking back a guess, marks the game as assisted, and the\n"
     "statistics keep those games apart. A game that you abandon counts as lost.\n"},
    {"Master: keys",
     "1 to 9, 0\tPlace that colour and move on\n"
     "Left, Right\tMove along the row\n"
     "Up, Down\tChange the colour\n"
     "Backspace\tTakes a ball out\n"
     "Enter\tGuesses\n"
     "Space\tHolds a ball, so that it stays for the next turn\n"
     "C\tCopies the last guess\n"
     "H\tFills the row with a hint\n"
     "Ctrl+Z, Ctrl+Y\tUndo and redo\n"
     "Ctrl+G, R\tGive up; review a finished game\n"},
    {"Pairs: rules",
     "The cards lie face down. A move turns up two of them. If their faces are equal,\n"
     "they stay up. If not, they are turned back at your next key.\n"
     "Find every pair in as few moves as you can. Boards of more than 52 cards\n"
     "repeat their faces, and any two equal faces match.\n"
     "\n"
     "Par is the number of moves that a perfect memory needs on the same deal,\n"
     "turning new cards in reading order. A miss was avoidable if you had already\n"
     "seen its second card, or the partner of its first.\n"
     "\n"
     "Kim's game shows you the whole board first, and counts as assisted.\n"},
    {"Pairs: keys",
     "Arrows\tMove the cursor\n"
     "Enter, Space\tFlip the card at the cursor\n"
     "3,2 Enter\tFlips the card in row 3, column 2\n"
     "1,1 4,1 Enter\tFlips two cards\n"
     "Backspace, Esc\tRub out what you have typed\n"
     "Q\tGoes home\n"
     "Ctrl+B\tChooses the board, the faces and an opponent\n"},
    {"Pairs: opponents",
     "Two players take turns, and a match earns another turn. Most pairs wins.\n"
     "The computer knows only the cards that have been turned up.\n"
     "Forgetful\tRecalls the last three moves\n"
     "Perfect memory\tForgets nothing, and always tries new cards\n"
     "Optimal\tAlso turns known cards, so as to give nothing away\n"
     "\n"
     "Turning two known cards, when no known cards match, is a pass. Four passes\n"
     "in a row are a stalemate: the game ends, and the scores stand.\n"},
    {"You set the code",
     "Think of a code, and the computer will try to break it. Score each guess: how\n"
     "many balls are in the right place, and how many more are in the wrong place.\n"
     "0 to 6\tThe first number, then the second\n"
     "Arrows\tLeft and Right choose a number; Up and Down change it\n"
     "Enter\tSends the reply\n"
     "Tab\tGoes to an earlier turn, to correct its reply\n"
     "Ctrl+Z\tTakes back the last reply\n"
     "\n"
     "If no code fits your replies, the turn most likely at fault is marked.\n"},
    {"About Clamshell",
     "Two classic games for the Series 80 Communicators.\n"
     "\n"
     "Master follows a game first written in OPL, and Pairs one first written in Bash.\n"
     "The optimal player of Pairs uses the rule of Zwick and Paterson (1993).\n"
     "\n"
     "Clamshell is free software, under the MIT licence.\n"},
}};

/// Takes off the text up to the next tab or line end, and leaves `rest` at that character.
std::string_view take_cell(const char*& rest) {
    const char* start = rest;
    while (*rest != '\t' && *rest != '\n') {
        ++rest;
    }
    return {start, rest};
}

}  // namespace

Buttons HelpDialog::buttons() const {
    return {{{{"Next", Command::next}, {"Previous", Command::previous}, {}, {"Close", Command::dismiss}}}, 3};
}

void HelpDialog::run(Command command) {
    turn(command == Command::next ? 1 : -1);
}

void HelpDialog::handle_key(Key key) {
    turn(direction_of(key).x + direction_of(key).y);
}

void HelpDialog::turn(int pages_on) {
    page_ = wrapped(page_ + pages_on, 0, static_cast<int>(pages.size()) - 1);
}

const char* HelpDialog::title() const {
    return pages[page_].title;
}

void HelpDialog::draw(Scene& scene, const FrameLayout& layout) const {
    Rect area =
        draw_dialog(scene, layout, Text("{} · {}/{}", {title(), page_ + 1, static_cast<int>(pages.size())}),
                    {432, lines_per_page * line_height});
    for (const char* rest = pages[page_].lines; *rest != '\0'; ++rest) {
        Rect line = area.cut_top(line_height);
        std::string_view cell = take_cell(rest);
        if (*rest == '\t') {
            scene.text(line.cut_left(key_column), cell, fonts::bold, theme::main);
            cell = take_cell(++rest);
        }
        scene.text(line, cell, fonts::body);
    }
}

}  // namespace clamshell::app
