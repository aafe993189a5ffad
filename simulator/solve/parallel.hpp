#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace clamshell::solve {

/// Calls `job(index, thread)` for each index below `count`, starting them in order. The caller is thread 0.
/// A job that throws stops the rest from starting, and the exception comes out here.
template <class Job>
void parallel_for(int count, int threads, const Job& job) {
    std::atomic<int> next = 0;
    const auto work = [&](int thread) {
        try {
            for (int index = next++; index < count; index = next++) {
                job(index, thread);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> others;
    for (int thread = 1; thread < std::min(threads, count); ++thread) {
        others.push_back(std::async(std::launch::async, work, thread));
    }
    work(0);
    for (auto& other : others) {
        other.get();
    }
}

}  // namespace clamshell::solve
