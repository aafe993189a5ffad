#include "core/games/master/solver/features.hpp"

namespace clamshell::master {

Features features_of(CodeSpace space, Code code) {
    Features features;
    std::uint32_t seen = 0;  // three bits for each colour
    for (int place = 0; place < space.pegs; ++place) {
        const int colour = code[place];
        const int shift = 3 * (colour - 1);
        const auto earlier = static_cast<int>(seen >> shift & 7);
        features.places[place] = static_cast<std::uint8_t>(place_feature(space, place, colour));
        features.balls[place] = static_cast<std::uint8_t>(ball_feature(space, earlier, colour));
        seen += 1U << shift;
    }
    return features;
}

ColourSet colours_of(Code code) {
    ColourSet colours = 0;
    for (std::uint32_t rest = code.packed(); rest != 0; rest >>= 4) {
        colours |= 1U << (rest & 15);
    }
    return colours & ~1U;
}

int size_of(ColourSet colours) {
    int size = 0;
    for (; colours != 0; colours &= colours - 1) {
        ++size;
    }
    return size;
}

}  // namespace clamshell::master
