#pragma once

namespace clamshell {

/// For stepping round a ring of values: one step past either end comes to the other.
constexpr int wrapped(int value, int first, int last) {
    if (value < first) {
        return last;
    }
    return value > last ? first : value;
}

}  // namespace clamshell
