#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "epoc/system/r5/facts.hpp"
#include "epoc/system/s80/facts.hpp"

/// The system's calls, under their own class names. Each label is defined in the system's imports.S.
namespace clamshell::epoc::sys {

/// The system that this build is for: `s80` or `r5`.
namespace native = CLAMSHELL_SYSTEM;

/// What most calls return. Every negative value is an error.
enum class [[nodiscard]] Status : std::int32_t{
    ok = 0,       not_found = -1,  no_memory = -4,      exists = -11,    path_not_found = -12,
    in_use = -14, not_ready = -18, access_denied = -21, disk_full = -26, bad_name = -28,
};

constexpr bool failed(Status status) {
    return status < Status::ok;
}

constexpr bool is_absence(Status status) {
    return status == Status::not_found || status == Status::path_not_found;
}

/// Room for an object of a system class, which must start as zeros and never move. It is twice the size
/// that the class was seen to have, as other versions may differ.
template <std::size_t known_size>
class Opaque {
public:
    Opaque() = default;
    Opaque(const Opaque&) = delete;
    Opaque& operator=(const Opaque&) = delete;

private:
    std::array<std::uint32_t, 2 * known_size / 4> words_{};
};

/// The hidden argument of a destructor.
enum class Destroy : std::int32_t { as_base = 0, in_place = 2, and_free = 3 };

/// The system changes it behind the program's back, once the request that it was given to is done.
class TRequestStatus {
public:
    void set_pending() { value_ = request_pending; }
    bool pending() const { return value_ == request_pending; }
    Status result() const { return static_cast<Status>(value_); }

private:
    static constexpr std::int32_t request_pending = INT32_MIN + 1;

    volatile std::int32_t value_ = 0;
};

/// What the system takes for text.
struct TDesC {};

/// A TBufC: a length, then that many characters. What does not fit is dropped.
template <std::size_t capacity>
class TBufC : public TDesC {
public:
    TBufC() = default;
    explicit TBufC(std::string_view ascii) { *this << ascii; }

    TBufC& append(native::Character character) {
        if (length_ < capacity) {
            characters_[length_++] = character;
        }
        return *this;
    }
    TBufC& operator<<(char character) { return append(static_cast<native::Character>(character)); }
    TBufC& operator<<(std::string_view ascii) {
        for (const char character : ascii) {
            *this << character;
        }
        return *this;
    }
    /// In lower case, without leading zeros.
    TBufC& append_number(std::uint32_t number, std::uint32_t base) {
        if (number >= base) {
            append_number(number / base, base);
        }
        return *this << "0123456789abcdef"[number % base];
    }

private:
    std::uint32_t length_ = 0;
    std::array<native::Character, capacity> characters_{};
};

using Text = TBufC<64>;

// A descriptor's first word holds its kind above its length.
inline constexpr int descriptor_kind_shift = 28;

/// A path, for the system to fill.
class TFileName {
public:
    void replace_end(std::string_view ascii) {
        std::size_t at = kind_and_length_ % (1 << descriptor_kind_shift) - ascii.size();
        for (const char character : ascii) {
            characters_[at++] = static_cast<native::Character>(character);
        }
    }

private:
    std::uint32_t kind_and_length_ = 3 << descriptor_kind_shift;
    std::uint32_t capacity_ = 256;
    std::array<native::Character, 256> characters_{};
};

/// Bytes for the system to read.
class TPtrC8 {
public:
    explicit TPtrC8(std::span<const std::uint8_t> bytes)
        : kind_and_length_(1 << descriptor_kind_shift | bytes.size()), bytes_(bytes.data()) {}

private:
    std::uint32_t kind_and_length_;
    const std::uint8_t* bytes_;
};

/// Bytes for the system to fill.
class TPtr8 {
public:
    explicit TPtr8(std::span<std::uint8_t> room) : capacity_(room.size()), bytes_(room.data()) {}

    std::size_t length() const { return kind_and_length_ % (1 << descriptor_kind_shift); }

private:
    std::uint32_t kind_and_length_ = 2 << descriptor_kind_shift;
    std::uint32_t capacity_;
    std::uint8_t* bytes_;
};

}  // namespace clamshell::epoc::sys
