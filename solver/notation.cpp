#include "solver/notation.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/games/master/solver/fault.hpp"
#include "terminal/text.hpp"
#include "terminal/usage_error.hpp"

namespace clamshell::solve {
namespace {

using namespace master;
using Tokens = std::vector<std::string>;

bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

bool is_number(const std::string& token) {
    return is_digit(token.front());
}

/// The runs of digits and of letters. Anything else only keeps them apart.
Tokens tokens_of(std::string_view text) {
    Tokens tokens;
    char previous = ' ';
    const auto is_letter = [](char character) { return character >= 'a' && character <= 'z'; };
    for (const char character : lower_case(text)) {
        if (is_digit(character) ? is_digit(previous) : is_letter(character) && is_letter(previous)) {
            tokens.back() += character;
        } else if (is_digit(character) || is_letter(character)) {
            tokens.emplace_back(1, character);
        }
        previous = character;
    }
    return tokens;
}

Code code_from(const std::string& problem, std::string_view text, CodeSpace space) {
    const std::string digits = read_balls(problem, text, space.pegs);
    if (std::ssize(digits) != space.pegs) {
        throw UsageError(problem + "the code has " + counted(digits.size(), "ball") + ", but --pegs is " +
                         std::to_string(space.pegs));
    }
    Code code;
    for (int place = 0; place < space.pegs; ++place) {
        const int colour = colour_of_digit(digits[place] - '0');
        if (colour > space.colours) {
            throw UsageError(problem + "there is no colour " + std::to_string(colour) +
                             (colour == max_colours ? " (written 0; colours count from 1)" : "") +
                             ", as --colours is " + std::to_string(space.colours));
        }
        if (!space.repeats && std::ranges::count(digits, digits[place]) > 1) {
            throw UsageError(problem + "colour " + std::to_string(colour) +
                             " comes twice, which --no-repeats forbids");
        }
        code.set(place, colour);
    }
    return code;
}

/// The count that a word names, or null.
std::uint8_t* count_named(std::string_view word, Reply& reply) {
    constexpr std::array<std::string_view, 7> right{"b", "black", "blacks", "bull", "bulls", "r", "right"};
    constexpr std::array<std::string_view, 7> wrong{"w", "white", "whites", "cow", "cows", "c", "wrong"};
    if (std::ranges::count(right, word) != 0) {
        return &reply.right;
    }
    return std::ranges::count(wrong, word) != 0 ? &reply.wrong : nullptr;
}

/// "1b0w", "w2 b1" or "1 black".
std::optional<Reply> labelled_reply(const Tokens& tokens) {
    Reply reply;
    const std::uint8_t* named = nullptr;
    const std::size_t label = is_number(tokens.front()) ? 1 : 0;
    for (std::size_t pair = 0; pair < tokens.size(); pair += 2) {
        const std::string& number = tokens[pair + 1 - label];
        std::uint8_t* const count = count_named(tokens[pair + label], reply);
        if (count == nullptr || count == named || number.size() != 1 || !is_number(number)) {
            return std::nullopt;
        }
        *count = static_cast<std::uint8_t>(number.front() - '0');
        named = count;
    }
    return reply;
}

std::optional<Reply> reply_from(const Tokens& tokens) {
    std::string all;
    for (const std::string& token : tokens) {
        all += token;
    }
    const auto small = [](auto number) { return static_cast<std::uint8_t>(number); };
    if (all.size() == 2 && std::ranges::all_of(all, is_digit)) {
        return Reply{small(all[0] - '0'), small(all[1] - '0')};
    }
    if (!all.empty() && all.size() <= max_pegs && all.find_first_not_of("bw") == std::string::npos) {
        return Reply{small(std::ranges::count(all, 'b')), small(std::ranges::count(all, 'w'))};
    }
    return tokens.size() == 2 || tokens.size() == 4 ? labelled_reply(tokens) : std::nullopt;
}

/// Where the reply begins: at the sign or, without one, after a digit for each peg.
std::size_t reply_start(std::string_view text, int pegs) {
    if (const std::size_t sign = text.find_first_of("=:"); sign != std::string_view::npos) {
        return sign;
    }
    std::size_t start = 0;
    for (int digits = 0; start < text.size() && digits < pegs; ++start) {
        digits += is_digit(text[start]) ? 1 : 0;
    }
    return start;
}

}  // namespace

std::string read_balls(const std::string& problem, std::string_view text, std::optional<int> pegs) {
    const Tokens tokens = tokens_of(text);
    const auto is_one_ball = [](const std::string& token) { return token.size() == 1 || token == "10"; };
    const bool apart =
        pegs ? std::ssize(tokens) == *pegs : tokens.size() > 1 && std::ranges::all_of(tokens, is_one_ball);
    std::string digits;
    for (const std::string& token : tokens) {
        if (!is_number(token)) {
            throw UsageError(problem + "a code is made of digits, with 0 for the tenth colour");
        }
        digits += apart && token == "10" ? "0" : token;
    }
    return digits;
}

Code read_code(const std::string& subject, std::string_view text, CodeSpace space) {
    return code_from(subject + " " + cited(text) + ": ", text, space);
}

std::optional<Reply> read_reply(std::string_view text) {
    return text.starts_with('-') ? std::nullopt : reply_from(tokens_of(text));
}

Turn read_turn(const std::string& subject, std::string_view text, CodeSpace space) {
    const std::string problem = subject + " " + cited(text) + ": ";
    if (std::ranges::count(text, '=') > 1) {
        throw UsageError(problem + "give each turn its own --after");
    }
    const std::size_t start = reply_start(text, space.pegs);
    const std::optional<Reply> reply = reply_from(tokens_of(text.substr(start)));
    if (!reply || text.find("=-") != std::string_view::npos) {
        throw UsageError(problem + "write GUESS=RIGHT,WRONG, as in 1122=1,0 or 1122=1b0w");
    }
    const Code guess = code_from(problem, text.substr(0, start), space);
    if (!reply_possible(*reply, space.pegs)) {
        throw UsageError(problem + "no guess of " + std::to_string(space.pegs) + " balls can have " +
                         std::to_string(reply->right) + " in the right place and " +
                         std::to_string(reply->wrong) + " in the wrong place");
    }
    return {guess, *reply};
}

std::string digits_of(Code code) {
    std::string text;
    for (int place = 0; place < max_pegs && code[place] != 0; ++place) {
        text += static_cast<char>('0' + code[place] % max_colours);
    }
    return text;
}

std::string numbers_of(Code code, std::string_view separator) {
    std::string text = std::to_string(code[0]);
    for (int place = 1; place < max_pegs && code[place] != 0; ++place) {
        text += separator;
        text += std::to_string(code[place]);
    }
    return text;
}

std::string describe(Reply reply) {
    return std::to_string(reply.right) + ',' + std::to_string(reply.wrong);
}

std::string describe(const Turn& turn) {
    return digits_of(turn.guess) + '=' + describe(turn.reply);
}

std::string describe(CodeSpace space) {
    return std::to_string(space.pegs) + " pegs and " + std::to_string(space.colours) + " colours" +
           (space.repeats ? "" : " without repeats");
}

std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace clamshell::solve
