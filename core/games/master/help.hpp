#pragma once

#include "core/games/board/pieces.hpp"
#include "core/shell/game_info.hpp"

namespace clamshell::master {

using shell::Audience;

inline constexpr std::array<shell::HelpPage, 4> master_help{{
    {"Master: rules",
     "Find the hidden code before your turns run out. Each guess gets a reply:\n"
     "Black peg\tA ball of the right colour in the right place\n"
     "White peg\tA ball of a right colour in the wrong place\n"
     "The pegs do not say which balls they mean, and each ball counts only once. So the guess 1234 earns one "
     "black peg from the code 1551, and no white one.\n",
     Audience::all, draw_worked_example},
    {"Master: keys",
     "1 to 9, 0\tPlace that colour and move on\n"
     "Arrows\tMove along the row, and change the colour\n"
     "Backspace\tTakes a ball out\n"
     "Enter\tGuesses\n"
     "Space\tHolds a ball, so that it stays for the next turn\n"
     "X, then a digit\tCrosses that colour out, or restores it\n"
     "C, H, L\tCopy the last guess; a hint; list the codes that fit\n"
     "^Z, ^Y\tUndo and redo\n"
     "^G, R\tGive up; review a finished game\n"
     "S\tSets a secret for a friend, here or as an ID\n"
     "Pen or mouse\tDrag any ball to a place, or out of the row\n",
     Audience::keyboard},
    {"Master: playing",
     "Tap the balls at the bottom to fill the row, and then tap Guess.\n"
     "\n"
     "Del takes one ball out. To change a ball, tap its place and then another colour. You can also drag "
     "any ball to a place, or out of the row.\n"
     "\n"
     "Hold your finger on a colour to cross it out, or to restore it.\n",
     Audience::touch},
    {"Master: coach and review",
     "The coach counts the codes that still fit, and warns of a row that cannot be the code. A hint, the "
     "list or taking back a guess marks the game as assisted.\n"
     "\n"
     "After a game, the review opens on the turn that cost most, and says why. You can try again from any "
     "turn. Its numbers count guesses, and par is what the best play needs on average.\n"},
}};

inline constexpr std::array<shell::HelpPage, 2> codemaker_help{{
    {"You set the code",
     "Think of a code, and the computer will try to break it. Score each guess: how many balls are in the "
     "right "
     "place, and how many more are in the wrong place.\n"
     "\n"
     "If no code fits your replies, each turn that could be wrong is marked. Choose Check and enter your "
     "code, to see which it is.\n"},
    {"Replies: keys",
     "0 to 6\tThe first number, then the second\n"
     "Arrows\tLeft and Right choose a number; Up and Down change it\n"
     "Enter\tSends the reply\n"
     "Tab\tGoes to an earlier turn, to correct it\n"
     "^Z\tTakes back the last turn\n"
     "S, L\tCheck the replies against the code; list the codes that fit\n"
     "\n"
     "In the helper, type the guess first: 112210 is 1122 with one ball right. H fills in a hint.\n",
     Audience::keyboard},
}};

inline constexpr std::array<shell::HelpPage, 1> helper_help{{
    {"Board helper",
     "This is for a game on a real board. Enter each of your guesses, then how many of its balls were in the "
     "right "
     "place, and how many more were in the wrong place.\n"
     "\n"
     "The helper counts the codes that are left, lists them, and gives hints. Set up chooses the size of the "
     "board.\n"},
}};

}  // namespace clamshell::master
