#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/games/master/code.hpp"
#include "core/games/master/solver/code_walk.hpp"
#include "core/games/master/solver/work.hpp"

namespace clamshell::master {

/// Random numbers that cost a few instructions, and are the same in every search.
class QuickRandom {
public:
    /// `limit` is at most 65,536.
    int below(int limit) {
        state_ = state_ * 1'664'525 + 1'013'904'223;
        return static_cast<int>((state_ >> 16) * static_cast<std::uint32_t>(limit) >> 16);
    }

private:
    std::uint32_t state_ = 0;
};

/// The codes that fit the replies, or, if they are too many, one from each equal run of them.
class Sample {
public:
    /// `room` is for an even number of codes.
    void start(CodeSpace space, std::span<const Turn> turns, std::span<Code> room);

    /// Spends `work` on gathering. True when the sample is ready.
    bool gather(Work& work);

    int size() const { return size_; }
    /// How many codes each one stands for.
    int run() const { return run_; }

    /// Whether it holds every code that fits.
    bool complete() const { return run_ == 1 && walk_.done(); }

private:
    void halve();

    CodeWalk walk_;
    QuickRandom random_;
    std::span<Code> codes_;
    int size_ = 0;
    int run_ = 1;
    int passed_ = 0;  ///< how many the walk has reached
    int wanted_ = 0;  ///< the number of the next one to take
};

}  // namespace clamshell::master
