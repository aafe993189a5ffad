#include "solver/tree_parser.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "solver/notation.hpp"
#include "terminal/text.hpp"
#include "terminal/usage_error.hpp"

namespace clamshell::solve {
namespace {

using nlohmann::json;

constexpr int deepest_turn = 99;
constexpr const char* no_guess = R"(there is no guess; write {"guess":[1,1,2,2],"replies":{...}})";

/// Hears the JSON a value at a time. A whole document would take twenty times the memory of its text.
class TreeParser {
public:
    explicit TreeParser(master::CodeSpace space) : space_(space) {}

    Branch take_root() { return std::move(open_.front().branch); }

    bool null() { return next_ == Next::replies || scalar("null"); }
    bool boolean(bool value) { return scalar(value ? "true" : "false"); }
    bool number_integer(json::number_integer_t value) { return scalar(std::to_string(value)); }
    bool number_unsigned(json::number_unsigned_t value) { return scalar(std::to_string(value), true); }
    bool string(const std::string& text) { return scalar(text, true); }
    static bool binary(const json::binary_t& /*bytes*/) { return false; }

    /// Some programs write 3 as 3.0.
    bool number_float(double value, const std::string& text) {
        const bool whole = value >= 0 && value < 1e9 && value == std::floor(value);
        return scalar(whole ? std::to_string(static_cast<int>(value)) : text, whole);
    }

    bool start_object(std::size_t /*size*/) {
        if (next_ == Next::ignored) {
            ++ignored_depth_;
        } else if (next_ == Next::replies) {
            open_.back().in_replies = true;
        } else if (next_ != Next::branch) {
            scalar("{...}");
        }
        return true;
    }

    bool key(const std::string& name) {
        Open& open = open_.back();
        if (ignored_depth_ > 0) {
            return true;
        }
        if (open.in_replies) {
            open_branch(name);
            return true;
        }
        next_ = name == "guess" ? Next::guess : name == "replies" ? Next::replies : Next::ignored;
        if (next_ != Next::ignored &&
            std::exchange(next_ == Next::guess ? open.has_guess : open.has_replies, true)) {
            refuse("an object has the key " + cited(name) + " twice");
        }
        return true;
    }

    bool end_object() {
        if (ignored_depth_ > 0) {
            --ignored_depth_;
        } else if (!std::exchange(open_.back().in_replies, false)) {
            close_branch();
        }
        return true;
    }

    bool start_array(std::size_t /*size*/) {
        if (next_ == Next::ignored) {
            ++ignored_depth_;
        } else if (next_ == Next::guess) {
            next_ = Next::ball;
        } else if (next_ == Next::replies) {
            next_ = Next::end_of_list;
        } else {
            scalar("[...]");
        }
        return true;
    }

    bool end_array() {
        if (next_ == Next::ignored) {
            --ignored_depth_;
        } else if (next_ == Next::ball) {
            take_balls();
        }
        return true;
    }

    static bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                            const json::exception& error) {
        const std::string_view cause = error.what();
        const std::size_t start = cause.find("] ") + 2;
        const std::size_t size = std::min<std::size_t>(cause.find("; last read") - start, 200);
        throw UsageError("it is not JSON: " + std::string(cause.substr(start, size)));
    }

private:
    /// What the next value is for. Some languages write no replies as an empty list.
    enum class Next : std::uint8_t { branch, guess, ball, replies, end_of_list, ignored };

    struct Open {
        Branch branch{};
        bool has_guess = false;
        bool has_replies = false;
        bool in_replies = false;
    };

    [[noreturn]] void refuse(const std::string& fault) const {
        std::vector<master::Turn> path;
        for (std::size_t turn = 1; turn < open_.size(); ++turn) {
            path.push_back({open_[turn - 1].branch.guess, open_[turn].branch.reply});
        }
        refuse_after(path, fault);
    }

    [[noreturn]] void refuse_guess(const std::string& text) const {
        refuse("the guess " + cited(text) + " is not a code of " + describe(space_) +
               "; colours count from 1, and --pegs and --colours set the board");
    }

    bool scalar(const std::string& text, bool may_be_code = false) {
        if (next_ == Next::ball) {
            balls_.push_back(text);
            if (text.ends_with("...]") || text.ends_with("...}") || balls_.size() > master::max_pegs) {
                refuse_guess(balls_as_text() + (balls_.size() > master::max_pegs ? ",...]" : "]"));
            }
        } else if (next_ == Next::guess) {
            take_code(text, may_be_code);
        } else if (next_ != Next::ignored) {
            refuse(next_ == Next::branch ? no_guess : R"("replies" is not an object)");
        }
        return true;
    }

    void take_code(const std::string& text, bool may_be_code) {
        constexpr std::size_t longest_code = 100;
        if (!may_be_code || text.size() > longest_code) {
            refuse_guess(text);
        }
        try {
            open_.back().branch.guess = read_code("the guess", text, space_);
        } catch (const UsageError& fault) {
            refuse(fault.what());
        }
    }

    std::string balls_as_text() const {
        std::string text = "[";
        for (const std::string& ball : balls_) {
            text += (&ball == balls_.data() ? "" : ",") + ball;
        }
        return text;
    }

    /// In a list, 0 is not the tenth colour: it more likely means that the program counts from 0.
    void take_balls() {
        master::Code& guess = open_.back().branch.guess;
        for (int place = 0; place < space_.pegs; ++place) {
            int colour = std::ssize(balls_) == space_.pegs ? space_.colours : 0;
            while (colour > 0 && balls_[place] != std::to_string(colour)) {
                --colour;
            }
            if (colour == 0) {
                refuse_guess(balls_as_text() + ']');
            }
            guess.set(place, colour);
        }
        if (flaw_in(guess, space_) != master::Flaw::none) {
            refuse("the guess " + digits_of(guess) + " has a colour twice, which --no-repeats forbids");
        }
        balls_.clear();
    }

    void open_branch(const std::string& name) {
        constexpr std::size_t longest_reply = 100;
        const Branch& parent = open_.back().branch;
        // A program that writes a letter for each peg, as in "bbw", has none to write for 0,0.
        const std::optional<master::Reply> reply =
            name.size() > longest_reply ? std::nullopt : read_reply(name.empty() ? "0,0" : name);
        if (!reply) {
            refuse(cited(name) + R"( is not a reply; write "RIGHT,WRONG", as in "1,0" or "1b0w")");
        }
        if (*reply == master::Reply{static_cast<std::uint8_t>(space_.pegs), 0}) {
            refuse(unreached({parent.guess, *reply}) + "; the winning reply has no entry");
        }
        if (std::ranges::count(parent.branches, *reply, &Branch::reply) > 0) {
            refuse("the reply " + cited(describe(*reply)) + " has two branches");
        }
        if (std::ssize(open_) == deepest_turn) {
            throw UsageError("it is deeper than the limit of " + counted(deepest_turn, "turn"));
        }
        open_.push_back({.branch = {.reply = *reply}});
        next_ = Next::branch;
    }

    void close_branch() {
        if (!open_.back().has_guess) {
            refuse(no_guess);
        }
        if (open_.size() > 1) {
            open_[open_.size() - 2].branch.branches.push_back(std::move(open_.back().branch));
            open_.pop_back();
        }
    }

    master::CodeSpace space_;
    std::vector<Open> open_ = std::vector<Open>(1);
    std::vector<std::string> balls_;
    Next next_ = Next::branch;
    int ignored_depth_ = 0;
};

/// A file may give a guess after its replies, so a fault among those can come before the guess is known.
std::string digits_if_known(master::Code guess) {
    return guess == master::Code{} ? "?" : digits_of(guess);
}

}  // namespace

Branch parse_tree(const std::string& text, master::CodeSpace space) {
    TreeParser parser(space);
    json::sax_parse(text, &parser);
    return parser.take_root();
}

void refuse_after(std::span<const master::Turn> path, const std::string& fault) {
    std::string place = path.empty() ? "at the start" : "after";
    for (const master::Turn& turn : path) {
        place += ' ' + digits_if_known(turn.guess) + '=' + describe(turn.reply);
    }
    throw UsageError(place + ", " + fault);
}

std::string unreached(const master::Turn& turn) {
    return "no secret reaches the branch " + cited(describe(turn.reply)) + " of the guess " +
           digits_if_known(turn.guess);
}

}  // namespace clamshell::solve
