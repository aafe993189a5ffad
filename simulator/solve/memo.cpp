#include "simulator/solve/memo.hpp"

#include <algorithm>
#include <bit>
#include <random>

namespace clamshell::solve {
namespace {

/// The work grows so steeply that a small board would spend longer clearing a large memo than searching.
std::size_t buckets_for(std::size_t codes) {
    constexpr std::size_t most = 1 << 20;
    return std::min(std::bit_ceil(codes * codes * codes >> 16), most);
}

}  // namespace

Memo::Memo(int codes) : code_keys_(codes), buckets_(buckets_for(codes)) {
    std::mt19937_64 random;
    for (Key& key : code_keys_) {
        key = {random(), random()};
    }
}

Memo::Key Memo::key_of(Codes codes, int turns_left) const {
    // More turns than codes are no help.
    const std::uint64_t turns = std::min<std::size_t>(turns_left, codes.size());
    Key key{turns, turns};
    for (const int id : codes) {
        key.low += code_keys_[id].low;
        key.high += code_keys_[id].high;
    }
    return key;
}

std::optional<Knowledge> Memo::find(const Key& key) {
    const std::size_t bucket = bucket_of(key);
    const std::scoped_lock lock(locks_[bucket % locks_.size()]);
    for (const Entry& entry : buckets_[bucket]) {
        if (entry.key == key) {
            return entry.knowledge;
        }
    }
    return std::nullopt;
}

void Memo::keep(const Key& key, const Knowledge& knowledge) {
    const std::size_t bucket = bucket_of(key);
    const std::scoped_lock lock(locks_[bucket % locks_.size()]);
    auto& [dearest, latest] = buckets_[bucket];
    (dearest.key == key ? dearest : latest) = {key, knowledge};
    if (latest.knowledge.at_least > dearest.knowledge.at_least) {
        std::swap(dearest, latest);
    }
}

}  // namespace clamshell::solve
