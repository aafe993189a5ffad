#include "core/games/master/solver/estimate.hpp"

#include <algorithm>

namespace clamshell::master {
namespace {

/// The logarithm to base 2, in 256ths.
int log2_of(int number) {
    int whole = 0;
    while (number >> whole > 1) {
        ++whole;
    }
    const int fraction = (number << 8 >> whole) - 256;
    return 256 * whole + fraction + (fraction * (256 - fraction) * 89 >> 16);
}

/// What twice as many codes add. Fitted to the means of whole boards: more balls give more replies, and
/// more colours, or a board of little but reorderings, make them less even.
int guesses_per_doubling(CodeSpace space) {
    const int spare = space.colours - space.pegs;
    return 374 - 26 * space.pegs + 11 * space.colours / 2 + (space.repeats ? 0 : 240 >> spare);
}

}  // namespace

Milliguesses estimated_mean(CodeSpace space, int codes) {
    if (codes <= 2) {
        return mean_of(2 * codes - 1, codes);
    }
    const Milliguesses curve = 1260 + ((guesses_per_doubling(space) - 24) * log2_of(codes) >> 8);
    return std::max(curve, mean_of(2 * codes - 1, codes) + 50);
}

Milliguesses estimated_par(CodeSpace space) {
    return 1200 + (guesses_per_doubling(space) * log2_of(space.size()) >> 8);
}

}  // namespace clamshell::master
