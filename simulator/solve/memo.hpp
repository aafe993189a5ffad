#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

#include "simulator/solve/board.hpp"

namespace clamshell::solve {

/// What is known about the fewest guesses that find each of some codes.
struct Knowledge {
    int at_least = 0;
    bool exact = false;
    std::uint8_t branching = 0;  ///< no guess splits them into more parts, the win apart
};

/// Remembers sets of codes, since many orders of play reach the same one. Its size is fixed, and it forgets
/// small sets first. Threads share it.
class Memo {
public:
    /// The sum of a random 128-bit number for each code, and one for the turns left.
    struct Key {
        std::uint64_t low = 0;
        std::uint64_t high = 0;

        friend bool operator==(const Key&, const Key&) = default;
    };

    explicit Memo(int codes);

    Key key_of(Codes codes, int turns_left) const;
    std::optional<Knowledge> find(const Key& key);
    void keep(const Key& key, const Knowledge& knowledge);

private:
    struct Entry {
        Key key;
        Knowledge knowledge;
    };
    using Bucket = std::array<Entry, 2>;

    std::size_t bucket_of(const Key& key) const { return key.low & (buckets_.size() - 1); }

    std::vector<Key> code_keys_;
    std::vector<Bucket> buckets_;
    std::array<std::mutex, 256> locks_;
};

}  // namespace clamshell::solve
