#pragma once

#include <array>
#include <cstdint>

#include "core/games/master/code.hpp"

// Scoring as a sum. Each ball gives its code two features: "red in the third place" and "a second red".
// Two codes share one place feature for each ball in the right place, and one ball feature for each hit,
// right or misplaced. So with a row for each feature and a column for each code, adding up the rows of
// one code scores it against as many others as a register holds.

namespace clamshell::master {

inline constexpr int max_features = 2 * max_pegs * max_colours;

constexpr int feature_count(CodeSpace space) {
    return 2 * space.pegs * space.colours;
}

constexpr int place_feature(CodeSpace space, int place, int colour) {
    return 2 * (place * space.colours + colour - 1);
}

/// For a ball that follows `earlier` others of its colour.
constexpr int ball_feature(CodeSpace space, int earlier, int colour) {
    return place_feature(space, earlier, colour) + 1;
}

struct Features {
    std::array<std::uint8_t, max_pegs> places{};
    std::array<std::uint8_t, max_pegs> balls{};
};

Features features_of(CodeSpace space, Code code);

/// Numbers the replies as `pegs` for each shared place feature and one for each shared ball feature.
constexpr int reply_index(int pegs, Reply reply) {
    return pegs * reply.right + (reply.right + reply.wrong);
}

constexpr Reply reply_at(int pegs, int index) {
    return {static_cast<std::uint8_t>(index / (pegs + 1)), static_cast<std::uint8_t>(index % (pegs + 1))};
}

/// The highest index.
constexpr int win_index(int pegs) {
    return pegs * (pegs + 1);
}

inline constexpr int reply_indices = win_index(max_pegs) + 1;

/// A set of colours: bit 1 stands for colour 1.
using ColourSet = std::uint32_t;

constexpr ColourSet all_colours(CodeSpace space) {
    return (ColourSet{2} << space.colours) - 2;
}

ColourSet colours_of(Code code);
int size_of(ColourSet colours);

}  // namespace clamshell::master
