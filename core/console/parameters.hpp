#pragma once

#include <algorithm>

#include "core/base/fixed_vector.hpp"

namespace clamshell::console {

/// The numbers in a control sequence. One that is left out is 0.
class Parameters {
public:
    /// Takes a digit, a semicolon or a colon.
    void take(char byte) {
        constexpr int largest = 9999;
        if (byte <= '9') {
            items_.back().value = std::min(items_.back().value * 10 + (byte - '0'), largest);
        } else if (items_.full()) {
            too_many_ = true;
        } else {
            items_.push_back({0, byte == ':'});
        }
    }
    void clear() {
        items_.clear();
        items_.push_back({});
        too_many_ = false;
    }

    bool too_many() const { return too_many_; }
    int size() const { return items_.size(); }
    int operator[](int index) const { return index < size() ? items_[index].value : 0; }
    /// For a distance or a position, where 0 means 1.
    int count(int index) const { return std::max((*this)[index], 1); }
    /// Whether a colon makes this number a part of the one before it.
    bool is_part(int index) const { return index < size() && items_[index].is_part; }

private:
    struct Item {
        int value = 0;
        bool is_part = false;
    };

    FixedVector<Item, 32> items_;
    bool too_many_ = false;
};

}  // namespace clamshell::console
