#include "core/games/master/solver/code_walk.hpp"

#include <algorithm>

namespace clamshell::master {
namespace {

constexpr Work colour_price = 24;
constexpr Work move_price = 190;

constexpr std::uint32_t each_nibble = 0x1111'1111;
constexpr std::uint32_t each_byte = 0x0101'0101;
constexpr std::uint32_t no_shortfall = 8 * each_nibble;

constexpr int shift_of(int turn) {
    return turn % 4 * 8;
}

/// Added to a shortfall, carries into its top bit if that is more than `places_left` could make up.
constexpr std::uint32_t slack_for(int places_left) {
    return static_cast<std::uint32_t>(7 - places_left) * each_nibble;
}

/// Sets the top bit of each shortfall that is negative or too large. The other bits mean nothing.
[[gnu::always_inline]] constexpr std::uint32_t hopeless(std::uint32_t shortfalls, std::uint32_t slack) {
    return ~shortfalls | ((shortfalls & ~no_shortfall) + slack);
}

}  // namespace

void CodeWalk::start(CodeSpace space, std::span<const Turn> turns, int binding, Stops stops) {
    space_ = space;
    unplayed_ = stops == Stops::patterns ? all_colours(space) : 0;
    matches_ = {};
    binding_ = {};
    tolerance_ = 0;
    levels_[0] = {{no_shortfall, no_shortfall, no_shortfall}, 1};
    place_ = 0;
    used_ = {};

    for (int index = 0; index < static_cast<int>(turns.size()); ++index) {
        enter_turn(index, turns[index]);
        if (index < binding) {
            binding_[index / 4] |= 0x88U << shift_of(index);
        }
    }

    const ColourSet left_out = unplayed_ & (unplayed_ - 1);
    int previous = 0;
    for (int colour = 1; colour <= space.colours; ++colour) {
        if ((left_out >> colour & 1) == 0) {
            stands_for_[colour] = static_cast<std::uint8_t>(unplayed_ >> colour & 1 ? size_of(unplayed_) : 1);
            successor_[previous] = static_cast<std::uint8_t>(colour);
            previous = colour;
        }
    }
    successor_[previous] = 0;
}

void CodeWalk::enter_turn(int index, const Turn& turn) {
    const int word = index / 4;
    const int shift = shift_of(index);
    // Seven fits a nibble, and is as far out of reach as anything larger.
    const int right = std::min<int>(turn.reply.right, 7);
    const int hits = std::min(turn.reply.right + turn.reply.wrong, 7);
    levels_[0].shortfalls[word] += static_cast<std::uint32_t>(right << 4 | hits) << shift;

    const Features features = features_of(space_, turn.guess);
    for (int place = 0; place < space_.pegs; ++place) {
        matches_[features.places[place]][word] |= 0x10U << shift;
        matches_[features.balls[place]][word] |= 0x01U << shift;
    }
    unplayed_ &= ~colours_of(turn.guess);
}

bool CodeWalk::next(Work& work) {
    while (work > 0 && !done()) {
        work -= move_price;
        Level& level = levels_[place_];
        if (level.colour != 0) {
            --used_[level.colour];
        }
        level.colour = next_colour(work);
        if (level.colour == 0) {
            --place_;
        } else if (descend()) {
            if (place_ + 1 == space_.pegs) {
                return true;
            }
            ++place_;
        }
    }
    return false;
}

// Most colours fail on the first four turns, which is one word's arithmetic.
int CodeWalk::next_colour(Work& work) const {
    const Level& level = levels_[place_];
    const std::uint32_t binding = tolerance_ == 0 ? binding_[0] : 0;
    const std::uint32_t slack = slack_for(space_.pegs - 1 - place_);
    int colour = successor_[level.colour];
    for (; colour != 0; colour = successor_[colour]) {
        work -= colour_price;
        const std::uint32_t shortfalls = level.shortfalls[0] -
                                         matches_[place_feature(space_, place_, colour)][0] -
                                         matches_[ball_feature(space_, used_[colour], colour)][0];
        if ((hopeless(shortfalls, slack) & binding) == 0) {
            break;
        }
    }
    return colour;
}

// Places the current level's colour, and says whether the code can still fit.
bool CodeWalk::descend() {
    const Level& level = levels_[place_];
    Level& below = levels_[place_ + 1];
    const int earlier = used_[level.colour]++;
    below.weight = level.weight * (stands_for_[level.colour] - (space_.repeats ? 0 : earlier));
    below.used = level.used | 1U << level.colour;
    below.colour = 0;

    const Shortfalls& for_place = matches_[place_feature(space_, place_, level.colour)];
    const Shortfalls& for_ball = matches_[ball_feature(space_, earlier, level.colour)];
    const std::uint32_t slack = slack_for(space_.pegs - 1 - place_);
    std::uint32_t misfits = 0;  // four running counts, a byte each
    for (std::size_t word = 0; word < below.shortfalls.size(); ++word) {
        below.shortfalls[word] = level.shortfalls[word] - for_place[word] - for_ball[word];
        const std::uint32_t flags = hopeless(below.shortfalls[word], slack) & binding_[word];
        misfits += (flags >> 3 | flags >> 7) & each_byte;
    }
    return below.weight > 0 && static_cast<int>(misfits * each_byte >> 24) <= tolerance_;
}

int CodeWalk::percent() const {
    if (done()) {
        return 100;
    }
    const int first = std::max(levels_[0].colour - 1, 0);
    const int second = place_ > 0 ? std::max(levels_[1].colour - 1, 0) : space_.colours - 1;
    const int passed = levels_[0].colour == 0 ? 0 : first * space_.colours + second;
    return 100 * passed / (space_.colours * space_.colours);
}

bool CodeWalk::fits(int turn) const {
    return (levels_[space_.pegs].shortfalls[turn / 4] >> shift_of(turn) & 0xFF) == 0x88;
}

Code CodeWalk::code(int variant) const {
    Code code;
    ColourSet choices = unplayed_;
    for (int place = 0; place < space_.pegs; ++place) {
        int colour = levels_[place].colour;
        if (unplayed_ >> colour & 1) {
            const int count = size_of(choices);
            for (int skip = variant % count; (choices >> colour & 1) == 0 || skip-- > 0;) {
                ++colour;
            }
            variant /= count;
            if (!space_.repeats) {
                choices &= ~(1U << colour);
            }
        }
        code.set(place, colour);
    }
    return code;
}

}  // namespace clamshell::master
