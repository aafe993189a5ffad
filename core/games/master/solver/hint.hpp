#pragma once

#include <optional>
#include <span>

#include "core/games/master/solver/search.hpp"

namespace clamshell::master {

struct Hint {
    Code guess;
    bool probe = false;  ///< It cannot itself be the secret, but narrows the field best.

    friend constexpr bool operator==(const Hint&, const Hint&) = default;
};

/// Looks a strong next guess up, or searches for one within a fixed amount of work.
class HintSearch {
public:
    /// With one turn left, the hint is never a probe.
    void start(CodeSpace space, std::span<const Turn> turns, int turns_left);

    /// Does one slice of the work. True when it is all done.
    bool step();
    int percent() const;

    /// Empty if no code fits the replies.
    std::optional<Hint> result() const;

    /// It is large, so the review borrows it.
    Search& search() { return search_; }

private:
    CodeSpace space_;
    FixedVector<Turn, max_turns> turns_;
    std::optional<Code> known_;
    Search search_;
};

}  // namespace clamshell::master
