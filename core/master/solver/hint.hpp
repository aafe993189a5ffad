#pragma once

#include <optional>
#include <span>

#include "core/master/code.hpp"

namespace clamshell::master {

struct Hint {
    Code guess;
    bool probe = false;  ///< It cannot itself be the secret, but narrows the field best.

    friend constexpr bool operator==(const Hint&, const Hint&) = default;
};

/// Finds a strong next guess within a fixed amount of work, so that every target gives the same one.
class HintSearch {
public:
    /// With one turn left, the hint is never a probe.
    void start(CodeSpace space, std::span<const Turn> turns, int turns_left);

    /// Does one slice of the work. True when it is all done.
    bool step();
    int percent() const;

    /// Empty if no code fits the replies.
    std::optional<Hint> result() const;
};

}  // namespace clamshell::master
