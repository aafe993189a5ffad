#pragma once

#include <cstdint>
#include <span>

// A save's payload is a run of numbers in unsigned LEB128: seven bits a byte, the lowest first.
namespace clamshell::save {

/// The caller supplies room enough.
class NumberWriter {
public:
    explicit NumberWriter(std::span<std::uint8_t> room) : room_(room) {}

    /// Takes a whole number that is not negative, an enumerator or a bool.
    template <class T>
    void put(T value) {
        put_bits(static_cast<std::uint32_t>(value));
    }

    std::size_t size() const { return size_; }

private:
    void put_bits(std::uint32_t bits);

    std::span<std::uint8_t> room_;
    std::size_t size_ = 0;
};

/// Remembers the first fault, and gives values in range after it, so that callers check once at the end.
class NumberReader {
public:
    explicit NumberReader(std::span<const std::uint8_t> bytes) : rest_(bytes) {}

    int take(int least, int most);
    bool take_flag() { return take(0, 1) == 1; }

    /// An enumerator or unsigned value, from 0 to `last`.
    template <class T>
    T take_up_to(T last) {
        return static_cast<T>(take(0, static_cast<int>(last)));
    }

    /// Returns whether all is still well.
    bool require(bool condition) { return sound_ = sound_ && condition; }
    bool finished_well() const { return sound_ && rest_.empty(); }

private:
    std::span<const std::uint8_t> rest_;
    bool sound_ = true;
};

}  // namespace clamshell::save
