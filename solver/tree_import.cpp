#include "solver/tree_import.hpp"

#include <algorithm>
#include <iostream>
#include <map>

#include "solver/notation.hpp"
#include "solver/tree_parser.hpp"
#include "terminal/text_reader.hpp"
#include "terminal/usage_error.hpp"

namespace clamshell::solve {
namespace {

using master::Code;

/// A tree has about one guess for each code. 8 KiB for each leaves room for notes and the deepest indents.
std::size_t most_mebibytes(master::CodeSpace space) {
    return std::min(2 + space.size() / 128, 64);
}

struct Checker {
    const Request& request;
    std::vector<master::Turn> path{};
    Tree tree{};

    void play(const Branch& node, const std::vector<Code>& codes) {
        const Code guess = node.guess;
        if (request.max_turns && std::ssize(path) == *request.max_turns) {
            refuse_after(path, "the strategy guesses again, which --max-turns forbids");
        }
        std::map<std::string, std::vector<Code>> parts;
        for (const Code code : codes) {
            parts[describe(master::score(guess, code))].push_back(code);
        }
        const bool wins = parts.erase(describe(master::score(guess, guess))) > 0;
        tree.push_back(
            {static_cast<int>(path.size()), node.reply, wins, guess, static_cast<int>(codes.size())});
        for (const Branch& branch : node.branches) {
            if (!parts.contains(describe(branch.reply))) {
                refuse_after(path, unreached({guess, branch.reply}));
            }
        }
        for (const auto& [reply, part] : parts) {
            path.push_back({guess, master::score(guess, part.front())});
            const auto branch = std::ranges::find(node.branches, path.back().reply, &Branch::reply);
            if (branch == node.branches.end()) {
                refuse_after(path,
                             "a branch is missing, which the secret " + digits_of(part.front()) + " needs");
            }
            play(*branch, part);
            path.pop_back();
        }
    }
};

}  // namespace

Tree checked_tree(const std::string& file, const Question& question) {
    const master::CodeSpace space = question.request.space;
    try {
        const std::size_t limit = most_mebibytes(space);
        const Branch root =
            parse_tree(file == "-" ? read_text(std::cin, limit) : read_text(file, limit), space);
        Checker checker{question.request};
        checker.play(root, question.codes);
        return std::move(checker.tree);
    } catch (const UsageError& fault) {
        throw UsageError("cannot check " + (file == "-" ? "standard input" : file) + " with " +
                         describe(space) + ": " + fault.what());
    }
}

}  // namespace clamshell::solve
