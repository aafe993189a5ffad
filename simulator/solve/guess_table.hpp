#pragma once

#include <vector>

#include "simulator/solve/kernel.hpp"

namespace clamshell::solve {

/// Guesses in order, laid out for the kernel. Spare lanes of the last block repeat its first guess.
class GuessTable {
public:
    void clear();
    void add(master::Code guess);

    int size() const { return static_cast<int>(guesses_.size()); }
    master::Code operator[](int index) const { return guesses_[index]; }

    int blocks() const { return static_cast<int>(blocks_.size()); }
    const GuessBlock& block(int index) const { return blocks_[index]; }

    /// The colours that every guess of a block holds.
    master::ColourSet common_colours(int block) const { return common_colours_[block]; }

private:
    std::vector<master::Code> guesses_;
    std::vector<GuessBlock> blocks_;
    std::vector<master::ColourSet> common_colours_;
};

}  // namespace clamshell::solve
