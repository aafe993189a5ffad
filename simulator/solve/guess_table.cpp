#include "simulator/solve/guess_table.hpp"

#include <algorithm>
#include <array>

namespace clamshell::solve {

void GuessTable::clear() {
    guesses_.clear();
    blocks_.clear();
    common_colours_.clear();
}

void GuessTable::add(master::Code guess) {
    const int lane = size() % lanes;
    guesses_.push_back(guess);
    if (lane == 0) {
        blocks_.emplace_back();
        common_colours_.push_back(~master::ColourSet{});
    }
    common_colours_.back() &= master::colours_of(guess);

    const auto set = [lane](std::uint8_t(&row)[lanes], int value) {
        if (lane == 0) {
            std::ranges::fill(row, static_cast<std::uint8_t>(value));
        } else {
            row[lane] = static_cast<std::uint8_t>(value);
        }
    };
    GuessBlock& block = blocks_.back();
    std::array<int, master::max_colours + 1> balls{};
    for (int place = 0; place < master::max_pegs; ++place) {
        set(block.colour_at[place], guess[place]);
        ++balls[guess[place]];
    }
    for (int colour = 1; colour <= master::max_colours; ++colour) {
        set(block.balls_of[colour - 1], balls[colour]);
    }
}

}  // namespace clamshell::solve
