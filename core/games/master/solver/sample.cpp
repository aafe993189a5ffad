#include "core/games/master/solver/sample.hpp"

namespace clamshell::master {
namespace {

constexpr Work gathering_price = 40;
constexpr Work ball_price = 250;

}  // namespace

void Sample::start(CodeSpace space, std::span<const Turn> turns, std::span<Code> room) {
    codes_ = room;
    walk_.start(space, turns, static_cast<int>(turns.size()));
    random_ = {};
    size_ = 0;
    run_ = 1;
    passed_ = 0;
    wanted_ = 0;
}

bool Sample::gather(Work& work) {
    while (work > 0 && !walk_.done()) {
        if (wanted_ >= passed_) {
            work -= gathering_price;
            passed_ += walk_.next(work) ? walk_.weight() : 0;
        } else if (size_ == std::ssize(codes_)) {
            work -= gathering_price * size_ / 4;
            halve();
        } else {
            work -= max_pegs * ball_price;
            codes_[size_++] = walk_.code(passed_ - 1 - wanted_);
            wanted_ = size_ * run_ + random_.below(run_);
        }
    }
    return walk_.done();
}

// Joins the runs in pairs, and keeps the code of either half.
void Sample::halve() {
    size_ /= 2;
    for (int index = 0; index < size_; ++index) {
        codes_[index] = codes_[2 * index + random_.below(2)];
    }
    wanted_ += run_ * random_.below(2);
    run_ *= 2;
}

}  // namespace clamshell::master
