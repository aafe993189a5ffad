#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "platform/limit.hpp"

namespace clamshell {

/// What a vector holds, as `stop_at_limit` names it. A name that a device could not show does not compile.
struct ItemsName {
    template <std::size_t size>
    requires(size <=
             longest_limit_name +
                 1) consteval ItemsName(const char (&name)[size]) {  // NOLINT(modernize-avoid-c-arrays)
        std::copy_n(name, size, letters.begin());
    }

    std::array<char, longest_limit_name + 1> letters{};
};

/// A vector that lives where it is declared. To go past `Capacity` stops the program.
template <class T, int Capacity, ItemsName Name = "items in a list">
class FixedVector {
public:
    static constexpr int capacity = Capacity;

    constexpr int size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr bool full() const { return size_ == Capacity; }

    constexpr T& operator[](int index) { return items_[index]; }
    constexpr const T& operator[](int index) const { return items_[index]; }
    constexpr T& back() { return items_[size_ - 1]; }
    constexpr const T& back() const { return items_[size_ - 1]; }

    constexpr T* begin() { return items_.data(); }
    constexpr T* end() { return items_.data() + size_; }
    constexpr const T* begin() const { return items_.data(); }
    constexpr const T* end() const { return items_.data() + size_; }
    constexpr std::span<const T> first(int count) const { return {begin(), begin() + count}; }
    constexpr std::span<const T> all() const { return first(size_); }

    constexpr void push_back(const T& item) { grow() = item; }
    /// For an item too large to copy. It holds whatever was there before.
    constexpr T& grow() {
        require_room_for(static_cast<std::size_t>(size_) + 1);
        return items_[size_++];
    }
    constexpr void assign(std::span<const T> items) {
        require_room_for(items.size());
        size_ = static_cast<int>(items.size());
        std::copy(items.begin(), items.end(), begin());
    }
    constexpr void clear() { size_ = 0; }
    constexpr void truncate(int count) { size_ = std::min(size_, count); }
    constexpr void erase(int index) {
        std::copy(begin() + index + 1, end(), begin() + index);
        --size_;
    }

    friend constexpr bool operator==(const FixedVector& a, const FixedVector& b) {
        return std::equal(a.begin(), a.end(), b.begin(), b.end());
    }

private:
    static constexpr void require_room_for(std::size_t count) {
        if (count > Capacity) {
            stop_at_limit(Name.letters.data(), Capacity);
        }
    }

    int size_ = 0;
    std::array<T, Capacity> items_{};
};

}  // namespace clamshell
