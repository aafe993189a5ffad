#include "solver/candidates.hpp"

namespace clamshell::solve {

void Candidates::list(const Task& task, const Bound& bound) {
    rated_.rate(guesses_, task.codes, bound);
    symmetries_.look_at(task.codes);
    perfect_cost_ = task.perfect_cost();
    listed_.clear();
}

bool Candidates::has(int index, int cap) {
    const auto redundant = [this](const RatedGuess& rated) { return symmetries_.redundant(rated.guess); };
    while (index >= std::ssize(listed_) &&
           rated_.lowest() < std::min(cap - perfect_cost_, RatedBlock::none)) {
        const std::ptrdiff_t before = std::ssize(listed_);
        rated_.take_lowest(listed_);
        listed_.erase(std::remove_if(listed_.begin() + before, listed_.end(), redundant), listed_.end());
    }
    return index < std::ssize(listed_) && least_cost(index) < cap;
}

int Candidates::count_below(int cap) {
    int count = 0;
    while (has(count, cap)) {
        ++count;
    }
    return count;
}

}  // namespace clamshell::solve
