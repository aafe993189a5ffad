#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

// Each part of a save is a run of numbers in unsigned LEB128: seven bits a byte, the lowest first.
namespace clamshell::save {

using Bytes = std::span<const std::uint8_t>;

inline bool same(Bytes a, Bytes b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
}

/// Counts on past the end of its room without writing there, so that callers check once at the end.
class NumberWriter {
public:
    explicit NumberWriter(std::span<std::uint8_t> room) : room_(room) {}

    /// Takes a whole number that is not negative, an enumerator or a bool.
    template <class T>
    void put(T value) {
        put_bits(static_cast<std::uint32_t>(value));
    }

    void put_byte(std::uint8_t byte) { set_byte(size_++, byte); }
    void put_bytes(Bytes bytes);
    void set_byte(std::size_t at, std::uint8_t byte) {
        if (at < room_.size()) {
            room_[at] = byte;
        }
    }
    void truncate(std::size_t size) { size_ = size; }

    std::size_t size() const { return size_; }
    bool overflowed() const { return size_ > room_.size(); }

private:
    void put_bits(std::uint32_t bits);

    std::span<std::uint8_t> room_;
    std::size_t size_ = 0;
};

/// Remembers the first fault, and gives values in range after it, so that callers check once at the end.
class NumberReader {
public:
    explicit NumberReader(Bytes bytes = {}) : rest_(bytes) {}

    int take(int least, int most);
    /// As they are, and not as numbers.
    Bytes take_bytes(std::size_t count);
    bool take_flag() { return take(0, 1) == 1; }

    /// An enumerator or unsigned value, from 0 to `last`.
    template <class T>
    T take_up_to(T last) {
        return static_cast<T>(take(0, static_cast<int>(last)));
    }

    /// Returns whether all is still well.
    bool require(bool condition) { return sound_ = sound_ && condition; }
    bool more() const { return sound_ && !rest_.empty(); }
    bool finished_well() const { return sound_ && rest_.empty(); }

private:
    Bytes rest_;
    bool sound_ = true;
};

}  // namespace clamshell::save
