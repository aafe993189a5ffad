#pragma once

#include "core/shell/game_info.hpp"

namespace clamshell::pairs {

inline constexpr std::array<shell::HelpPage, 3> pairs_help{{
    {"Pairs: rules",
     "The cards lie face down. A move turns up two of them. If their faces are equal, they stay up. Find "
     "every pair "
     "in as few moves as you can. Boards of more than 52 cards repeat their faces, and any two equal faces "
     "match.\n"
     "\n"
     "Par is the number of moves that a perfect memory needs on the same deal. A miss was avoidable if you "
     "had already "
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
     "^B\tChooses the board, the faces and an opponent\n"
     "\n"
     "For a child, on Home, starts the smallest board of pictures.\n",
     shell::Audience::keyboard},
    {"Pairs: opponents",
     "Two players take turns, and a match earns another turn. Most pairs wins. "
     "The computer knows only the cards that have been turned up.\n"
     "Gentle\tFor a child: recalls the last move at most\n"
     "Forgetful\tRecalls the last three moves\n"
     "Perfect memory\tForgets nothing, and always tries new cards\n"
     "Optimal\tAlso turns known cards, so as to give nothing away\n"
     "Two people\tTake turns to start each new game, and keep a series\n"
     "\n"
     "Turning two known cards, when no known cards match, is a pass. Four passes "
     "in a row are a stalemate: the game ends, and the scores stand.\n"},
}};

}  // namespace clamshell::pairs
