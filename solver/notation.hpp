#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/games/master/code.hpp"

// Codes, replies and boards as text. The readers throw a UsageError that begins with `subject`.
namespace clamshell::solve {

/// A digit for each ball of "1122", "1 1 2 2" or "[1,1,2,2]". The tenth colour is 0, or 10 where the balls
/// stand apart. `problem` begins the message for what is no code.
std::string read_balls(const std::string& problem, std::string_view text, std::optional<int> pegs);

/// The same, as a code of the board.
master::Code read_code(const std::string& subject, std::string_view text, master::CodeSpace space);

/// "1,0", "(1, 0)", "10", "1b0w", "1 black" or "bw". Nothing for what is no reply.
std::optional<master::Reply> read_reply(std::string_view text);

/// A code and its reply: "1122=1,0", "1122=1b0w", "1122: 1 black", "1122=bw" or "112210".
master::Turn read_turn(const std::string& subject, std::string_view text, master::CodeSpace space);

/// "1122", with 0 for the tenth colour.
std::string digits_of(master::Code code);

/// "1,1,2,10", for JSON and CSV. People are shown `digits_of`.
std::string numbers_of(master::Code code, std::string_view separator);

/// "1,0"
std::string describe(master::Reply reply);

/// "1122=1,0"
std::string describe(const master::Turn& turn);

/// "4 pegs and 6 colours"
std::string describe(master::CodeSpace space);

/// "1 turn", "2 turns"
std::string counted(std::size_t count, std::string_view noun);

}  // namespace clamshell::solve
